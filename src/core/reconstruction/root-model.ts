import { CLASSES, GAP } from './alphabet.ts';
import type { Family } from './family.ts';
import { wordAt, type Chances, type Grid } from './grid.ts';
import { SETTINGS } from './settings.ts';

/** How much a word of one subgroup says of the root's words. */
const SUBGROUP_WEIGHT = 0.2;

/** The chance of `y` after `x` in the root's words, at `x * size + y`. The gap is the word's edge. */
export type RootModel = Float64Array;

/** From the roots as they stand. Without markedness, a sound is as likely after any other. */
export function fitRoot(grids: readonly Grid[], family: Family, markedness: boolean): RootModel {
  const { size, classes, shares } = family.alphabet;
  const pairs = new Float64Array(size * size);
  const classPairs = new Float64Array(CLASSES * CLASSES).fill(1);
  const singles = shares.map((share) => 20 * share + 0.05);
  for (const grid of grids) {
    const weight = grid.ancestor === 0 || grid.fixed ? 1 : SUBGROUP_WEIGHT;
    let last = GAP;
    for (const sound of [...wordAt(grid, 0), GAP]) {
      pairs[last * size + sound] += weight;
      classPairs[classes[last] * CLASSES + classes[sound]] += weight;
      singles[sound] += weight;
      if (markedness) last = sound;
    }
  }
  singles.fill(0, family.lastRootSound + 1);
  const classTotals = new Float64Array(CLASSES).fill(1e-9);
  singles.forEach((count, sound) => (classTotals[classes[sound]] += count));
  for (let last = 0; last < size; last++) {
    const row = pairs.subarray(last * size, (last + 1) * size);
    if (last > GAP && !markedness) {
      row.set(pairs.subarray(0, size));
      continue;
    }
    const next = classPairs.subarray(classes[last] * CLASSES, (classes[last] + 1) * CLASSES);
    const weight = SETTINGS.rootPrior / next.reduce((sum, count) => sum + count);
    singles.forEach((count, sound) => {
      row[sound] += (weight * next[classes[sound]] * count) / classTotals[classes[sound]];
    });
    normalize(row.fill(0, family.lastRootSound + 1));
  }
  return pairs;
}

/**
 * The root's chances in each column, from the likelihood of each state there. All words that the
 * columns can spell are summed over, by a chain whose state is the last sound so far.
 */
export function rootChances(
  { states, starts, width }: Grid,
  likelihoods: Float64Array,
  model: RootModel,
): Chances {
  const size = Math.sqrt(model.length);
  const count = states.length;
  // The chain's state is an index into `states`; the first gap stands for the start of the word.
  const ahead = new Float64Array(count);
  const before: Float64Array[] = [];
  ahead[0] = 1;
  for (let column = 0; column < width; column++) {
    const first = starts[column];
    before.push(ahead.slice(0, Math.max(1, first)));
    for (let state = first + 1; state < starts[column + 1]; state++) {
      let sum = 0;
      for (let last = 0; last < before[column].length; last++) {
        sum += ahead[last] * model[states[last] * size + states[state]];
      }
      ahead[state] = sum * likelihoods[state];
    }
    for (let last = 0; last < before[column].length; last++) ahead[last] *= likelihoods[first];
    normalize(ahead);
  }
  const behind = Float64Array.from(states, (sound) => model[sound * size + GAP]);
  const chances = new Float64Array(count);
  for (let column = width - 1; column >= 0; column--) {
    const first = starts[column];
    for (let last = 0; last < before[column].length; last++) {
      const reached = before[column][last];
      let sum = likelihoods[first] * behind[last];
      chances[first] += reached * sum;
      for (let state = first + 1; state < starts[column + 1]; state++) {
        const onward =
          model[states[last] * size + states[state]] * likelihoods[state] * behind[state];
        chances[state] += reached * onward;
        sum += onward;
      }
      behind[last] = sum;
    }
    normalize(behind.subarray(0, before[column].length));
    normalize(chances.subarray(first, starts[column + 1]));
  }
  return chances;
}

export function normalize(weights: Float64Array | Float32Array): void {
  let total = 0;
  for (let at = 0; at < weights.length; at++) total += weights[at];
  for (let at = 0; at < weights.length; at++) weights[at] /= total;
}
