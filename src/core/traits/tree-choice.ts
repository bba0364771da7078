// A likelihood averaged over all trees is estimated, without bias, from a few well-chosen ones.
import { relativeWeights } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { mean, sum } from '../statistics/summary.ts';
import type { Forest } from './forest.ts';
import { placeOf } from './resample.ts';
import { nodeCount, treeCount } from './samples.ts';

/** How the trees of one lineage are drawn. */
export interface TreeChoice {
  readonly lineage: number;
  readonly chances: Float64Array;
  readonly cumulative: Float64Array;
  /** For each tree, what its log-likelihood must be raised by to stand for the mean of all. */
  readonly corrections: Float64Array;
  /** How many to draw for each set of rates. */
  readonly count: number;
}

/** What drawing a set of rates costs, and what a tree costs beside its nodes, counted in nodes. */
const DRAW_COST = 150;
const TREE_COST = 5;
/** The share of draws that treats all trees alike, in case the rates move to where another is best. */
const EVEN_SHARE = 0.03;
const MOST_TREES = 16;

export function choiceOf(lineage: number, weights: Float64Array, count: number): TreeChoice {
  const total = sum(weights);
  const chances = weights.map((weight) => weight / total);
  let reached = 0;
  return {
    lineage,
    chances,
    cumulative: chances.map((chance) => (reached += chance)),
    corrections: chances.map((chance) => -Math.log(chance * count * chances.length)),
    count,
  };
}

export function evenChoice(forest: Forest, lineage: number): TreeChoice {
  return choiceOf(lineage, new Float64Array(treeCount(forest.lineages[lineage])).fill(1), 1);
}

/**
 * Favours the trees that are likely under some typical rates, which `setRates` sets one after
 * another. Lineages whose best trees change with the rates get more trees, for the least work.
 */
export function tunedChoices(
  forest: Forest,
  lineages: readonly number[],
  trials: number,
  setRates: (trial: number) => void,
): TreeChoice[] {
  const squares = lineages.map((lineage) => new Float64Array(treeCount(forest.lineages[lineage])));
  for (let trial = 0; trial < trials; trial++) {
    setRates(trial);
    for (const [at, lineage] of lineages.entries()) {
      const likelihoods = relativeWeights(forest.logLikelihoods(lineage));
      const total = sum(likelihoods);
      for (let tree = 0; tree < likelihoods.length; tree++)
        squares[at][tree] += (likelihoods[tree] / total) ** 2 / trials;
    }
  }
  const tuned = squares.map((each, at) => {
    const roots = each.map(Math.sqrt);
    const floor = EVEN_SHARE * mean(roots);
    const weights = roots.map((root) => root + floor);
    const noise = Math.max(
      0,
      sum(weights) * sum(each.map((square, tree) => square / weights[tree])) - 1,
    );
    return { weights, noise, cost: TREE_COST + nodeCount(forest.lineages[lineages[at]]) };
  });
  const whole = DRAW_COST + sum(tuned.map(({ cost }) => cost));
  return tuned.map(({ weights, noise, cost }, at) => {
    // Where one more tree would cut the variance by the share that it adds to the work.
    const best = Math.sqrt((noise * noise) / 4 + (noise * whole) / cost) - noise / 2;
    const count = Math.min(Math.round(best), MOST_TREES, weights.length);
    return choiceOf(lineages[at], weights, Math.max(1, count));
  });
}

/**
 * The logarithm of an unbiased estimate of the lineage's likelihood, from trees at even steps. One
 * of them, picked by its share of the estimate, is written to `picked[at]`.
 */
export function estimate(
  forest: Forest,
  { lineage, cumulative, corrections, count }: TreeChoice,
  random: Random,
  picked: Int32Array,
  at: number,
): number {
  if (cumulative.length === 1) return forest.logLikelihood(lineage, 0);
  const offset = random();
  let total = 0;
  for (let step = 0; step < count; step++) {
    const tree = placeOf(cumulative, (step + offset) / count);
    const log = forest.logLikelihood(lineage, tree) + corrections[tree];
    total = step === 0 ? log : logAdd(total, log);
    if (step === 0 || random() < Math.exp(log - total)) picked[at] = tree;
  }
  return total;
}

function logAdd(one: number, other: number): number {
  return Math.max(one, other) + Math.log(1 + Math.exp(-Math.abs(one - other)));
}
