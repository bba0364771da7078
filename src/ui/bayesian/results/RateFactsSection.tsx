import { greatest } from 'd3';
import { useState, type ReactNode } from 'react';
import type { RateReport } from '../../../../workers/project/results.ts';
import type { Categories, Correlation } from '../../../core/bayesian/results/rate-facts.ts';
import { listed } from '../../../core/wording.ts';
import { Boxes } from '../../charts/Boxes.tsx';
import { Figure } from '../../charts/Figure.tsx';
import { Points } from '../../charts/Points.tsx';
import { CsvDownload } from '../../components/Downloads.tsx';
import { FileDrop } from '../../components/FileButton.tsx';
import { seriesColour } from '../../components/series.ts';
import { project } from '../../shell/project.ts';
import { attempt } from '../../shell/store.ts';

const keyOf = ({ table, column }: Categories | Correlation): string => `${column} (${table})`;

export function RateFactsSection({
  report: { facts, tables },
  burnin,
}: {
  report: RateReport;
  burnin: number;
}): ReactNode {
  const categories = facts.flatMap((each) => each.categories);
  const correlations = facts.flatMap((each) => each.correlations);
  return (
    <>
      {categories.length > 0 && <ByCategory all={categories} />}
      {correlations.length > 0 && <Correlations all={correlations} />}
      {tables.map((name) => {
        const unmatched = facts.find(({ table }) => table === name)?.unmatched ?? [
          'all of these rates',
        ];
        return (
          <p key={name} className="row hint">
            <span className="fill">
              {name}{' '}
              {unmatched.length > 0
                ? `has no row, or several, for ${listed(unmatched)}.`
                : 'has every rate.'}
            </span>
            <button
              className="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => void attempt(project.results.removeTable(name))}
            >
              ×
            </button>
          </p>
        );
      })}
      <FileDrop onFiles={(files) => attempt(project.results.addTables(files, burnin))}>
        <strong>Drop a ranking or a table of categories</strong>
        <span className="hint">
          One column names the meanings. Columns of numbers are correlated with the rates, and
          columns of words group them.
        </span>
      </FileDrop>
    </>
  );
}

function ByCategory({ all }: { all: readonly Categories[] }): ReactNode {
  const [asked, ask] = useState('');
  const shown = all.find((each) => keyOf(each) === asked) ?? all[0];
  const boxes = shown.categories.map(({ name, quartiles, members }) => ({
    name: `${name} (${members.length})`,
    quartiles,
    points: members.map((member) => [member.rate, member.name] as const),
  }));
  const title = (
    <label className="row against">
      By
      <select className="fill" value={keyOf(shown)} onChange={({ target }) => ask(target.value)}>
        {all.map((each) => (
          <option key={keyOf(each)}>{keyOf(each)}</option>
        ))}
      </select>
    </label>
  );
  return (
    <Figure title={title} name="rates-by-category">
      {(width) => (
        <Boxes
          label={`Rates by ${shown.column}`}
          width={width}
          xTitle="Mean rate"
          reference={1}
          boxes={boxes}
        />
      )}
    </Figure>
  );
}

function Correlations({ all }: { all: readonly Correlation[] }): ReactNode {
  const [asked, ask] = useState('');
  const shown =
    all.find((each) => keyOf(each) === asked) ??
    greatest(all, ({ rho }) => Math.abs(rho)) ??
    all[0];
  const points = shown.points.map(({ value, rate, name }) => [value, rate, name] as const);
  const rows = (): (string | number)[][] => [
    ['Table', 'Column', "Spearman's rho", 'Matched'],
    ...all.map((each) => [each.table, each.column, each.rho, each.points.length]),
  ];
  return (
    <>
      <div className="row">
        <span className="fill">Rank correlations with the mean rate</span>
        <CsvDownload name="rate-correlations" rows={rows} />
      </div>
      <table className="plain in-padding">
        <thead>
          <tr>
            <th>Column</th>
            <th className="number">Spearman’s ρ</th>
            <th className="number">Matched</th>
          </tr>
        </thead>
        <tbody>
          {all.map((each) => (
            <tr key={keyOf(each)} aria-current={each === shown}>
              <td className="wide">
                <button className="link" onClick={() => ask(keyOf(each))}>
                  {keyOf(each)}
                </button>
              </td>
              <td className="number">{each.rho.toFixed(2)}</td>
              <td className="number">{each.points.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Figure title={`Against ${shown.column}`} name="rates-against-ranking">
        {(width) => (
          <Points
            label={`Rates against ${shown.column}`}
            width={width}
            xTitle={shown.column}
            yTitle="Mean rate"
            series={[{ colour: seriesColour(0), points }]}
          />
        )}
      </Figure>
    </>
  );
}
