import { DataError } from '../errors.ts';
import { childrenOf, fromLinks, isLeaf, shapeOf, sumOverLeaves, type FlatTree } from './flat.ts';

/** The tree of some of the leaves. Branches that no longer fork are joined into one. */
export function keepLeaves(tree: FlatTree, keep: (name: string) => boolean): FlatTree {
  const kept = sumOverLeaves(tree, (leaf) => Number(keep(tree.names[leaf])));
  if (kept[0] === 0) throw new DataError('None of these languages is in the tree.');
  const parents = tree.parents.map((parent, node) => (kept[node] > 0 ? parent : -1));
  const lengths = tree.lengths.slice();
  const supports = tree.supports.slice();
  let root = 0;
  for (let node = 1; node < parents.length; node++) {
    const parent = parents[node];
    if (parent < 0 || kept[parent] > kept[node]) continue;
    lengths[node] = parent === root ? lengths[parent] : sumKnown(lengths[node], lengths[parent]);
    if (Number.isNaN(supports[node]) && !isLeaf(tree, node)) supports[node] = supports[parent];
    parents[node] = parents[parent];
    parents[parent] = -1;
    if (parent === root) root = node;
  }
  supports[root] = NaN;
  return fromLinks({ ...tree, parents, lengths, supports }, root);
}

/** Puts the larger of two sisters first, which makes a drawing easier to read. */
export function ladderize(tree: FlatTree): FlatTree {
  const { leafCounts } = shapeOf(tree);
  const bySize = tree.parents.map((_, node) => node);
  bySize.sort((one, other) => leafCounts[other] - leafCounts[one] || one - other);
  return fromLinks(tree, 0, bySize);
}

/**
 * Moves the root onto the branch above `node`, at `share` of the way up. Lengths and supports stay
 * with their branches. Nodes between the old root and the new lose their names and annotations,
 * which were those of clades that no longer exist.
 */
export function rootAbove(tree: FlatTree, node: number, share = 0.5): FlatTree {
  if (node === 0) return tree;
  const root = tree.parents.length;
  const parents = [...tree.parents, -1];
  const lengths = [...tree.lengths, NaN];
  const supports = [...tree.supports, NaN];
  const names = [...tree.names];
  const annotations = tree.annotations?.slice();
  for (let below = node; below > 0; below = tree.parents[below]) {
    const above = tree.parents[below];
    parents[above] = below === node ? root : below;
    lengths[above] = tree.lengths[below] * (below === node ? 1 - share : 1);
    supports[above] = tree.supports[below];
    names[above] = '';
    if (annotations) annotations[above] = undefined;
  }
  parents[node] = root;
  lengths[node] *= share;
  const rerooted = fromLinks({ parents, lengths, supports, names, annotations }, root);
  // An old root with one child would be left as a leaf.
  const hadStem = childrenOf(tree, 0).length === 1;
  return keepLeaves(rerooted, (name) => !hadStem || name !== '');
}

function sumKnown(one: number, other: number): number {
  if (Number.isNaN(one)) return other;
  return Number.isNaN(other) ? one : one + other;
}
