import { useState, type ReactNode } from 'react';
import { bestOf } from '../../core/traits/comparison.ts';
import { modelName } from '../../core/traits/models.ts';
import type { TraitStudy } from '../../core/traits/study.ts';
import { usePlace } from '../shell/place.ts';
import { AncestorsPanel } from './AncestorsPanel.tsx';
import { Rates } from './Rates.tsx';

const VIEWS = { rates: 'Rates', states: 'Ancestral states', history: 'Stochastic maps' };

export function FitStep({ study }: { study: TraitStudy }): ReactNode {
  const { models, lineages } = study;
  const best = models.indexOf(bestOf(models, 'logMarginalLikelihood'));
  const [model, setModel] = useState(best);
  const [lineage, setLineage] = useState(0);
  const [view, setView] = usePlace('traits/fit', 'rates');
  return (
    <>
      <div className="row">
        {Object.entries(VIEWS).map(([id, title]) => (
          <button key={id} aria-pressed={view === id} onClick={() => setView(id)}>
            {title}
          </button>
        ))}
        <select
          aria-label="Model"
          value={model}
          onChange={({ target }) => setModel(Number(target.value))}
        >
          {models.map((each, at) => (
            <option key={at} value={at}>
              {modelName(each)}
              {at === best && ' (best)'}
            </option>
          ))}
        </select>
        {(view !== 'rates' || models[model].rates === 'lineage') && (
          <select
            aria-label="Lineage"
            value={lineage}
            onChange={({ target }) => setLineage(Number(target.value))}
          >
            {lineages.map(({ name, languages }, at) => (
              <option key={at} value={at}>
                {name} ({languages.length})
              </option>
            ))}
          </select>
        )}
      </div>
      {view === 'rates' ? (
        <div className="step">
          <Rates {...{ study, model, lineage }} />
        </div>
      ) : (
        <AncestorsPanel
          key={lineage}
          {...{ study, model, lineage }}
          showsHistory={view === 'history'}
        />
      )}
    </>
  );
}
