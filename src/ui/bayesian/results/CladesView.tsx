import { useState, type ReactNode } from 'react';
import { counted, grouped, listed } from '../../../core/wording.ts';
import { Figure } from '../../charts/Figure.tsx';
import { Points } from '../../charts/Points.tsx';
import { CsvDownload } from '../../components/Downloads.tsx';
import { Panel } from '../../components/Panel.tsx';
import { seriesColour } from '../../components/series.ts';
import { showScreen } from '../../shell/navigation.ts';
import { setPlace } from '../../shell/place.ts';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import { runName, showGroup, type ViewProps } from './choice.ts';

const MOST_FETCHED = 1500;
const MOST_ROWS = 200;
const MOST_IN_FILE = 20_000;

export function CladesView({ choice }: ViewProps): ReactNode {
  const { data: report } = useQuery(project.results.clades, choice.burnin, MOST_FETCHED);
  const [text, setText] = useState('');
  if (!report) return null;
  const { clades, count, parts, agreement } = report;
  const wanted = text
    .toLowerCase()
    .split(',')
    .map((name) => name.trim());
  const fitting = clades.filter(({ tips }) =>
    wanted.every((name) => tips.some((tip) => tip.toLowerCase().includes(name))),
  );
  const nameOf = (tips: readonly string[]): string => {
    const others = [...new Set(clades[0].tips).difference(new Set(tips))];
    if (others.length === 0) return 'All';
    return tips.length > 7 && others.length < tips.length
      ? `All but ${listed(others, 7)}`
      : listed(tips, 7);
  };
  const rows = async (): Promise<(string | number)[][]> => [
    ['Support', ...parts, 'Size', 'Languages'],
    ...(await project.results.clades(choice.burnin, MOST_IN_FILE)).clades.map(
      ({ support, supports, tips }) => [support, ...supports, tips.length, tips.join(', ')],
    ),
  ];
  const series = parts.slice(1).map((name, at) => ({
    name: parts.length > 2 ? runName(name) : undefined,
    colour: seriesColour(at),
    points: clades.map(
      ({ tips, supports }) => [supports[0], supports[at + 1], listed(tips, 4)] as const,
    ),
  }));
  const actions = (
    <>
      <input
        type="search"
        aria-label="Clades with these languages"
        placeholder="Languages"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <CsvDownload name="clades" rows={rows} />
    </>
  );
  return (
    <div className="halves fill">
      <Panel title={counted(count, 'clade')} actions={actions} flush>
        <SupportTable
          heading="Languages"
          rows={fitting.map((clade) => ({ ...clade, name: nameOf(clade.tips) }))}
        />
        {count > MOST_ROWS && (
          <p className="hint padded">
            The best supported are shown. The CSV file has up to {grouped(MOST_IN_FILE)}.
          </p>
        )}
      </Panel>
      <Panel title="Agreement">
        <Figure
          title={`Supports in the ${agreement.between === 'runs' ? 'runs' : 'two halves of the run'}`}
          name="agreement"
        >
          {(width) => (
            <Points
              label="Supports of the clades, compared"
              width={width}
              height={200}
              ofShares
              xTitle={runName(parts[0])}
              yTitle={parts.length > 2 ? 'The other runs' : runName(parts[1])}
              series={series}
            />
          )}
        </Figure>
        <p className="small">
          They differ by up to {agreement.largestDifference.toFixed(2)}. Their mean standard
          deviation is {agreement.meanDeviation.toFixed(4)}; below 0.01 is very good.
        </p>
        <Classification choice={choice} />
      </Panel>
    </div>
  );
}

function Classification({ choice }: ViewProps): ReactNode {
  const { data: found, current, error } = useQuery(project.results.classification, choice);
  const load = (): void => {
    setPlace('trees/tab', 'glottolog');
    showScreen('trees');
  };
  if (!found) {
    return (
      current && (
        <p className="notice small">
          <span>{error ?? 'With Glottolog loaded, each of its groups gets its support here.'}</span>
          <button onClick={load}>Go to Glottolog</button>
        </p>
      )
    );
  }
  const { title, distance, groups, unclassified } = found;
  const rows = (): (string | number)[][] => [
    ['Group', 'Support', 'Languages'],
    ...groups.map(({ name, support, tips }) => [name, support, tips.join(', ')]),
  ];
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <strong className="fill">{title}</strong>
        <CsvDownload name="classification-supports" rows={rows} />
      </div>
      <p className="small">
        {distance >= 0 && `The summary tree is at a quartet distance of ${distance.toFixed(3)}. `}
        {unclassified.length > 0 && `Not classified, and so set aside: ${listed(unclassified, 5)}.`}
      </p>
      <SupportTable
        heading="Group"
        rows={groups.map((group) => ({ ...group, name: `${group.name} (${group.tips.length})` }))}
      />
    </section>
  );
}

interface SupportTableProps {
  readonly heading: string;
  readonly rows: readonly { name: string; support: number; tips: readonly string[] }[];
}

function SupportTable({ heading, rows }: SupportTableProps): ReactNode {
  return (
    <table className="plain">
      <thead>
        <tr>
          <th className="number">Support</th>
          <th>{heading}</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(({ name, support, tips }, at) => (
          <tr key={at}>
            <td className="number">{support.toFixed(3)}</td>
            <td className="wide">
              <button className="link" onClick={() => showGroup(tips)}>
                {name}
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
