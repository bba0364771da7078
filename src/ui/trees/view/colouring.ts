import { rollups } from 'd3';
import { isLeaf, type FlatTree } from '../../../core/trees/flat.ts';
import { seriesColour } from '../../components/series.ts';

/** A value, such as the family, for each language that has one. */
export type LanguageValues = ReadonlyMap<string, string>;

export interface Colouring {
  /** The value that all leaves under each node share, or ''. */
  readonly values: readonly string[];
  readonly colourOf: (value: string) => string | undefined;
}

/** The commonest value comes first, so that the colours stay when a tree is re-rooted. */
export function coloursFor(
  names: readonly string[],
  values: LanguageValues | undefined,
): Colouring['colourOf'] {
  const counts = rollups(
    names.map((name) => values?.get(name) ?? '').filter(Boolean),
    (members) => members.length,
    (value) => value,
  );
  counts.sort(([one, many], [other, more]) => more - many || (one < other ? -1 : 1));
  const colours = new Map(counts.map(([value], rank) => [value, seriesColour(rank)]));
  return (value) => colours.get(value);
}

export function colourTree(tree: FlatTree, byLanguage: LanguageValues | undefined): Colouring {
  const values: (string | undefined)[] = tree.names.map((name, node) =>
    isLeaf(tree, node) ? (byLanguage?.get(name) ?? '') : undefined,
  );
  for (let node = values.length - 1; node > 0; node--) {
    const parent = tree.parents[node];
    values[parent] = (values[parent] ?? values[node]) === values[node] ? values[node] : '';
  }
  const leaves = tree.names.filter((_, node) => isLeaf(tree, node));
  return { values: values as string[], colourOf: coloursFor(leaves, byLanguage) };
}

/** The largest clades whose leaves all have one value. */
export function uniformClades(tree: FlatTree, { values }: Colouring): number[] {
  return [...values.keys()].filter(
    (node) => node > 0 && values[node] && !values[tree.parents[node]] && !isLeaf(tree, node),
  );
}
