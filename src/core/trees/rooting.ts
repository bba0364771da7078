import { DataError } from '../errors.ts';
import { listed } from '../wording.ts';
import { childrenOf, leafNames, type FlatTree } from './flat.ts';
import { rootAbove } from './reshape.ts';
import { closestBranch } from './splits.ts';

/** Roots a tree halfway between its two most distant leaves. Negative lengths count as 0. */
export function rootAtMidpoint(tree: FlatTree): FlatTree {
  const { parents } = tree;
  const lengths = tree.lengths.map((length) => (length > 0 ? length : 0));
  const heights = new Float64Array(parents.length);
  const tallest = new Int32Array(parents.length).fill(-1);
  let longest = 0;
  let turn = -1;
  for (let node = parents.length - 1; node > 0; node--) {
    const parent = parents[node];
    const reach = heights[node] + lengths[node];
    const path = tallest[parent] < 0 ? 0 : reach + heights[parent];
    if (path > longest) [longest, turn] = [path, parent];
    if (reach >= heights[parent]) [heights[parent], tallest[parent]] = [reach, node];
  }
  if (turn < 0) return tree;
  let node = tallest[turn];
  while (heights[node] >= longest / 2) node = tallest[node];
  return rootAbove(tree, node, Math.min(1, (longest / 2 - heights[node]) / lengths[node]));
}

/**
 * Roots a tree between the outgroup and the rest. Where no branch parts them exactly, it takes the
 * one with the fewest languages on the wrong side, and warns of those.
 */
export function rootAtOutgroup(
  tree: FlatTree,
  outgroup: readonly string[],
  warn: (message: string) => void = () => {},
): FlatTree {
  checkOutgroup(outgroup, leafNames(tree));
  const { node, missing, extra } = closestBranch(tree, new Set(outgroup));
  if (missing.length + extra.length > 0) {
    const strays = listed([...missing, ...extra]);
    warn(`The outgroup is not one branch of the tree. On the wrong side of the root: ${strays}.`);
  }
  // Where the old root lay on that branch, the two sides still get half of it each.
  const rooted = rootAbove(tree, node);
  const sides = childrenOf(rooted, 0);
  const half = sides.reduce((sum, side) => sum + rooted.lengths[side], 0) / 2;
  return {
    ...rooted,
    lengths: rooted.lengths.map((length, each) => (sides.includes(each) ? half : length)),
  };
}

export function checkOutgroup(outgroup: readonly string[], names: readonly string[]): void {
  const known = new Set(names);
  const unknown = outgroup.filter((name) => !known.has(name));
  if (unknown.length > 0) {
    throw new DataError(
      `The outgroup names ${listed(unknown)}, but the tree has only ${listed(names)}.`,
    );
  }
  if (new Set(outgroup).size === known.size) {
    throw new DataError('The outgroup must leave out at least one language.');
  }
}
