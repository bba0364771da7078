import { useState, type ReactNode } from 'react';
import { columnRows, figure, intervalText } from '../../../core/bayesian/results/report.ts';
import { columnLabel } from '../../../core/bayesian/results/rates.ts';
import { LEAST_ESS, MOST_R_HAT } from '../../../core/bayesian/results/verdict.ts';
import { grouped } from '../../../core/wording.ts';
import { Distributions } from '../../charts/Distributions.tsx';
import { Figure } from '../../charts/Figure.tsx';
import { Lines } from '../../charts/Lines.tsx';
import { Points } from '../../charts/Points.tsx';
import { CsvDownload } from '../../components/Downloads.tsx';
import { Panel } from '../../components/Panel.tsx';
import { seriesColour } from '../../components/series.ts';
import { usePlace } from '../../shell/place.ts';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import { runName, type ViewProps } from './choice.ts';

const MOST_ROWS = 300;

export function TracesView({ choice: { burnin } }: ViewProps): ReactNode {
  const [asked, ask] = usePlace<string | undefined>('results/column', undefined);
  const [askedOther, askOther] = usePlace<string | undefined>('results/other', undefined);
  const [text, setText] = useState('');
  const [worstFirst, setWorstFirst] = useState(false);
  const { data: columns = [] } = useQuery(project.results.columns, burnin);
  const { data: plots } = useQuery(project.results.plots, burnin, asked, askedOther);
  if (!plots) return null;
  const { column, other, prior } = plots;
  const fitting = columns.filter(([name]) =>
    `${name} ${columnLabel(name)}`.toLowerCase().includes(text.trim().toLowerCase()),
  );
  if (worstFirst)
    fitting.sort((a, b) => (a[1].ess || Number.MAX_VALUE) - (b[1].ess || Number.MAX_VALUE));
  const runs = plots.runs.map((run, at) => ({
    ...run,
    name: plots.runs.length > 1 ? runName(run.name) : undefined,
    colour: seriesColour(at),
  }));
  const densities = [
    ...runs.map(({ name, colour, density }) => ({
      name: name ?? (prior && 'Posterior'),
      colour,
      bins: density,
    })),
    ...(prior ? [{ name: 'Prior', colour: 'var(--ink-muted)', dashed: true, bins: prior }] : []),
  ];
  const own = columns.find(([name]) => name === column)?.[1];
  const actions = (
    <>
      <input
        type="search"
        aria-label="Find a column"
        placeholder="Find"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button aria-pressed={worstFirst} onClick={() => setWorstFirst(!worstFirst)}>
        Least ESS first
      </button>
      <CsvDownload name="traces" rows={() => columnRows(columns)} />
    </>
  );
  return (
    <div className="halves fill">
      <Panel title="Columns" actions={actions} flush>
        <table className="plain">
          <thead>
            <tr>
              <th>Column</th>
              {['Mean', '95% HPD', 'ESS', 'R-hat'].map((heading) => (
                <th key={heading} className="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {fitting.slice(0, MOST_ROWS).map(([name, { mean, hpd, ess, rHat }]) => (
              <tr key={name} aria-current={name === column}>
                <td className="wide one-line">
                  <button className="link clip" title={name} onClick={() => ask(name)}>
                    {columnLabel(name)}
                  </button>
                </td>
                <td className="number">{figure(mean, 3)}</td>
                <td className="number">{intervalText(hpd, 3)}</td>
                <Checked isPoor={ess < LEAST_ESS}>
                  {ess >= 0 ? grouped(Math.floor(ess)) : '–'}
                </Checked>
                <Checked isPoor={rHat > MOST_R_HAT}>{rHat >= 0 ? rHat.toFixed(2) : '–'}</Checked>
              </tr>
            ))}
          </tbody>
        </table>
        {fitting.length > MOST_ROWS && (
          <p className="hint padded">
            And {grouped(fitting.length - MOST_ROWS)} more. Search for them, or download the table.
          </p>
        )}
      </Panel>
      <Panel title={column}>
        {own && (
          <p className="small">
            Mean {figure(own.mean)} · median {figure(own.median)} · standard deviation{' '}
            {figure(own.standardDeviation)}
          </p>
        )}
        <Figure title="Trace" name="trace">
          {(width) => (
            <Lines
              label={`Trace of ${column}`}
              width={width}
              height={190}
              xTitle="State"
              series={runs.map((run) => ({ ...run, points: run.trace }))}
            />
          )}
        </Figure>
        <Figure title="Density" name="density">
          {(width) => (
            <Distributions
              label={`Density of ${column}`}
              width={width}
              xTitle={column}
              series={densities}
            />
          )}
        </Figure>
        <Figure
          name="joint"
          title={
            <label className="row against">
              Against
              <select
                className="fill"
                value={other}
                onChange={({ target }) => askOther(target.value)}
              >
                {columns.map(([name]) => name !== column && <option key={name}>{name}</option>)}
              </select>
              <span className="hint">
                r = {Number.isNaN(plots.correlation) ? '–' : plots.correlation.toFixed(2)}
              </span>
            </label>
          }
        >
          {(width) => (
            <Points
              label={`${other} against ${column}`}
              width={width}
              xTitle={column}
              yTitle={other}
              series={runs.map((run) => ({ ...run, points: run.joint }))}
            />
          )}
        </Figure>
      </Panel>
    </div>
  );
}

function Checked({ isPoor, children }: { isPoor: boolean; children: ReactNode }): ReactNode {
  return (
    <td className="number">
      {isPoor ? <span className="badge warning">{children}</span> : children}
    </td>
  );
}
