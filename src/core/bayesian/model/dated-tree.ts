import { fromLinks, type FlatTree } from '../../trees/flat.ts';
import type { DatedTree } from './analysis.ts';

/** `tips` are the names or the labels of the languages. */
export function flatTreeOf({ parents, ages }: DatedTree, tips: readonly string[]): FlatTree {
  const lengths = parents.map((parent, node) => ages[parent] - ages[node]);
  const names = parents.map((_, node) => tips[node] ?? '');
  return fromLinks({ parents, names, lengths }, parents.length - 1);
}
