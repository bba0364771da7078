import type { ReactNode } from 'react';
import type { ShownStudy } from '../../../workers/project/traits.ts';
import { contributionsOf } from '../../core/traits/comparison.ts';
import {
  contributionTable,
  evidenceTable,
  looTable,
  pointTable,
  scaleTable,
} from '../../core/traits/tables.ts';
import { Figure } from '../charts/Figure.tsx';
import { Intervals } from '../charts/Intervals.tsx';
import { Lines } from '../charts/Lines.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { project } from '../shell/project.ts';
import { attempt, useRunning } from '../shell/store.ts';
import { VARYING } from './setup.ts';
import { TablePanel } from './TablePanel.tsx';

const QUESTIONS = [
  ['dependence', 'For dependent features'],
  ['universality', 'For universal rates'],
] as const;
const MOST_DRAWN = 12;

export function ComparisonStep({ shown }: { shown: ShownStudy }): ReactNode {
  return (
    <div className="step two-columns">
      <Comparison shown={shown} />
    </div>
  );
}

export function Comparison({ shown: { study, scales } }: { shown: ShownStudy }): ReactNode {
  const isVarying = useRunning(VARYING);
  const contributions = contributionsOf(study);
  return (
    <>
      <TablePanel table={evidenceTable(study)} className="wide" />
      {(['lineages', 'languages'] as const).map((unit) => (
        <TablePanel
          key={unit}
          table={looTable(study, unit)}
          details={() => pointTable(study, unit)}
        />
      ))}
      {scales ? (
        <TablePanel table={scaleTable(scales)} className="wide">
          <Figure title="Log Bayes factors" name="prior-scale">
            {(width) => (
              <Lines
                label="The two log Bayes factors under each scale of the prior"
                width={Math.min(width, 720)}
                height={180}
                logarithmicX
                xTitle="Prior median times"
                series={QUESTIONS.map(([key, name], at) => ({
                  name,
                  colour: seriesColour(at),
                  dashed: at > 0,
                  points: scales.map((each) => [each.scale, each[key].value]),
                }))}
              />
            )}
          </Figure>
        </TablePanel>
      ) : (
        <Panel title="The scale of the prior" className="wide no-report">
          <EmptyState
            title={
              isVarying ? 'Fitting under other priors…' : 'Does the result depend on the prior?'
            }
            action={
              !isVarying && (
                <button onClick={() => void attempt(project.traits.varyPrior())}>
                  Vary the prior
                </button>
              )
            }
          />
        </Panel>
      )}
      <TablePanel table={contributionTable(study)} className="wide long">
        <div className="figures">
          {QUESTIONS.map(([key, title]) => {
            const rows = contributions
              .map(({ lineage: name, [key]: { value, error } }) => ({
                name,
                value,
                interval: [value - 2 * error, value + 2 * error] as const,
              }))
              .sort((one, other) => Math.abs(other.value) - Math.abs(one.value))
              .slice(0, MOST_DRAWN)
              .sort((one, other) => other.value - one.value);
            return (
              <Figure key={key} title={title} name={`lineages-${key}`}>
                {(width) => (
                  <Intervals
                    label={`${title}: the lineages that add or take most`}
                    width={width}
                    rows={rows}
                    reference={0}
                    xTitle="With twice the Monte Carlo error"
                  />
                )}
              </Figure>
            );
          })}
        </div>
      </TablePanel>
    </>
  );
}
