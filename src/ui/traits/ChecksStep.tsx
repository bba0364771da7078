import type { ReactNode } from 'react';
import { STATISTICS, type Variances } from '../../core/traits/description.ts';
import { modelName } from '../../core/traits/models.ts';
import { fails } from '../../core/traits/simulate.ts';
import type { TraitStudy } from '../../core/traits/study.ts';
import { checkTable } from '../../core/traits/tables.ts';
import { Distributions } from '../charts/Distributions.tsx';
import { Figure } from '../charts/Figure.tsx';
import { Panel } from '../components/Panel.tsx';
import { TablePanel } from './TablePanel.tsx';

export function ChecksStep({ study }: { study: TraitStudy }): ReactNode {
  return (
    <div className="step">
      <Checks study={study} />
    </div>
  );
}

export function Checks({ study }: { study: TraitStudy }): ReactNode {
  return (
    <>
      <p className="hint">
        Each model simulated data sets on the trees, with rates from its prior and from its
        posterior. A good model makes the observed value look ordinary.
      </p>
      {study.models.map((model) => (
        <Panel key={modelName(model)} title={modelName(model)}>
          <div className="figures">
            {(Object.keys(STATISTICS) as (keyof Variances)[]).map((key) => {
              const [prior, posterior] = [model.checks.prior[key], model.checks.posterior[key]];
              const verdict = fails(posterior) ? 'fails' : 'passes';
              const title = (
                <>
                  {STATISTICS[key]}{' '}
                  <span className={`badge ${fails(posterior) ? 'danger' : 'good'}`}>{verdict}</span>
                </>
              );
              return (
                <Figure
                  key={key}
                  title={title}
                  name={`check-${model.rates}-${model.features}-${key}`}
                >
                  {(width) => (
                    <Distributions
                      label={`${STATISTICS[key]} in simulated data. The posterior check ${verdict}`}
                      width={width}
                      height={120}
                      series={[
                        {
                          name: 'Prior',
                          bins: prior.bins,
                          colour: 'var(--ink-muted)',
                          dashed: true,
                          stepped: true,
                        },
                        {
                          name: 'Posterior',
                          bins: posterior.bins,
                          colour: 'var(--series-1)',
                          stepped: true,
                        },
                      ]}
                      marks={[{ name: 'Observed', at: prior.observed, colour: 'var(--series-2)' }]}
                    />
                  )}
                </Figure>
              );
            })}
          </div>
        </Panel>
      ))}
      <TablePanel table={checkTable(study)} />
    </>
  );
}
