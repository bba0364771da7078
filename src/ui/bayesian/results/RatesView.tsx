import { useState, type ReactNode } from 'react';
import type { RateReport } from '../../../../workers/project/results.ts';
import { figure, intervalText, rateRows } from '../../../core/bayesian/results/report.ts';
import { counted } from '../../../core/wording.ts';
import { Distributions } from '../../charts/Distributions.tsx';
import { Figure } from '../../charts/Figure.tsx';
import { Intervals } from '../../charts/Intervals.tsx';
import { CsvDownload } from '../../components/Downloads.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Panel } from '../../components/Panel.tsx';
import { seriesColour } from '../../components/series.ts';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import type { ViewProps } from './choice.ts';
import { RateFactsSection } from './RateFactsSection.tsx';

const RATE_AXIS = 'Rate, relative to the average';

export function RatesView({ choice: { burnin } }: ViewProps): ReactNode {
  const { data: report } = useQuery(project.results.rates, burnin);
  if (!report) return null;
  const { rates, histogram, density } = report;
  if (rates.length === 0) {
    return (
      <EmptyState title="No rates were logged">
        For a rate for each meaning or feature, set rate_variation in the model and log_params under
        admin.
      </EmptyState>
    );
  }
  const [slowest, fastest] = [rates[0], rates[rates.length - 1]];
  const series = [
    { colour: seriesColour(0), bins: histogram, stepped: true },
    { colour: 'var(--ink)', bins: density, dashed: true },
  ];
  return (
    <div className="halves fill">
      <Ranking rates={rates} />
      <Panel title="Distribution">
        <p className="small">
          The fastest, {fastest.name}, changes {figure(fastest.mean / slowest.mean, 2)} times as
          fast as the slowest, {slowest.name}.
        </p>
        <Figure title="All mean rates" name="rate-distribution">
          {(width) => (
            <Distributions
              label="Distribution of the mean rates"
              width={width}
              xTitle={RATE_AXIS}
              series={series}
            />
          )}
        </Figure>
        <RateFactsSection report={report} burnin={burnin} />
      </Panel>
    </div>
  );
}

function Ranking({ rates }: Pick<RateReport, 'rates'>): ReactNode {
  const [isDrawn, setDrawn] = useState(false);
  const [fastestFirst, setFastestFirst] = useState(false);
  const ordered = fastestFirst ? rates.toReversed() : rates;
  const actions = (
    <>
      <button aria-pressed={fastestFirst} onClick={() => setFastestFirst(!fastestFirst)}>
        Fastest first
      </button>
      <button aria-pressed={isDrawn} onClick={() => setDrawn(!isDrawn)}>
        Figure
      </button>
      <CsvDownload name="rates" rows={() => rateRows(rates)} />
    </>
  );
  return (
    <Panel title={counted(rates.length, 'rate')} actions={actions}>
      {isDrawn ? (
        <Figure title="Means with 95% HPD intervals" name="rates">
          {(width) => (
            <Intervals
              label="Ranked rates"
              width={width}
              xTitle={RATE_AXIS}
              reference={1}
              rows={ordered.map(({ name, mean, hpd }) => ({ name, value: mean, interval: hpd }))}
            />
          )}
        </Figure>
      ) : (
        <table className="plain in-padding">
          <thead>
            <tr>
              <th className="number">Rank</th>
              <th>Meaning or feature</th>
              <th className="number">Mean</th>
              <th className="number">95% HPD</th>
            </tr>
          </thead>
          <tbody>
            {ordered.map(({ rank, name, mean, hpd }) => (
              <tr key={rank}>
                <td className="number">{rank}</td>
                <td className="wide">{name}</td>
                <td className="number">{figure(mean, 3)}</td>
                <td className="number">{intervalText(hpd, 2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
