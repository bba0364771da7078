import type { ReactNode } from 'react';
import type { TraitOptions } from '../../core/traits/options.ts';
import { pairTable } from '../../core/traits/tables.ts';
import { counted } from '../../core/wording.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useRunning } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { PairMatrix } from './PairMatrix.tsx';
import { featureTitle, fitModels, isBinary, TAB, type Setup } from './setup.ts';
import { TablePanel } from './TablePanel.tsx';

const USUAL_COUNT = 8;

const compare = (keys: readonly string[], options: TraitOptions): unknown =>
  attempt(project.traits.comparePairs(keys, options));

export function PairsTab({ setup, hasTrees }: { setup: Setup; hasTrees: boolean }): ReactNode {
  const usable = setup.features.filter((feature) => isBinary(setup, feature));
  const all = usable.map(({ key }) => key);
  const [ticked, setTicked] = usePlace('traits/batch', all.slice(0, USUAL_COUNT));
  const keys = all.filter((key) => ticked.includes(key));
  const { data: batch } = useQuery(project.traits.shownPairs);
  const isRunning = useRunning('Comparing all pairs');
  const study = (features: readonly [string, string]): void => {
    setup.setKeys(features);
    setPlace(TAB, 'conclusion');
    fitModels(features, setup.optionsFor(features));
  };
  return (
    <div className="with-sidebar fill">
      <Panel
        title="Features"
        actions={
          <button className="link" onClick={() => setTicked(keys.length > 0 ? [] : all)}>
            {keys.length > 0 ? 'None' : 'All'}
          </button>
        }
      >
        <button
          className="primary"
          disabled={!hasTrees || keys.length < 2 || isRunning}
          onClick={() => compare(keys, setup.optionsFor(keys))}
        >
          Compare {counted(Math.abs((keys.length * (keys.length - 1)) / 2), 'pair')}
        </button>
        {usable.length < setup.features.length && (
          <p className="hint">
            A feature with more than two values is listed once it has been grouped in step 1.
          </p>
        )}
        {usable.map((feature) => (
          <label key={feature.key} className="tick">
            <input
              type="checkbox"
              checked={keys.includes(feature.key)}
              onChange={({ target }) =>
                setTicked(
                  target.checked
                    ? [...keys, feature.key]
                    : keys.filter((key) => key !== feature.key),
                )
              }
            />
            {featureTitle(feature)}
          </label>
        ))}
      </Panel>
      {batch ? (
        <div className="step">
          <Panel title="Evidence for dependent features">
            <p className="hint">
              Log Bayes factors. Filled cells have strong evidence for dependence, and outlined ones
              for independence. Click a pair to study it in full.
            </p>
            <PairMatrix batch={batch} onPick={study} />
            <ResultNote
              provenance={batch.provenance}
              onRerun={() => compare(batch.features, batch.settings)}
            />
          </Panel>
          <TablePanel table={pairTable(batch)} />
        </div>
      ) : (
        <EmptyState title="Which features evolve together?">
          {hasTrees
            ? 'Tick some features. All four models are fitted to each pair of them.'
            : 'Add trees in step 1 first.'}
        </EmptyState>
      )}
    </div>
  );
}
