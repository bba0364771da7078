import type { ReactNode } from 'react';
import type { Branch, Law, LawWord } from '../../../workers/project/protoforms.ts';
import { withoutMarks, type Word } from '../../core/alignment/marks.ts';
import { grouped } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { ChoiceRow } from '../sounds/ChoiceRow.tsx';
import { BRANCH_PLACE, LAW_PLACE, Share, showSet, useSporadic } from './parts.tsx';

export function ChangesTab(): ReactNode {
  const { data: branches = [] } = useQuery(project.protoforms.branches);
  const [node, choose] = usePlace(BRANCH_PLACE, 1);
  const chosen = branches.find((branch) => branch.node === node) ?? branches.at(0);
  return (
    <div className="protoforms-changes fill">
      <Panel title="Branches" flush>
        <table className="plain sounds-table">
          <tbody>
            {branches.map((branch) => (
              <ChoiceRow
                key={branch.node}
                chosen={branch === chosen}
                onChoose={() => choose(branch.node)}
              >
                <td
                  title={branch.name}
                  style={{ paddingLeft: 8 + 10 * Math.min(12, branch.depth) }}
                >
                  <span className={branch.isModern ? 'clip' : 'clip ancestor'}>{branch.name}</span>
                </td>
              </ChoiceRow>
            ))}
          </tbody>
        </table>
      </Panel>
      {chosen && <Laws branch={chosen} />}
    </div>
  );
}

function Laws({ branch }: { branch: Branch }): ReactNode {
  const [sporadic, sporadicSwitch] = useSporadic();
  const [rule, choose] = usePlace(LAW_PLACE, '');
  const { data: laws } = useQuery(project.protoforms.laws, branch.node, sporadic);
  const chosen = laws?.find((law) => law.rule === rule) ?? laws?.at(0);
  const actions = (
    <>
      {sporadicSwitch}
      <CsvDownload name="sound-changes" rows={() => project.protoforms.table('changes')} />
    </>
  );
  return (
    <>
      <Panel title={`${branch.parent} > ${branch.name}`} flush actions={actions}>
        {laws?.length === 0 && (
          <EmptyState title={sporadic ? 'No change here' : 'No regular change here'}>
            A change needs two examples{sporadic ? '' : ', and no more exceptions than examples'}.
          </EmptyState>
        )}
        <table className="plain sounds-table" hidden={!chosen}>
          <thead>
            <tr>
              <th>Rule</th>
              <th className="number">Examples</th>
              <th className="number">Exceptions</th>
              <th className="number">Regularity</th>
            </tr>
          </thead>
          <tbody>
            {laws?.map((law) => (
              <ChoiceRow key={law.rule} chosen={law === chosen} onChoose={() => choose(law.rule)}>
                <td className="ipa">{law.rule}</td>
                <td className="number">{law.examples}</td>
                <td className="number">{law.exceptions}</td>
                <td className="number">
                  <Share value={law.regularity} />
                </td>
              </ChoiceRow>
            ))}
          </tbody>
        </table>
      </Panel>
      {chosen && <LawWords node={branch.node} law={chosen} />}
    </>
  );
}

function LawWords({ node, law }: { node: number; law: Law }): ReactNode {
  const { data } = useQuery(project.protoforms.lawWords, node, law.rule);
  return (
    <div className="stack">
      <Words title="Examples" count={law.examples} words={data?.examples} />
      <Words title="Exceptions" count={law.exceptions} words={data?.exceptions} />
    </div>
  );
}

function Words({
  title,
  count,
  words = [],
}: {
  title: string;
  count: number;
  words?: LawWord[];
}): ReactNode {
  const shown = words.length < count ? `${words.length} of ${grouped(count)}` : count;
  return (
    <Panel
      title={title}
      flush
      className={count > 0 ? 'fill' : ''}
      actions={<span className="small muted">{shown}</span>}
    >
      <table className="plain">
        <tbody>
          {words.map(({ label, concept, before, after, column, isModern }) => (
            <tr key={`${label} ${column}`}>
              <td className="ipa">
                *<Marked row={before} column={column} /> &gt; {!isModern && '*'}
                <Marked row={after} column={column} />
              </td>
              <td>
                <button className="link" title="Show this set" onClick={() => showSet(label)}>
                  {concept}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Marked({ row, column }: { row: Word; column: number }): ReactNode {
  const spelled = (from: number, to?: number): string => withoutMarks(row.slice(from, to)).join('');
  return (
    <>
      {spelled(0, column)}
      {spelled(column, column + 1) && <mark>{row[column]}</mark>}
      {spelled(column + 1)}
    </>
  );
}
