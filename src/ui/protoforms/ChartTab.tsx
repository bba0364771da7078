import { useState, type ReactNode } from 'react';
import { percent } from '../../core/wording.ts';
import { Figure } from '../charts/Figure.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { ChoiceRow } from '../sounds/ChoiceRow.tsx';
import { arcName, IpaChart } from './IpaChart.tsx';
import { showLaw, useSporadic } from './parts.tsx';

const MOST_ARCS = 60;
const MOST_LAWS = 100;

export function ChartTab(): ReactNode {
  const { data: branches = [] } = useQuery(project.protoforms.branches);
  const [place, setNode] = usePlace('protoforms/charted', 0);
  const node = place <= branches.length ? place : 0;
  const [sporadic, sporadicSwitch] = useSporadic();
  const { data, current } = useQuery(project.protoforms.arcs, node, sporadic);
  const [name, choose] = useState('');
  const arcs = data?.arcs.slice(0, MOST_ARCS) ?? [];
  const chosen = arcs.find((arc) => arcName(arc) === name) ?? arcs.at(0);
  const actions = (
    <>
      <select
        aria-label="Branch"
        value={node}
        onChange={({ target }) => setNode(Number(target.value))}
      >
        <option value={0}>All branches</option>
        {branches.map((branch) => (
          <option key={branch.node} value={branch.node}>
            {'\u00a0'.repeat(2 * Math.min(12, branch.depth)) + branch.name}
          </option>
        ))}
      </select>
      {sporadicSwitch}
    </>
  );
  const cut =
    data && data.arcs.length > arcs.length ? ` The ${MOST_ARCS} strongest are drawn.` : '';
  return (
    <div className="protoforms-chart fill" aria-busy={!current}>
      <Panel title="Changes on the IPA chart" actions={actions}>
        <Figure name="sound-changes" title={`A thicker arc has more examples.${cut}`}>
          {(width) => (
            <IpaChart
              width={width}
              sounds={data?.sounds ?? []}
              arcs={arcs}
              chosen={name}
              onChoose={choose}
            />
          )}
        </Figure>
      </Panel>
      <div className="stack">
        <Panel title="Arcs" flush className="fill">
          {data && !chosen && <EmptyState title="No change to draw" />}
          <table className="plain sounds-table" hidden={!chosen}>
            <thead>
              <tr>
                <th>Change</th>
                <th className="number">Branches</th>
                <th className="number">Examples</th>
              </tr>
            </thead>
            <tbody>
              {arcs.map((arc) => (
                <ChoiceRow
                  key={arcName(arc)}
                  chosen={arc === chosen}
                  onChoose={() => choose(arcName(arc))}
                >
                  <td className="ipa">{arcName(arc)}</td>
                  <td className="number">{new Set(arc.laws.map((law) => law.node)).size}</td>
                  <td className="number">{arc.laws.reduce((sum, law) => sum + law.examples, 0)}</td>
                </ChoiceRow>
              ))}
            </tbody>
          </table>
        </Panel>
        {chosen && (
          <Panel title={`Laws of ${arcName(chosen)}`} flush className="fill">
            <table className="plain">
              <tbody>
                {chosen.laws.slice(0, MOST_LAWS).map((law) => (
                  <tr key={`${law.node} ${law.rule}`}>
                    <td>
                      <button
                        className="link ipa"
                        title="Show its words"
                        onClick={() => showLaw(law.node, law.rule)}
                      >
                        {law.rule}
                      </button>
                    </td>
                    <td title={law.branch}>
                      <span className="clip">{law.branch}</span>
                    </td>
                    <td className="number">{percent(law.regularity)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Panel>
        )}
      </div>
    </div>
  );
}
