// Data as the models would make it, for predictive checks.
import { randomLogNormal } from 'd3-random';
import type { Estimate } from '../statistics/bridge.ts';
import { histogram, type Bins } from '../statistics/density.ts';
import { randomBelow, type Random } from '../statistics/random.ts';
import { quantile, sorted, type Interval } from '../statistics/summary.ts';
import { STATISTICS, variancesOf, type Variances } from './description.ts';
import type { Forest } from './forest.ts';
import { CHANGES, RATE_COUNTS, type Model, type Prior } from './models.ts';
import { nodeCount, treeCount } from './samples.ts';

/** One statistic over simulated data sets. */
export interface Check {
  readonly observed: number;
  readonly median: number;
  /** The central 95%. */
  readonly interval: Interval;
  /** The share of data sets at or above the observed value, ties counting half. */
  readonly above: Estimate;
  readonly bins: Bins;
}

export type Checks = Record<keyof Variances, Check>;

/** Sets the rates for a lineage. Each data set asks for all lineages in order. */
export type RateSource = (lineage: number) => void;

export function priorRates(
  forest: Forest,
  model: Model,
  { median, spread }: Prior,
  random: Random,
): RateSource {
  const logNormal = randomLogNormal.source(random)(Math.log(median), spread);
  const rates = new Float64Array(RATE_COUNTS[model.features]);
  return (lineage) => {
    if (model.rates === 'universal' && lineage > 0) return;
    for (let at = 0; at < rates.length; at++) rates[at] = logNormal();
    forest.setRates(model.features, rates);
  };
}

/** Trees are drawn evenly, and roots afresh from the stationary distribution. */
export function predictiveChecks(
  forest: Forest,
  setRates: RateSource,
  observed: Variances,
  dataSets: number,
  random: Random,
): Checks {
  const { lineages } = forest;
  const states = new Uint8Array(nodeCount(lineages[0]));
  const counts = new Int32Array(4 * lineages.length);
  const simulated = Array.from({ length: dataSets }, () => {
    counts.fill(0);
    for (let lineage = 0; lineage < lineages.length; lineage++) {
      setRates(lineage);
      evolve(forest, lineage, states, random);
      const tips = lineages[lineage].tips.length;
      for (let node = tips - 1; node < 2 * tips - 1; node++) counts[4 * lineage + states[node]]++;
    }
    return variancesOf(counts);
  });
  const keys = Object.keys(STATISTICS) as (keyof Variances)[];
  return Object.fromEntries(
    keys.map((key) => [
      key,
      checkOf(
        simulated.map((each) => each[key]),
        observed[key],
      ),
    ]),
  ) as Checks;
}

/** Writes the state of each node of one of the lineage's trees, under the rates that are set. */
export function evolve(forest: Forest, lineage: number, states: Uint8Array, random: Random): void {
  const { rates } = forest;
  const sample = forest.lineages[lineage];
  const { parents, lengths } = sample;
  const nodes = nodeCount(sample);
  states[0] = drawState(forest.stationary, 0, 1, random());
  if (nodes === 1) return;
  const start = nodes * randomBelow(random, treeCount(sample));
  // Waiting has no memory, so one exponential draw serves every branch up to the next change.
  let wait = -Math.log(1 - random());
  for (let node = 1; node < nodes; node++) {
    const state = (states[node] = states[parents[start + node]]);
    const leaving = rates[2 * state] + rates[2 * state + 1];
    wait -= leaving * lengths[start + node];
    if (wait >= 0) continue;
    const [, next] = CHANGES[2 * state + Number(random() * leaving >= rates[2 * state])];
    states[node] = drawState(forest.transition(-wait / leaving), next, 4, random());
    wait = -Math.log(1 - random());
  }
}

/** From four chances that add up to 1 and stand `step` apart. */
export function drawState(
  chances: ArrayLike<number>,
  start: number,
  step: number,
  share: number,
): number {
  let state = 0;
  for (let reached = chances[start]; state < 3 && reached <= share;)
    reached += chances[start + ++state * step];
  return state;
}

function checkOf(values: readonly number[], observed: number): Check {
  const ascending = sorted(values);
  const beyond = (margin: number): number =>
    values.filter((value) => value > observed + margin).length;
  const share = (beyond(1e-12) + beyond(-1e-12)) / 2 / values.length;
  return {
    observed,
    median: quantile(ascending, 0.5),
    interval: [quantile(ascending, 0.025), quantile(ascending, 0.975)],
    above: {
      value: share,
      error: Math.sqrt(Math.max(share * (1 - share), 1 / values.length) / values.length),
    },
    bins: histogram(ascending),
  };
}

/** Whether the observed value lies outside the central 95%. */
export function fails({ above }: Check): boolean {
  return above.value < 0.025 || above.value > 0.975;
}
