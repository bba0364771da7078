import { isLeaf, leafNames, shapeOf, type FlatTree } from '../../../core/trees/flat.ts';
import { counted, listed } from '../../../core/wording.ts';
import { ageIntervals } from './ages.ts';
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
export function describeNode(
  { tree, depths, reaches }: Layout,
  node: number,
  value: string,
): string {
  const names = leafNames(tree, node);
  const [length, support] = [tree.lengths[node], tree.supports[node]];
  const intervals = ageIntervals(tree);
  const rounded = (number: number): number => Number(number.toPrecision(3));
  // Lengths are written to a few digits, so living languages are not exactly level.
  const age = reaches[0] - depths[node] < reaches[0] * 1e-6 ? 0 : reaches[0] - depths[node];
  return [
    tree.names[node],
    !isLeaf(tree, node) && `${counted(names.length, 'language')}: ${listed(names, 4)}`,
    value,
    intervals && `age ${rounded(age)}`,
    intervals?.[node] && `95% from ${intervals[node].map(rounded).join(' to ')}`,
    !Number.isNaN(length) && `length ${rounded(length)}`,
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
