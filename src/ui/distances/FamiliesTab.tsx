import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { FamilyView } from '../../../workers/project/distances.ts';
import type { FamilyPair } from '../../core/distances/families/families.ts';
import { familyOptions, type FamilyOptions } from '../../core/distances/families/options.ts';
import { familyReport } from '../../core/distances/families/report.ts';
import { counted, grouped } from '../../core/wording.ts';
import { Dialog } from '../components/Dialog.tsx';
import { CsvDownload, FigureDownloads } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { LanguageMap } from '../map/LanguageMap.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { useBusy, useTreeOptions } from '../trees/settings.ts';
import './distances.css';

export function FamiliesTab(): ReactNode {
  const { data: view, current } = useQuery(project.distances.familyView);
  const { data: columns } = useQuery(project.distances.languageColumns);
  const [options, setOptions] = usePlace<FamilyOptions>('distances/families', {});
  const [shared] = useTreeOptions();
  const [isSetting, setSetting] = useState(false);
  const isBusy = useBusy();
  const test = (asked = options): void => {
    setSetting(false);
    void attempt(project.distances.testFamilies(asked, asked === options ? shared : {}));
  };
  const start = (
    <button className="primary" disabled={isBusy} onClick={() => test()}>
      Test the families
    </button>
  );
  const settings = (
    <button onClick={() => setSetting(true)}>{view ? 'Test again…' : 'Options…'}</button>
  );
  return (
    <>
      {view ? (
        <>
          <Findings view={view} settings={settings} />
          <div className="stack result-notes">
            <ResultNote
              provenance={view.provenance}
              onRerun={() => test(view.provenance.options)}
            />
          </div>
        </>
      ) : isBusy || !current ? (
        <EmptyState title={isBusy ? 'Working…' : 'Opening…'} />
      ) : (
        <EmptyState
          title="Which families are related?"
          action={
            <>
              {start}
              {settings}
            </>
          }
        >
          Finds the pairs of families whose words are more alike than chance allows, by descent or
          by contact. It needs languages of three families or more, from a column FAMILY or from
          Glottolog.
        </EmptyState>
      )}
      {isSetting && (
        <Dialog title="Test the families" onClose={() => setSetting(false)} footer={start}>
          <OptionsForm
            schema={familyOptions}
            value={options}
            onChange={setOptions}
            columns={columns}
            only={['rate', 'lists', 'groupBy', 'permutations', 'seed']}
          />
        </Dialog>
      )}
    </>
  );
}

function Findings({ view, settings }: { view: FamilyView; settings: ReactNode }): ReactNode {
  const { pairs, tested, families, provenance } = view;
  const name = useWorkbench((state) => `${state.project?.name}-families`);
  const [family, choose] = useState<string>();
  const toggle = (picked: string): void => choose(picked === family ? undefined : picked);
  const shown = pairs.filter((pair) => family === undefined || involves(pair, family));
  const found = pairs.filter(({ related }) => related).length;
  const figure = useRef<SVGSVGElement>(null);
  const { points, links } = useMemo(() => mapOf(view, family), [view, family]);
  const actions = (
    <>
      {settings}
      <CsvDownload name={name} rows={() => familyReport(shown)} />
    </>
  );
  return (
    <div className={`family-panes fill ${view.places.length > 0 ? 'mapped' : ''}`}>
      <Panel title={counted(found, 'related pair')} actions={actions}>
        <p className="hint">
          Of {grouped(tested)} pairs among {counted(families, 'family', 'families')}, at a false
          discovery rate of {Number((100 * Number(provenance.options.rate)).toPrecision(3))}%. A
          find means descent or contact. The pairs that come next are greyed.{' '}
          {family && (
            <button className="link" onClick={() => choose(undefined)}>
              Show all, not only {family}
            </button>
          )}
        </p>
        <table className="plain">
          <thead>
            <tr>
              <th colSpan={2}>Families</th>
              <th className="number">dERC/PMI</th>
              <th className="number">Adjusted&nbsp;p</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ first, second, distance, adjusted, related }) => (
              <tr key={`${first}\t${second}`} className={related ? 'related' : 'muted'}>
                {[first, second].map((each) => (
                  <td key={each}>
                    <button className="link" onClick={() => toggle(each)}>
                      {each.replaceAll('_', ' ')}
                    </button>
                  </td>
                ))}
                <td className="number">{distance.toFixed(3)}</td>
                <td className="number">{adjusted.toPrecision(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      {view.places.length > 0 && (
        <Panel
          title="Map"
          flush
          actions={<FigureDownloads name={name} figure={() => figure.current} />}
        >
          <LanguageMap ref={figure} points={points} links={links} onPick={toggle} />
        </Panel>
      )}
    </div>
  );
}

function involves({ first, second }: FamilyPair, family: string): boolean {
  return first === family || second === family;
}

/** The families of the related pairs, each at the centre of its languages; all if none is related. */
function mapOf(
  { pairs, places }: FamilyView,
  family?: string,
): Required<Pick<Parameters<typeof LanguageMap>[0], 'points' | 'links'>> {
  const related = pairs.filter((pair) => pair.related && (!family || involves(pair, family)));
  return {
    points: places.filter(
      ({ name }) => related.length === 0 || related.some((pair) => involves(pair, name)),
    ),
    links: related.map(({ first, second }) => ({
      from: first,
      to: second,
      colour: 'var(--series-2)',
    })),
  };
}
