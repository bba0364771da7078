// What the features were at the inner nodes of a tree, and one way in which they may have changed.
import { DataError } from '../errors.ts';
import { relativeWeights } from '../statistics/psis.ts';
import { randomStream, type Random } from '../statistics/random.ts';
import { largest, sum } from '../statistics/summary.ts';
import type { FlatTree } from '../trees/flat.ts';
import { BELIEF, BELOW, Forest, RECORD, type Lineage } from './forest.ts';
import { CHANGES, RATE_COUNTS, STATES, type Model } from './models.ts';
import { resampled } from './resample.ts';
import { treeAt, treeCount } from './samples.ts';
import { drawState } from './simulate.ts';

/** A branch is in `state` from this share of its length on. */
export interface Stretch {
  readonly from: number;
  readonly state: number;
}

export interface Ancestors {
  readonly tree: FlatTree;
  /** Its place in the lineage's sample, from 0, and its posterior probability. */
  readonly index: number;
  readonly probability: number;
  /** For each node, the probability of each state, over the posterior of the rates. */
  readonly chances: readonly (readonly number[])[];
  /** A stochastic character map (Huelsenbeck et al. 2003): for each node, the branch above it. */
  readonly history: readonly (readonly Stretch[])[];
}

export interface AncestorOptions {
  /** By default the most probable. */
  readonly tree?: number;
  /** Another seed draws another history. */
  readonly seed?: number;
}

const MOST_RATES = 100;
const MOST_CHANGES = 100_000;

/** `draws` are sets of rates from the posterior, one after another. */
export function ancestorsIn(
  lineage: Lineage,
  features: Model['features'],
  draws: ArrayLike<number>,
  { tree: asked, seed = 1 }: AncestorOptions = {},
): Ancestors {
  const forest = new Forest([lineage]);
  const all = draws.length / RATE_COUNTS[features];
  const used = Math.min(all, MOST_RATES);
  const setRates = (at: number): void =>
    forest.setRates(features, draws, Math.floor((at * all) / used));
  const treeChances = Array.from({ length: used }, (_, at) => {
    setRates(at);
    return shares(relativeWeights(forest.logLikelihoods(0)));
  });
  const probabilities = treeChances[0].map(
    (_, tree) => sum(treeChances.map((each) => each[tree])) / used,
  );
  const index = Math.min(
    asked ?? probabilities.indexOf(largest(probabilities)),
    treeCount(lineage) - 1,
  );
  // Given one tree, the rates that suit it count for more.
  const weights = shares(Float64Array.from(treeChances, (each) => each[index] + Number.MIN_VALUE));

  const { tree, nodes } = treeAt(lineage, index);
  const inner = lineage.tips.length - 1;
  const vector = (node: number, place: number): Float64Array =>
    forest.records.subarray(nodes[node] * RECORD + place).subarray(0, 4);
  const chances = nodes.map(() => [0, 0, 0, 0]);
  for (const [at, weight] of weights.entries()) {
    setRates(at);
    forest.condition(0, index);
    for (const node of nodes.keys()) {
      const belief = shares(vector(node, nodes[node] < inner ? BELIEF : BELOW));
      for (const state of STATES) chances[node][state] += weight * belief[state];
    }
  }

  const random = randomStream(seed, index);
  setRates(resampled(weights, 1, random)[0]);
  if (largest(forest.rates) * sum(tree.lengths.subarray(1)) > MOST_CHANGES) {
    throw new DataError(
      `The rates are too high to draw the changes in ${lineage.name}. Lower the prior median.`,
    );
  }
  forest.condition(0, index);
  const states = [drawFrom(vector(0, inner > 0 ? BELIEF : BELOW), random)];
  const history = [[{ from: 0, state: states[0] }]];
  for (let node = 1; node < nodes.length; node++) {
    const start = states[tree.parents[node]];
    const step = (end: number): number => forest.records[nodes[node] * RECORD + 4 * end + start];
    states[node] = drawFrom(
      vector(node, BELOW).map((below, end) => below * step(end)),
      random,
    );
    history.push(
      pathBetween(
        forest.rates,
        start,
        states[node],
        tree.lengths[node],
        step(states[node]),
        random,
      ),
    );
  }
  return { tree, index, probability: probabilities[index], chances, history };
}

/** By uniformization (Hobolth and Stone 2009). `chance` is that of `end` after `start`. */
function pathBetween(
  rates: Float64Array,
  start: number,
  end: number,
  length: number,
  chance: number,
  random: Random,
): Stretch[] {
  const leaving = STATES.map((state) => rates[2 * state] + rates[2 * state + 1]);
  const pace = largest(leaving);
  const jump = STATES.map((from) =>
    Float64Array.from(STATES, (to) => (from === to ? 1 - leaving[from] / pace : 0)),
  );
  for (const [change, [from, to]] of CHANGES.entries()) jump[from][to] = rates[change] / pace;

  // For each number of jumps, the chance of reaching `end` from each state.
  const reach = [Float64Array.from(STATES, (state) => Number(state === end))];
  const expected = pace * length;
  let logPoisson = -expected;
  let left = random() * chance;
  while (
    (left -= Math.exp(logPoisson) * reach[reach.length - 1][start]) > 0 &&
    reach.length < 2 * expected + 50
  ) {
    const last = reach[reach.length - 1];
    logPoisson += Math.log(expected / reach.length);
    reach.push(last.map((_, from) => sum(jump[from].map((each, to) => each * last[to]))));
  }
  const path = [{ from: 0, state: start }];
  for (const [at, from] of Float64Array.from({ length: reach.length - 1 }, random)
    .sort()
    .entries()) {
    const before = path[path.length - 1].state;
    const state = drawFrom(
      jump[before].map((each, to) => each * reach[reach.length - 2 - at][to]),
      random,
    );
    if (state !== before) path.push({ from, state });
  }
  return path;
}

function shares(weights: Float64Array): Float64Array {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function drawFrom(weights: Float64Array, random: Random): number {
  return drawState(weights, 0, 1, random() * sum(weights));
}
