import { missingCounts, pairIndex, type DistanceMatrix } from '../distances/matrix.ts';
import type { Joins } from './joining.ts';
import { preorder } from './flat.ts';

/** A language needs distances to this many in the tree for them to say where it belongs. */
const FEWEST_DISTANCES = 3;
/** Keeps the weight of a distance of 0 finite. */
const SMALLEST_DISTANCE = 1e-3;

/**
 * Parts the languages into a large set with a distance for every pair, and the rest, by taking out
 * whichever lacks the most. The rest come with the best attested first.
 */
export function completeCore(matrix: DistanceMatrix): { core: number[]; rest: number[] } {
  const gaps = missingCounts(matrix);
  const rest: number[] = [];
  for (;;) {
    const worst = gaps.reduce((most, each, language) => (each >= gaps[most] ? language : most), 0);
    if (!(gaps[worst] > 0)) break;
    rest.push(worst);
    gaps[worst] = -1;
    for (let other = 0; other < gaps.length; other++) {
      if (gaps[other] > 0 && Number.isNaN(matrix.values[pairIndex(worst, other)])) gaps[other]--;
    }
  }
  const core = Array.from(gaps.keys()).filter((language) => gaps[language] === 0);
  return { core, rest: rest.reverse() };
}

/**
 * Adds each of `rest` to a tree of `core` where the distances that it has fit best, by least squares
 * weighted with 1 / d². `languages` gives each node's language, or -1. One with too few is left out.
 */
export function placeLanguages(
  joins: Joins,
  { core, rest }: { core: readonly number[]; rest: readonly number[] },
  triangle: Float32Array,
  progress: (share: number) => void,
): Joins & { languages: Int32Array } {
  let size = joins.parents.length;
  const capacity = size + 2 * rest.length;
  const parents = new Int32Array(capacity).fill(-1);
  const lengths = new Float64Array(capacity);
  const languages = new Int32Array(capacity).fill(-1);
  parents.set(joins.parents);
  lengths.set(joins.lengths);
  languages.set(core);
  const distances = new Float64Array(capacity);
  for (const [done, language] of rest.entries()) {
    progress(done / rest.length);
    let known = 0;
    for (let node = 0; node < size; node++) {
      distances[node] = languages[node] < 0 ? NaN : triangle[pairIndex(language, languages[node])];
      if (!Number.isNaN(distances[node])) known++;
    }
    if (known < FEWEST_DISTANCES) continue;
    const { node, height, pendant } = bestPlace({ parents, lengths, root: joins.root }, distances);
    const [fork, leaf] = [size++, size++];
    [parents[fork], lengths[fork]] = [parents[node], lengths[node] - height];
    [parents[node], lengths[node]] = [fork, height];
    [parents[leaf], lengths[leaf], languages[leaf]] = [fork, pendant, language];
  }
  return { parents, lengths, root: joins.root, languages };
}

function bestPlace(
  { parents, lengths, root }: Joins,
  distances: Float64Array,
): { node: number; height: number; pendant: number } {
  const order = preorder(parents, root);
  // Sums of w, w·r and w·r² over some leaves, where r is the distance less the path to a node.
  const weights = new Float64Array(parents.length);
  const firsts = new Float64Array(parents.length);
  const seconds = new Float64Array(parents.length);
  const firstAfter = (node: number): number => firsts[node] - lengths[node] * weights[node];
  const secondAfter = (node: number): number =>
    seconds[node] - lengths[node] * (firsts[node] + firstAfter(node));
  for (let at = order.length - 1; at > 0; at--) {
    const node = order[at];
    if (!Number.isNaN(distances[node])) {
      weights[node] = 1 / Math.max(distances[node], SMALLEST_DISTANCE) ** 2;
      firsts[node] = weights[node] * distances[node];
      seconds[node] = firsts[node] * distances[node];
    }
    weights[parents[node]] += weights[node];
    firsts[parents[node]] += firstAfter(node);
    seconds[parents[node]] += secondAfter(node);
  }
  // On the way down, a node's sums grow from the leaves under it to all of them.
  const all = weights[root];
  let best = { node: -1, height: 0, pendant: 0, error: Infinity };
  for (let at = 1; at < order.length; at++) {
    const node = order[at];
    const [length, below, above] = [lengths[node], weights[node], all - weights[node]];
    const firstAbove = firsts[parents[node]] - firstAfter(node);
    const secondAbove = seconds[parents[node]] - secondAfter(node);
    // With no distance to one side of a branch, nothing could tell where along it to attach.
    if (below > 0 && above > all * 1e-12) {
      const ideal = (firsts[node] / below - firstAbove / above + length) / 2;
      const height = Math.max(0, Math.min(length, ideal));
      const excess = firsts[node] - below * height + firstAbove - above * (length - height);
      const pendant = Math.max(0, excess / all);
      const [down, up] = [pendant + height, pendant + length - height];
      const errorBelow = seconds[node] - down * (2 * firsts[node] - down * below);
      const error = errorBelow + secondAbove - up * (2 * firstAbove - up * above);
      if (error < best.error) best = { node, height, pendant, error };
    }
    firsts[node] += firstAbove - length * above;
    seconds[node] += secondAbove - length * (2 * firstAbove - length * above);
  }
  return best;
}
