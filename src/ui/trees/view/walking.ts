import { isLeaf, shapeOf } from '../../../core/trees/flat.ts';
import { counted, listed } from '../../../core/wording.ts';
import { leafNames, type FlatTree } from '../../../core/trees/flat.ts';
import type { Layout } from './layout.ts';

/** Where a key leads from a node; undefined for a key that is not for walking. */
export function stepFrom(
  layout: Layout,
  node: number | undefined,
  key: string,
): number | undefined {
  const { tree, tips, collapsed } = layout;
  if (key === 'Home') return tips[0];
  if (key === 'End') return tips.at(-1);
  if (!key.startsWith('Arrow')) return undefined;
  if (node === undefined) return key === 'ArrowDown' ? tips[0] : 0;
  if (key === 'ArrowLeft') return Math.max(0, tree.parents[node]);
  if (key === 'ArrowRight') return isLeaf(tree, node) || collapsed.has(node) ? node : node + 1;
  if (key === 'ArrowUp') return tips.findLast((tip) => tip < node) ?? node;
  return tips.find((tip) => tip >= shapeOf(tree).ends[node]) ?? node;
}

/** What the line under the tree says of a node, and what a screen reader speaks. */
export function describeNode(tree: FlatTree, node: number, value: string): string {
  const names = leafNames(tree, node);
  const [length, support] = [tree.lengths[node], tree.supports[node]];
  return [
    tree.names[node],
    !isLeaf(tree, node) && `${counted(names.length, 'language')}: ${listed(names, 4)}`,
    value,
    !Number.isNaN(length) && `length ${Number(length.toPrecision(3))}`,
    !Number.isNaN(support) && `support ${Math.round(support * 100)}%`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function isSameTree(one: FlatTree, other: FlatTree): boolean {
  return (
    one.names.length === other.names.length &&
    (['parents', 'names', 'lengths', 'supports'] as const).every((field) =>
      one.names.every((_, node) => Object.is(one[field][node], other[field][node])),
    )
  );
}
