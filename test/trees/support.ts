import * as fc from 'fast-check';
import { matrixFrom, type DistanceMatrix } from '../../src/core/distances/matrix.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { randomBelow, randomStream, type Random } from '../../src/core/statistics/random.ts';
import { flatten, fromLinks, leafNames, shapeOf } from '../../src/core/trees/flat.ts';
import type { FlatTree } from '../../src/core/trees/flat.ts';

export const treeOf = (newick: string) => flatten(parseNewick(newick)[0]);
export const namesUpTo = (count: number) => Array.from({ length: count }, (_, at) => `L${at}`);

/** A seeded stream and a number of languages. */
export const cases = (min: number, max: number) =>
  fc
    .tuple(fc.nat(), fc.integer({ min, max }))
    .map(([seed, count]) => ({ seed, count, random: randomStream(seed) }));

/** Each node has from 2 to `widest` children. */
export function randomTree(random: Random, count: number, widest = 2): FlatTree {
  const parents = Array(count).fill(-1);
  const roots = [...parents.keys()];
  while (roots.length > 1) {
    const width = Math.min(roots.length, 2 + randomBelow(random, widest - 1));
    for (let child = 0; child < width; child++) {
      parents[roots.splice(randomBelow(random, roots.length), 1)[0]] = parents.length;
    }
    roots.push(parents.push(-1) - 1);
  }
  const lengths = parents.map((parent) => (parent < 0 ? NaN : 0.05 + random()));
  return fromLinks({ parents, lengths, names: namesUpTo(count) }, roots[0]);
}

export const ladder = (count: number) =>
  treeOf(
    `${'('.repeat(count - 1)}L0:1${namesUpTo(count)
      .slice(1)
      .map((name) => `,${name}:1):1`)
      .join('')};`,
  );

export const randomMatrix = (random: Random, count: number) =>
  matrixFrom(namesUpTo(count), () => 0.3 + random());

/** The nodes whose branches lie between two leaves. */
export function pathBetween(tree: FlatTree, one: string, other: string) {
  let [low, high] = [tree.names.indexOf(one), tree.names.indexOf(other)];
  const path: number[] = [];
  while (low !== high) {
    if (low > high) [low, high] = [high, low];
    path.push(high);
    high = tree.parents[high];
  }
  return path;
}

export const pathLengths = (tree: FlatTree, names: readonly string[]) =>
  matrixFrom(names, (row, column) =>
    pathBetween(tree, names[row], names[column]).reduce((sum, node) => sum + tree.lengths[node], 0),
  );

export const largestDifference = (one: DistanceMatrix, other: DistanceMatrix) =>
  one.values.reduce((most, value, at) => Math.max(most, Math.abs(value - other.values[at])), 0);

/** The side without the first name, of the branch above a node. */
export function splitAt(tree: FlatTree, node: number) {
  const all = leafNames(tree).sort();
  const below = new Set(leafNames(tree, node));
  return all.filter((name) => below.has(name) !== below.has(all[0])).join(' ');
}

/** Those with two leaves or more on each side. */
export function splitsOf(tree: FlatTree) {
  const { leafCounts } = shapeOf(tree);
  const inner = [...leafCounts.keys()].filter(
    (node) => leafCounts[node] > 1 && leafCounts[node] < leafCounts[0] - 1,
  );
  return [...new Set(inner.map((node) => splitAt(tree, node)))].sort();
}
