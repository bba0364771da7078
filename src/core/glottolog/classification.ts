// Classifications that the language table holds, whether they came from Glottolog or with the data.
import { DataError } from '../errors.ts';
import { fromLinks, type FlatTree } from '../trees/flat.ts';
import { keepLeaves } from '../trees/reshape.ts';
import { findColumn, type Table } from '../wordlist/table.ts';
import { factsOf } from '../wordlist/wordlist.ts';

export const GLOTTOLOG_PATH = 'GLOTTOLOG_PATH';
export const PATH_STEP = ' > ';

/** The best first. Each is a column of paths from the family down, or several of one level each. */
export const CLASSIFICATIONS = {
  glottolog: { title: 'Glottolog', columns: [GLOTTOLOG_PATH] },
  data: { title: 'The classification in the data', columns: ['CLASSIFICATION'] },
  clades: { title: 'The clades in the data', columns: ['CLADE'] },
  ethnologue: { title: 'Ethnologue, as in the data', columns: ['ETHNOLOGUE'] },
  groups: { title: 'Families and subgroups', columns: ['FAMILY', 'GENUS', 'SUBGROUP'] },
} as const;

export type Classification = keyof typeof CLASSIFICATIONS;

/** Those that classify at least one of the languages. */
export function classificationsIn(names: readonly string[], languages: Table): Classification[] {
  return (Object.keys(CLASSIFICATIONS) as Classification[]).filter((classification) => {
    const pathOf = pathsIn(languages, classification);
    return names.some((name) => pathOf(name).length > 0);
  });
}

/** A language's groups, the largest first. */
export function pathsIn(
  languages: Table,
  classification: Classification,
): (name: string) => string[] {
  const facts = CLASSIFICATIONS[classification].columns
    .filter((column) => findColumn(languages, column))
    .map((column) => factsOf(languages, column));
  const steps = (cell: string): string[] => {
    if (classification === 'groups') return [cell];
    return cell.split(classification === 'glottolog' || cell.includes('>') ? '>' : /[,;]/);
  };
  return (name) =>
    facts
      .flatMap((fact) => steps(fact(name)))
      .map((group) => group.trim())
      .filter(Boolean);
}

/** The classified languages as a tree without lengths. Unrelated families meet at the root. */
export function classificationTree(
  names: readonly string[],
  languages: Table,
  classification: Classification | undefined = classificationsIn(names, languages)[0],
): FlatTree {
  const pathOf = classification ? pathsIn(languages, classification) : () => [];
  const parents = [-1];
  const labels = [''];
  const groups = new Map<string, number>();
  const add = (label: string, parent: number): number => {
    labels.push(label);
    return parents.push(parent) - 1;
  };
  for (const name of names) {
    let node = 0;
    for (const group of pathOf(name)) {
      const key = `${node} ${group}`;
      if (!groups.has(key)) groups.set(key, add(group, node));
      node = groups.get(key) as number;
    }
    if (node > 0) add(name, node);
  }
  if (parents.length === 1) {
    throw new DataError(
      'The data classifies none of these languages. Match them to Glottolog first.',
    );
  }
  // A group with the same members as the one above it goes by that one's better-known name.
  const childCounts = new Int32Array(parents.length);
  for (const parent of parents.slice(1)) childCounts[parent]++;
  parents.forEach((parent, node) => {
    if (parent > 0 && childCounts[parent] === 1 && childCounts[node] > 0)
      labels[node] = labels[parent];
  });
  return keepLeaves(fromLinks({ parents, names: labels }, 0), () => true);
}
