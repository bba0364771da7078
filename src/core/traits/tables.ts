// A study's numbers as tables, for the screen, its CSV files and the report.
import type { Estimate } from '../statistics/bridge.ts';
import { grouped } from '../wording.ts';
import type { FeaturePairs, PriorScale } from './batches.ts';
import { bestOf, contributionsOf, leadOf, scoreOf, type Criterion } from './comparison.ts';
import { withError } from './conclusion.ts';
import { STATISTICS, type Description, type Variances } from './description.ts';
import { modelName, MODELS, type FeaturePair } from './models.ts';
import type { Posterior } from './posterior.ts';
import { fails } from './simulate.ts';
import type { TraitStudy } from './study.ts';

export type Cell = string | number | Estimate | undefined;

export interface ResultTable {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

const KEYS = Object.keys(STATISTICS) as (keyof Variances)[];

export function cellText(cell: Cell = ''): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'object') return withError(cell);
  if (Number.isNaN(cell)) return '';
  if (Number.isInteger(cell) || cell >= 1000) return grouped(Math.round(cell));
  return cell.toPrecision(3);
}

/** For a spreadsheet: each error gets a column of its own. */
export function plainRows({ header, rows }: ResultTable): (string | number | undefined)[][] {
  const isSplit = header.map((_, at) => rows.some((row) => typeof row[at] === 'object'));
  return [
    header.flatMap((name, at) => (isSplit[at] ? [name, `${name}: Monte Carlo error`] : [name])),
    ...rows.map((row) =>
      row.flatMap((cell, at) =>
        typeof cell === 'object'
          ? [cell.value, cell.error]
          : isSplit[at]
            ? [cell, undefined]
            : [cell],
      ),
    ),
  ];
}

export function countTable(
  [first, second]: FeaturePair,
  { counts, languages, lineages, families }: Description,
): ResultTable {
  return {
    title: 'Languages',
    note: `Languages with both features: ${grouped(languages)}. Lineages: ${grouped(lineages)}. Lineages of one such language: ${grouped(lineages - families)}.`,
    header: [first.name, ...second.labels],
    rows: first.labels.map((label, at) => [label, counts[2 * at], counts[2 * at + 1]]),
  };
}

export function varianceTable({ variances }: Description): ResultTable {
  return {
    title: 'Variance',
    note: 'The variance of a set is the chance that two languages drawn from it differ. Each lineage counts once, so the parts do not add up to the total.',
    header: ['Statistic', 'Value'],
    rows: KEYS.map((key) => [STATISTICS[key], variances[key]]),
  };
}

export function checkTable({ models }: TraitStudy): ResultTable {
  return {
    title: 'Predictive checks',
    note: 'A check fails if the observed value lies outside the central 95% of the simulated ones.',
    header: [
      'Model',
      'Rates from',
      'Statistic',
      'Observed',
      'Median',
      '2.5%',
      '97.5%',
      'Share above',
      'Check',
    ],
    rows: models.flatMap((model) =>
      (['prior', 'posterior'] as const).flatMap((source) =>
        KEYS.map((key) => {
          const check = model.checks[source][key];
          const { observed, median, interval, above } = check;
          return [
            modelName(model),
            source,
            STATISTICS[key],
            observed,
            median,
            ...interval,
            above,
            fails(check) ? 'fails' : 'passes',
          ];
        }),
      ),
    ),
  };
}

export function rateTable({ rates, stationary, oddsRatio }: Posterior): ResultTable {
  const shares = stationary.map((each) => ({ ...each, name: `Long-run share of ${each.name}` }));
  return {
    title: 'Rates',
    note: 'Rates are changes per unit of branch length. ESS is the effective sample size, and R-hat is near 1 where the chains agree.',
    header: ['Quantity', 'Median', 'Monte Carlo error', '2.5%', '97.5%', 'ESS', 'R-hat'],
    rows: [...rates, ...shares, ...(rates.length > 4 ? [oddsRatio] : [])].map(
      ({ name, median, error, interval, ess, rHat }) => [
        name,
        median,
        error,
        ...interval,
        Math.round(ess),
        rHat,
      ],
    ),
  };
}

export function evidenceTable({ models }: TraitStudy): ResultTable {
  const criterion = 'logMarginalLikelihood';
  return {
    title: 'Bayes factors',
    note: 'By bridge sampling. A model that is 3 behind has strong evidence against it. ± is the Monte Carlo error.',
    header: ['Model', 'Log marginal likelihood', 'Log Bayes factor'],
    rows: models.map((model) => [
      modelName(model),
      scoreOf(model, criterion),
      leadOf(model, bestOf(models, criterion), criterion),
    ]),
  };
}

export function looTable({ models }: TraitStudy, unit: 'lineages' | 'languages'): ResultTable {
  const criterion: Criterion = unit === 'lineages' ? 'elpdLineages' : 'elpdLanguages';
  const predicted =
    unit === 'lineages'
      ? 'a whole lineage from the others'
      : 'a language from all others, its relatives included';
  return {
    title: `Leave-one-out over ${unit}`,
    note: `How well each model predicts ${predicted}. A loss under twice its standard error may be chance. Points with a Pareto k above 0.7 were refitted.`,
    header: ['Model', 'elpd', 'Loss', 'Standard error', 'Refitted'],
    rows: models.map((model) => {
      const loss = leadOf(bestOf(models, criterion), model, criterion);
      const refitted = model.pointwise[unit].filter(
        ({ exact, paretoK }) => exact && paretoK !== undefined,
      );
      return [
        modelName(model),
        scoreOf(model, criterion),
        loss,
        loss.standardError,
        refitted.length,
      ];
    }),
  };
}

export function pointTable(
  { models, lineages }: TraitStudy,
  unit: 'lineages' | 'languages',
): ResultTable {
  const names = lineages.flatMap(({ name, languages }) => (unit === 'lineages' ? name : languages));
  return {
    title: `Each of the ${unit}`,
    note: 'Its log density, given all the others.',
    header: [
      'Name',
      ...models.flatMap((model) => [modelName(model), `${modelName(model)}: Pareto k`]),
    ],
    rows: names.map((name, at) => [
      name,
      ...models.flatMap(({ pointwise }) => [pointwise[unit][at], pointwise[unit][at].paretoK]),
    ]),
  };
}

export function contributionTable(study: TraitStudy): ResultTable {
  return {
    title: 'What each lineage adds',
    note: 'What a log Bayes factor would lose without the lineage, with the other question settled as in the best model.',
    header: ['Lineage', 'Languages', 'For dependent features', 'For universal rates'],
    rows: contributionsOf(study)
      .sort((one, other) => Math.abs(other.dependence.value) - Math.abs(one.dependence.value))
      .map(({ lineage, languages, dependence, universality }) => [
        lineage,
        languages,
        dependence,
        universality,
      ]),
  };
}

export function scaleTable(scales: readonly PriorScale[]): ResultTable {
  return {
    title: 'The scale of the prior',
    note: 'Log Bayes factors and log marginal likelihoods under other priors.',
    header: [
      'Prior median times',
      'For dependent features',
      'For universal rates',
      ...MODELS.map(modelName),
    ],
    rows: scales.map((each) => [
      String(each.scale),
      each.dependence,
      each.universality,
      ...each.logMarginalLikelihoods,
    ]),
  };
}

export function pairTable({ pairs }: FeaturePairs): ResultTable {
  return {
    title: 'All pairs',
    note: 'Log Bayes factors and log marginal likelihoods. Among many pairs, some reach strong evidence by chance or through a third feature.',
    header: [
      'First',
      'Second',
      'Languages',
      'For dependent features',
      'For universal rates',
      ...MODELS.map(modelName),
    ],
    rows: pairs.map((pair) => [
      ...pair.features,
      ...('problem' in pair
        ? [pair.problem]
        : [pair.languages, pair.dependence, pair.universality, ...pair.logMarginalLikelihoods]),
    ]),
  };
}
