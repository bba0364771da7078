import { groupCells } from '../../wordlist/grouping.ts';
import { tableFromRows } from '../../wordlist/table.ts';
import { createWordlist, type Wordlist } from '../../wordlist/wordlist.ts';
import type { StateMatrix } from './read-matrix.ts';

/** What a NEXUS file says of its characters, which it numbers from 1. */
export interface Characters {
  readonly labels: Map<number, string>;
  /** Each set's name, and its ranges as written. */
  readonly charsets: [name: string, ranges: string][];
}

/** A feature table with a row for each known state. `CHARSET` tells which features belong together. */
export function featuresFrom(name: string, matrix: StateMatrix, characters: Characters): Wordlist {
  const [{ length: width } = []] = matrix.values();
  const wanted = Array.from(
    { length: width },
    (_, at) => characters.labels.get(at + 1) || `${at + 1}`,
  );
  const { codes, rowsOf } = groupCells(wanted);
  const features = wanted.map((label, at) =>
    rowsOf(codes[at]).length > 1 ? `${label} (${at + 1})` : label,
  );
  const [languages, concepts, values, notes]: string[][] = [[], [], [], []];
  for (const [language, states] of matrix) {
    for (const [at, cell] of states.entries()) {
      const isUncertain = cell.startsWith('{');
      for (const value of isUncertain ? '?' : cell) {
        languages.push(language);
        concepts.push(features[at]);
        values.push(value);
        notes.push(isUncertain ? `One of ${cell}` : '');
      }
    }
  }
  const hasNotes = notes.some(Boolean);
  const columns = [
    { name: 'ID', cells: values.map((_, row) => String(row + 1)) },
    { name: 'DOCULECT', cells: languages },
    { name: 'FEATURE', cells: concepts },
    { name: 'VALUE', cells: values },
    ...(hasNotes ? [{ name: 'NOTE', cells: notes }] : []),
  ];
  const charsets = charsetOfEach(characters.charsets, width);
  return createWordlist({
    name,
    kind: 'features',
    forms: { size: values.length, columns },
    roles: {
      id: 'ID',
      language: 'DOCULECT',
      concept: 'FEATURE',
      form: 'VALUE',
      ...(hasNotes && { comment: 'NOTE' }),
    },
    languages: tableFromRows(
      ['NAME'],
      Array.from(matrix.keys(), (language) => [language]),
    ),
    concepts: tableFromRows(
      ['NAME', 'CHARSET'],
      features.map((feature, at) => [feature, charsets[at]]),
    ),
  });
}

/** A character that is in several sets goes with the smallest. */
function charsetOfEach(charsets: Characters['charsets'], width: number): string[] {
  const names = Array<string>(width).fill('');
  const sizes = new Float64Array(width).fill(Infinity);
  for (const [name, ranges] of charsets) {
    const members: number[] = [];
    for (const [, from, to = from, step = '1'] of ranges.matchAll(
      /(\d+)(?: ?- ?(\d+|\.))?(?: ?\\ ?([1-9]\d*))?/g,
    )) {
      const last = to === '.' ? width : Math.min(Number(to), width);
      for (let at = Math.max(1, Number(from)); at <= last; at += Number(step)) members.push(at - 1);
    }
    for (const at of members)
      if (members.length < sizes[at]) [names[at], sizes[at]] = [name, members.length];
  }
  return names;
}
