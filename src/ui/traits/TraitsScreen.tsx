import type { ReactNode } from 'react';
import type { ShownStudy, TraitPreview, TraitSources } from '../../../workers/project/traits.ts';
import { traitOptions } from '../../core/traits/options.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { FileButton } from '../components/FileButton.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { openFiles } from '../import/open.ts';
import { placeOf, setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useRunning } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ChecksStep } from './ChecksStep.tsx';
import { ComparisonStep } from './ComparisonStep.tsx';
import { ConclusionStep } from './ConclusionStep.tsx';
import { DataStep } from './DataStep.tsx';
import { DescriptionStep } from './DescriptionStep.tsx';
import { FitStep } from './FitStep.tsx';
import { ModelsStep } from './ModelsStep.tsx';
import { PairsTab } from './PairsTab.tsx';
import {
  featureTitle,
  fitModels,
  FITTING,
  isBinary,
  TAB,
  useSetup,
  VARYING,
  type Setup,
} from './setup.ts';
import './traits.css';

export default function TraitsScreen(): ReactNode {
  const { data: sources } = useQuery(project.traits.sources);
  if (!sources) return <div className="screen traits" aria-busy />;
  if (sources.features.length >= 2) return <Steps sources={sources} />;
  return (
    <div className="screen traits">
      <EmptyState
        title="Do two features evolve together?"
        action={
          <FileButton className="primary" onFiles={openFiles}>
            Open a table of features
          </FileButton>
        }
      >
        This needs a table with a row for each language and a column for each of two features or
        more, or a CLDF StructureDataset such as WALS or Grambank.
      </EmptyState>
    </div>
  );
}

function Steps({ sources }: { sources: TraitSources }): ReactNode {
  const setup = useSetup(sources);
  const { keys } = setup;
  const options = setup.optionsFor(keys);
  const answer = useQuery(project.traits.preview, keys, options);
  const { data: shown } = useQuery(project.traits.shownStudy);
  const [isFitting, isVarying] = [useRunning(FITTING), useRunning(VARYING)];
  const preview = answer.data;
  const obstacle = obstacleTo(setup, sources) ?? answer.error;
  const fit = (): void => {
    if (['data', 'description', 'models', 'pairs'].includes(placeOf(TAB) ?? 'data'))
      setPlace(TAB, 'checks');
    fitModels(keys, options);
  };
  const fitButton = (
    <button className="primary" disabled={!preview || isFitting} onClick={fit}>
      Fit the models
    </button>
  );
  const toData = <button onClick={() => setPlace(TAB, 'data')}>Go to the data</button>;

  const withData = (show: (data: TraitPreview) => ReactNode): ReactNode =>
    preview ? (
      show(preview)
    ) : (
      <EmptyState title="The data is not ready" action={toData}>
        {obstacle}
      </EmptyState>
    );
  const withStudy = (show: (study: ShownStudy) => ReactNode): ReactNode => {
    if (isFitting) return <EmptyState title="Fitting the four models…" />;
    if (!shown)
      return withData(() => (
        <EmptyState title="No models have been fitted" action={fitButton}>
          Fitting all four takes a few seconds.
        </EmptyState>
      ));
    const [first, second] = shown.study.features;
    const isAsChosen =
      JSON.stringify([shown.keys, shown.study.settings]) ===
      JSON.stringify([keys, traitOptions.safeParse(options).data]);
    return (
      <>
        <div className="stack study-notes">
          {!isAsChosen && (
            <p className="notice warning">
              These results are for {first.name} and {second.name}, with the earlier choices. Fit
              the models again to use the present ones.
            </p>
          )}
          <ResultNote
            provenance={{ ...shown.provenance, warnings: [] }}
            onRerun={() => fitModels(shown.keys, shown.study.settings)}
          />
        </div>
        {show(shown)}
      </>
    );
  };
  const tabs = [
    {
      id: 'data',
      title: '1 Data',
      content: <DataStep {...{ setup, sources, preview, obstacle }} />,
    },
    {
      id: 'description',
      title: '2 Description',
      content: withData((data) => <DescriptionStep preview={data} />),
    },
    { id: 'models', title: '3 Models', content: <ModelsStep {...{ setup, preview, obstacle }} /> },
    {
      id: 'checks',
      title: '4 Checks',
      content: withStudy(({ study }) => <ChecksStep study={study} />),
    },
    { id: 'fit', title: '5 Fit', content: withStudy(({ study }) => <FitStep study={study} />) },
    {
      id: 'comparison',
      title: '6 Comparison',
      content: withStudy((each) => <ComparisonStep shown={each} />),
    },
    {
      id: 'conclusion',
      title: '7 Conclusion',
      content: withStudy((each) => <ConclusionStep shown={each} />),
    },
    {
      id: 'pairs',
      title: 'All pairs',
      content: <PairsTab setup={setup} hasTrees={sources.trees > 0} />,
    },
  ];
  return (
    <div className="screen traits" aria-busy={isFitting || isVarying || !answer.current}>
      <div className="row">
        {(['First', 'Second'] as const).map((which, at) => (
          <label key={which} className="row feature-choice">
            {which} feature
            <select
              value={keys[at]}
              onChange={({ target }) =>
                setup.setKeys(at === 0 ? [target.value, keys[1]] : [keys[0], target.value])
              }
            >
              {sources.features.map((feature) => (
                <option key={feature.name} value={feature.key}>
                  {featureTitle(feature)}
                </option>
              ))}
            </select>
          </label>
        ))}
        {fitButton}
      </div>
      <Tabs place={TAB} label="Steps" tabs={tabs} />
    </div>
  );
}

/** What the user has yet to do. Faults in the data are told by the worker. */
function obstacleTo(setup: Setup, { trees }: TraitSources): string | undefined {
  const ungrouped = setup.pair.find(
    (feature) => feature.values.length > 1 && !isBinary(setup, feature),
  );
  if (ungrouped) return `Group the values of ${ungrouped.name} into two states.`;
  return trees === 0 ? 'Add trees, or build them from word lists.' : undefined;
}
