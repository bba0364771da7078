// The chance of each language's state given its relatives, for all tips in one pass over a tree.
import { relativeWeights } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
import { thinned, type Fit } from './fit.ts';
import { BELIEF, RECORD } from './forest.ts';
import { placeOf } from './resample.ts';
import { treeCount } from './samples.ts';
import { choiceOf, type TreeChoice } from './tree-choice.ts';

const TRIALS = 2;
/** Of the trees drawn, the shares that suit the whole lineage, any one tip, and any rates. */
const [FITTED, NEEDED, EVEN] = [0.2, 0.65, 0.15];

/** A tree that is unlikely given all languages may be the best without one, so it is drawn too. */
export function choiceForTips(fit: Fit, member: number): TreeChoice {
  const { forest, features } = fit.problem;
  const { lineage, chances } = fit.choices[member];
  const { states } = forest.lineages[lineage];
  const trees = treeCount(forest.lineages[lineage]);
  const logs = new Float64Array(trees);
  const without = new Float64Array(states.length * trees);
  const needs = new Float64Array(trees);
  for (const visit of thinned(fit, TRIALS)) {
    forest.setRates(features, fit.rates, visit);
    for (let tree = 0; tree < trees; tree++) {
      logs[tree] = forest.condition(lineage, tree);
      for (let tip = 0; tip < states.length; tip++) {
        without[tip * trees + tree] = 1 / forest.records[beliefIn(states, tip)];
      }
    }
    const likelihoods = relativeWeights(logs);
    for (let start = 0; start < without.length; start += trees) {
      let total = 0;
      for (let tree = 0; tree < trees; tree++) total += without[start + tree] *= likelihoods[tree];
      for (let tree = 0; tree < trees; tree++) {
        if (without[start + tree] > needs[tree] * total)
          needs[tree] = without[start + tree] / total;
      }
    }
  }
  const needed = sum(needs);
  const mixed = chances.map(
    (chance, tree) => FITTED * chance + (NEEDED * needs[tree]) / needed + EVEN / trees,
  );
  return choiceOf(lineage, mixed, 1);
}

/**
 * For each tip and each of some draws from the posterior, the chance of the tip's state given the
 * other tips. Each draw brings its own tree and gets a second from `choice`. Weighing the two
 * against each other adds no bias (Andrieu, Doucet and Holenstein 2010), and tames a rare tree.
 */
export function predictTips(
  fit: Fit,
  member: number,
  { lineage, cumulative, corrections }: TreeChoice,
  draws: Int32Array,
  random: Random,
): Float64Array {
  const { forest, features } = fit.problem;
  const { records } = forest;
  const { states } = forest.lineages[lineage];
  const count = draws.length;
  const chances = new Float64Array(states.length * count);
  const first = new Float64Array(states.length);
  for (let at = 0; at < count; at++) {
    forest.setRates(features, fit.rates, draws[at]);
    const own = fit.trees[draws[at] * fit.choices.length + member];
    const ownLog = forest.condition(lineage, own) + corrections[own];
    for (let tip = 0; tip < states.length; tip++) first[tip] = records[beliefIn(states, tip)];
    const other = placeOf(cumulative, random());
    const otherLog = other === own ? ownLog : forest.condition(lineage, other) + corrections[other];
    const share = 1 / (1 + Math.exp(ownLog - otherLog));
    for (let tip = 0; tip < states.length; tip++) {
      chances[tip * count + at] =
        1 / ((1 - share) / first[tip] + share / records[beliefIn(states, tip)]);
    }
  }
  return chances;
}

function beliefIn(states: Uint8Array, tip: number): number {
  return (states.length - 1 + tip) * RECORD + BELIEF + states[tip];
}
