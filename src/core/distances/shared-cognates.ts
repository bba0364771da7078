import type { RunContext } from '../run/context.ts';
import { cognateColumn, judgementsOf, UNJUDGED } from '../wordlist/judgements.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { BandPool, type Band, type Pooling } from './pooling.ts';
import type { Selection } from './selection.ts';

/** The classes that forms fall in: cognate sets, or the values of a feature. */
export interface Classes {
  /** Empty for a form that is missing data. */
  readonly of: (row: number) => readonly number[];
  /** Whether a form's classes belong to its morphemes. Otherwise they are alternatives. */
  readonly partial: boolean;
}

const PARTIAL_COLUMN = /cogids|crossids|partial/i;
const MISSING = -1;

export function classesOf(wordlist: Wordlist, asked?: string): Classes {
  const column = cognateColumn(wordlist, asked);
  if (wordlist.kind === 'features' && column === undefined) {
    const { labels, codes } = groupCells(cellsIn(wordlist, wordlist.roles.form ? 'form' : 'value'));
    const states = labels.map((label, code) => (/^\s*\??\s*$/.test(label) ? [] : [code]));
    return { of: (row) => states[codes[row]], partial: false };
  }
  const { setsOf } = judgementsOf(wordlist, column);
  return {
    of: (row) =>
      setsOf(row).length < 2 ? setsOf(row) : [...new Set(setsOf(row))].filter(isJudged),
    partial: column === wordlist.roles.partial || PARTIAL_COLUMN.test(column ?? ''),
  };
}

/** From 0 to 1: the share of the longer word's judged morphemes that both words have. */
export function overlap(
  first: readonly number[],
  second: readonly number[],
  partial: boolean,
): number {
  let common = 0;
  for (const set of first) if (second.includes(set)) common++;
  return partial ? common / Math.max(first.length, second.length) : Math.min(common, 1);
}

/** A concept's value is 1 minus the overlap of the closest synonyms. */
export function sharedCognates(
  selection: Selection,
  classes: Classes,
  pooling: Pooling,
  context: RunContext,
): Band {
  const size = selection.names.length;
  const { conceptCount } = pooling;
  const concepts = selection.concepts.map((_, concept) => entriesOf(selection, classes, concept));
  // Language by language, so that the loop over all pairs reads memory in order.
  const entryOf = Int32Array.from(
    { length: size * conceptCount },
    (_, cell) => concepts[cell % conceptCount].entryOf[Math.floor(cell / conceptCount)],
  );
  const offsets = new Int32Array(conceptCount + 1);
  concepts.forEach(({ entries }, concept) => {
    offsets[concept + 1] = offsets[concept] + entries.length + 1;
  });
  const slots = entryOf.map((entry, cell) => offsets[cell % conceptCount] + 1 + entry);
  const against = new Float32Array(offsets[conceptCount]);
  const values = new Float32Array(size * conceptCount);
  const band = new BandPool(pooling, 0, size);
  for (let row = 1; row < size; row++) {
    context.progress((row / size) ** 2, 'Counting shared cognates');
    concepts.forEach(({ entries, havingSet }, concept) => {
      const own = entryOf[row * conceptCount + concept];
      const start = offsets[concept] + 1;
      against.fill(own === MISSING ? -1 : 1, start, offsets[concept + 1]);
      against[start - 1] = -1;
      for (const word of entries[own] ?? []) {
        for (const entry of word.flatMap((set) => havingSet.get(set) ?? [])) {
          for (const other of entries[entry]) {
            const value = 1 - overlap(word, other, classes.partial);
            against[start + entry] = Math.min(against[start + entry], value);
          }
        }
      }
    });
    for (let cell = 0; cell < row * conceptCount; cell++) values[cell] = against[slots[cell]];
    band.add(row, 0, row, values);
  }
  return band;
}

/** An entry is the classes of each of a language's synonyms. Languages that agree share one. */
interface Entries {
  readonly entries: (readonly number[])[][];
  readonly entryOf: Int32Array;
  readonly havingSet: Map<number, number[]>;
}

function entriesOf(selection: Selection, classes: Classes, concept: number): Entries {
  const { names, concepts, starts, rows } = selection;
  const entries: Entries['entries'] = [];
  const havingSet: Entries['havingSet'] = new Map();
  const known = new Map<string | number, number>();
  const entryOf = Int32Array.from(names, (_, language) => {
    const cell = language * concepts.length + concept;
    const words = [];
    for (let at = starts[cell]; at < starts[cell + 1]; at++) words.push(classes.of(rows[at]));
    if (words.length === 0) return MISSING;
    const key = words.length === 1 && words[0].length === 1 ? words[0][0] : words.join(';');
    if (!known.has(key)) {
      for (const set of new Set(words.flat())) {
        if (!havingSet.get(set)?.push(entries.length)) havingSet.set(set, [entries.length]);
      }
      known.set(key, entries.push(words) - 1);
    }
    return known.get(key) as number;
  });
  return { entries, entryOf, havingSet };
}

function isJudged(set: number): boolean {
  return set !== UNJUDGED;
}
