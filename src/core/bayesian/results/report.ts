// A summary as text for a terminal, and the tables that the page shares with it.
import type { ChainSummary } from '../../statistics/mcmc.ts';
import type { Interval } from '../../statistics/summary.ts';
import { counted, listed } from '../../wording.ts';
import type { GroupSummary } from './groups.ts';
import type { Rate } from './rates.ts';
import type { RunSummary } from './summarize.ts';

type Cells = (string | number)[][];

/** Four digits, or all that are before the point. A dash for what is not defined. */
export function figure(value: number, digits = 4): string {
  if (Number.isNaN(value)) return '–';
  const whole = Math.abs(value) < 1e15 ? Math.floor(Math.log10(Math.abs(value))) + 2 : 0;
  return String(Number(value.toPrecision(Math.max(digits, whole))));
}

export function intervalText([low, high]: Interval, digits?: number): string {
  return `${figure(low, digits)} to ${figure(high, digits)}`;
}

export function columnRows(columns: Iterable<readonly [string, ChainSummary]>): Cells {
  return [
    ['Column', 'Mean', 'Median', 'HPD low', 'HPD high', 'ESS', 'R-hat'],
    ...Array.from(columns, ([name, { mean, median, hpd, ess, rHat }]) => [
      name,
      mean,
      median,
      ...hpd,
      ess,
      rHat,
    ]),
  ];
}

export function rateRows(rates: readonly Rate[]): Cells {
  return [
    ['Rank', 'Name', 'Mean', 'Median', 'HPD low', 'HPD high', 'ESS'],
    ...rates.map(({ rank, name, mean, median, hpd, ess }) => [
      rank,
      name,
      mean,
      median,
      ...hpd,
      ess,
    ]),
  ];
}

export function summaryText(summary: RunSummary): string {
  const { verdict, columns, rates = [], rateFacts = [], states, classification } = summary;
  const { tree, clades = [], groups = [], agreement } = summary;
  const isRate = new Set(rates.map(({ column }) => column));
  const after = `after a burn-in of ${figure(100 * summary.burnin)}%`;
  const sections = [
    [verdict.headline, ...verdict.findings, verdict.advice],
    columns && [
      `${counted(summary.samples ?? 0, 'sample')} ${after}`,
      ...aligned(columnRows(Object.entries(columns).filter(([name]) => !isRate.has(name)))),
    ],
    rates.length > 0 && ['Rates, the slowest first', ...aligned(rateRows(rates))],
    ...rateFacts.map(({ table, unmatched, correlations, categories }) => [
      `${table}${unmatched.length > 0 ? ` (lacks ${listed(unmatched, 5)})` : ''}`,
      ...correlations.map(
        ({ column, rho, points }) =>
          `  ${column}: Spearman's rho ${rho.toFixed(2)} over ${points.length}`,
      ),
      ...categories.map(({ column, categories: all }) => {
        const medians = all.map(({ name, quartiles }) => `${name} ${figure(quartiles[1], 2)}`);
        return `  ${column}, median rates: ${medians.join(', ')}`;
      }),
    ]),
    states && [
      'States at named clades',
      ...aligned(
        Object.entries(states).map(([name, shares]) => [
          name,
          Object.entries(shares)
            .map(([state, share]) => `${state}: ${share.toFixed(2)}`)
            .join('  '),
        ]),
      ),
    ],
    agreement && [
      `${counted(summary.trees ?? 0, summary.rooted ? 'tree' : 'unrooted tree')} ${after}`,
      tree,
      `Between the ${agreement.between}, supports have a mean standard deviation of ${agreement.meanDeviation.toFixed(4)}.`,
    ],
    clades.length > 0 && [
      'Clades in at least a tenth of the trees',
      ...clades
        .filter(({ support }) => support >= 0.1)
        .map(({ tips, support }) => `${support.toFixed(4)}  ${tips.join(', ')}`),
    ],
    ...groups.map(({ tips, prior, ...posterior }) => [
      tips.join(', '),
      `  ${groupText(posterior)}`,
      prior && `  under the prior: ${groupText(prior)}`,
    ]),
    classification && [
      `Quartet distance from the classification: ${figure(classification.distance)}`,
      classification.unclassified.length > 0 &&
        `Not classified: ${listed(classification.unclassified)}`,
      ...classification.groups.map(
        ({ name, tips, support }) => `${support.toFixed(4)}  ${name} (${tips.length})`,
      ),
    ],
  ];
  return sections
    .flatMap((lines) => (lines ? `${lines.filter(Boolean).join('\n')}\n` : []))
    .join('\n');
}

function groupText({ support, age }: GroupSummary): string {
  const dated = age ? `, age ${figure(age.mean)} (95% HPD ${intervalText(age.hpd)})` : '';
  return `support ${support.toFixed(4)}${dated}`;
}

function aligned(rows: Cells): string[] {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)),
  );
  const widths = texts[0].map((_, at) =>
    texts.reduce((most, row) => Math.max(most, row[at].length), 0),
  );
  const isNumber = rows[rows.length - 1].map((cell) => typeof cell === 'number');
  return texts.map((row) =>
    row
      .map((cell, at) => (isNumber[at] ? cell.padStart(widths[at]) : cell.padEnd(widths[at])))
      .join('  ')
      .trimEnd(),
  );
}
