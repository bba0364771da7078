// A branch splits the leaves in two, wherever the root is.
import { leafNames, shapeOf, sumOverLeaves, type FlatTree } from './flat.ts';
import { rootAbove } from './reshape.ts';

/**
 * For each node of `tree`, 1 if `other`, which has the same leaves, has the split of its branch
 * (Day 1985). Branches of `other` within `negligible` of length 0 do not count.
 */
export function sharedSplits(tree: FlatTree, other: FlatTree, negligible = -1): Uint8Array {
  const names = leafNames(tree);
  const ranks = new Map(names.map((name, rank) => [name, rank]));
  // Numbered like this, the side of a split of `tree` without leaf 0 is a run of numbers.
  const keyOf = (first: number, count: number): number => first * names.length + count;
  const start = shapeOf(other).leaves.find((leaf) => other.names[leaf] === names[0]);
  const hung = rootAbove(other, start as number);
  const lowest = Int32Array.from(hung.names, () => names.length);
  const highest = new Int32Array(lowest.length);
  const { leaves, leafCounts: sizes } = shapeOf(hung);
  for (const leaf of leaves) lowest[leaf] = highest[leaf] = ranks.get(hung.names[leaf]) as number;
  const runs = new Set<number>();
  for (let node = lowest.length - 1; node > 0; node--) {
    const parent = hung.parents[node];
    lowest[parent] = Math.min(lowest[parent], lowest[node]);
    highest[parent] = Math.max(highest[parent], highest[node]);
    const isTrivial = sizes[node] === 1 || sizes[node] === names.length - 1;
    if (!isTrivial && Math.abs(hung.lengths[node]) <= negligible) continue;
    if (highest[node] - lowest[node] + 1 === sizes[node])
      runs.add(keyOf(lowest[node], sizes[node]));
  }
  const { firstLeaves, leafCounts } = shapeOf(tree);
  return Uint8Array.from(leafCounts, (count, node) => {
    const first = firstLeaves[node];
    return Number(runs.has(first > 0 ? keyOf(first, count) : keyOf(count, names.length - count)));
  });
}

export interface ClosestBranch {
  /** The node below the branch. */
  readonly node: number;
  /** Members of the group that lie on the other side. */
  readonly missing: string[];
  /** Other leaves that lie on the group's side. */
  readonly extra: string[];
}

/** The branch that comes closest to parting a group of leaves from all others. */
export function closestBranch(tree: FlatTree, group: ReadonlySet<string>): ClosestBranch {
  const { leafCounts } = shapeOf(tree);
  const members = sumOverLeaves(tree, (leaf) => Number(group.has(tree.names[leaf])));
  let best = { node: 0, strays: Infinity, isBelow: true };
  for (let node = 1; node < members.length; node++) {
    const ifBelow = members[0] + leafCounts[node] - 2 * members[node];
    const strays = Math.min(ifBelow, leafCounts[0] - ifBelow);
    if (strays < best.strays) best = { node, strays, isBelow: strays === ifBelow };
  }
  const below = new Set(leafNames(tree, best.node));
  const isOnSide = (name: string): boolean => below.has(name) === best.isBelow;
  const side = best.isBelow ? [...below] : leafNames(tree).filter(isOnSide);
  return {
    node: best.node,
    missing: [...group].filter((name) => !isOnSide(name)),
    extra: side.filter((name) => !group.has(name)),
  };
}
