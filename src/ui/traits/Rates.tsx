import type { ReactNode } from 'react';
import type { Bins } from '../../core/statistics/density.ts';
import type { Prior } from '../../core/traits/models.ts';
import type { TraitStudy } from '../../core/traits/study.ts';
import { rateTable } from '../../core/traits/tables.ts';
import { Distributions } from '../charts/Distributions.tsx';
import { Figure } from '../charts/Figure.tsx';
import { Intervals } from '../charts/Intervals.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { TablePanel } from './TablePanel.tsx';
import { TransitionDiagram } from './TransitionDiagram.tsx';

export interface FitProps {
  readonly study: TraitStudy;
  /** Places in the study's models and lineages. */
  readonly model: number;
  readonly lineage: number;
}

export function Rates({ study, model, lineage }: FitProps): ReactNode {
  const { features, rates, posteriors } = study.models[model];
  const at = rates === 'universal' ? 0 : lineage;
  const posterior = posteriors[at];
  const { data: densities = [] } = useQuery(project.traits.densities, model, at);
  const prior = {
    name: 'Prior',
    bins: densityOf(study.prior),
    colour: 'var(--ink-muted)',
    dashed: true,
  };
  return (
    <>
      <Panel title="Changes, and where they lead">
        <div className="figures">
          <Figure title="Median rates and long-run shares" name="transitions">
            {(width) => (
              <TransitionDiagram pair={study.features} {...{ features, posterior, width }} />
            )}
          </Figure>
          <Figure title="The stationary distribution" name="stationary">
            {(width) => (
              <Intervals
                label="The long-run share of each state"
                width={width}
                reference={0}
                xTitle="Share of languages in the long run, with its 95% interval"
                rows={posterior.stationary.map((each, state) => ({
                  ...each,
                  value: each.median,
                  colour: seriesColour(state),
                }))}
              />
            )}
          </Figure>
        </div>
      </Panel>
      <Panel title="Each rate’s prior and posterior">
        <div className="figures rates">
          {posterior.rates.map(({ name }, rate) => (
            <Figure key={rate} title={name} name={`rate-${rate + 1}`}>
              {(width) =>
                densities[rate] && (
                  <Distributions
                    label={`Prior and posterior of ${name}`}
                    width={width}
                    height={110}
                    ofLogarithms
                    series={[
                      prior,
                      { name: 'Posterior', bins: densities[rate], colour: 'var(--series-1)' },
                    ]}
                  />
                )
              }
            </Figure>
          ))}
        </div>
      </Panel>
      <TablePanel table={rateTable(posterior)} />
    </>
  );
}

/** Of the logarithm, to 3.5 standard deviations. */
function densityOf({ median, spread }: Prior): Bins {
  const heights = Array.from(
    { length: 70 },
    (_, bin) => Math.exp(-(((bin - 34.5) / 10) ** 2) / 2) / (spread * Math.sqrt(2 * Math.PI)),
  );
  return { from: Math.log(median) - 3.5 * spread, to: Math.log(median) + 3.5 * spread, heights };
}
