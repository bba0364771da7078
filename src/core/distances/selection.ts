import type * as z from 'zod';
import { DataError } from '../errors.ts';
import { ASJP_CONCEPTS } from '../formats/asjp.ts';
import { counted, listed } from '../wording.ts';
import { isLoan, judgementsOf } from '../wordlist/judgements.ts';
import { foldName } from '../wordlist/names.ts';
import { cellsOf } from '../wordlist/table.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import type { DistanceInputs, selectionOptions } from './options.ts';

/** The forms that take part, in a grid of languages by concepts. */
export interface Selection {
  readonly names: readonly string[];
  readonly concepts: readonly string[];
  /** Cell `language * concepts.length + concept` holds `rows` from its start to the next cell's. */
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly minShared: number;
}

export type SelectionSettings = z.output<typeof selectionOptions> &
  Pick<DistanceInputs, 'languages'> & { readonly cognates?: string };

/** The 40 most stable concepts (Holman et al. 2008), by their numbers in ASJP. */
const STANDARD_CONCEPTS = [
  1, 2, 3, 11, 12, 18, 19, 21, 22, 23, 25, 28, 30, 31, 34, 39, 40, 41, 43, 44, 47, 48, 51, 53, 54,
  57, 58, 61, 66, 72, 74, 75, 77, 82, 85, 86, 92, 95, 96, 100,
].map((number) => ASJP_CONCEPTS[number - 1]);

/** The matrix of this many languages takes 1.8 GB. */
export const MAX_LANGUAGES = 30_000;
const MAX_CELLS = 100_000_000;
const AMPLE_CONCEPTS = 10;

/** `usable` is asked only of forms that are otherwise selected. */
export function selectForms(
  wordlist: Wordlist,
  settings: SelectionSettings,
  usable: (row: number) => boolean,
): Selection {
  const [languages, meanings] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const names = settings.languages ? matchNames(settings.languages, wordlist) : languages.labels;
  const concepts =
    settings.concepts === 'usual' && isAsjpList(wordlist) ? STANDARD_CONCEPTS : meanings.labels;
  if (names.length > MAX_LANGUAGES || names.length * concepts.length > MAX_CELLS) {
    throw new DataError(
      `${counted(names.length, 'language')} by ${counted(concepts.length, 'concept')} are too many for a distance matrix. Select fewer languages.`,
    );
  }
  const languageAt = positionsIn(names, languages.labels);
  const conceptAt = positionsIn(concepts, meanings.labels);
  const borrowed = settings.excludeLoans ? loanTest(wordlist, settings.cognates) : undefined;

  const cells = new Int32Array(wordlist.forms.size).fill(-1);
  const starts = new Int32Array(names.length * concepts.length + 1);
  for (let row = 0; row < cells.length; row++) {
    const language = languageAt[languages.codes[row]];
    const concept = conceptAt[meanings.codes[row]];
    if (language < 0 || concept < 0 || borrowed?.(row) || !usable(row)) continue;
    cells[row] = language * concepts.length + concept;
    starts[cells[row] + 1]++;
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const next = starts.slice();
  const rows = new Int32Array(starts[starts.length - 1]);
  for (let row = 0; row < cells.length; row++) if (cells[row] >= 0) rows[next[cells[row]]++] = row;

  const minShared = settings.minShared ?? Math.min(AMPLE_CONCEPTS, Math.ceil(concepts.length / 4));
  return { names, concepts, starts, rows, minShared };
}

/** A list in ASJP code that has none but ASJP's concepts, and most of the standard ones. */
function isAsjpList(wordlist: Wordlist): boolean {
  const { labels } = conceptsOf(wordlist);
  return (
    wordlist.roles.asjp !== undefined &&
    labels.every((label) => ASJP_CONCEPTS.includes(label)) &&
    STANDARD_CONCEPTS.filter((label) => labels.includes(label)).length >
      STANDARD_CONCEPTS.length / 2
  );
}

function positionsIn(chosen: readonly string[], labels: readonly string[]): Int32Array {
  const positions = new Map(chosen.map((label, position) => [label, position]));
  return Int32Array.from(labels, (label) => positions.get(label) ?? -1);
}

/** A name may differ in letter case, or have spaces for underscores, if only one language fits. */
function matchNames(asked: readonly string[], wordlist: Wordlist): string[] {
  const { labels, codeOf } = languagesOf(wordlist);
  // A list without a single word is still a language of the file.
  const wordless = cellsOf(wordlist.languages, 'NAME').filter((name) => codeOf(name) < 0);
  const known = new Set([...labels, ...wordless]);
  let loose: Map<string, string[]> | undefined;
  const unknown: string[] = [];
  const names = asked.map((name) => {
    if (known.has(name)) return name;
    loose ??= byLooseName(known);
    const fitting = loose.get(foldName(name)) ?? [];
    if (fitting.length > 1) throw new DataError(`${name} could be any of ${listed(fitting)}.`);
    if (fitting.length === 0) unknown.push(name);
    return fitting[0];
  });
  if (unknown.length > 0) throw new DataError(`The data has no language named ${listed(unknown)}.`);
  return [...new Set(names)];
}

function byLooseName(names: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    groups.set(foldName(name), [...(groups.get(foldName(name)) ?? []), name]);
  }
  return groups;
}

/** A loan has a negative cognate set, or says so in a column `LOAN`. */
function loanTest(wordlist: Wordlist, column?: string): (row: number) => boolean {
  const { labels, main } = judgementsOf(wordlist, column);
  const marks = cellsOf(wordlist.forms, 'LOAN');
  return (row) => /^\s*(true|yes|1)\s*$/i.test(marks[row]) || isLoan(labels[main[row]] ?? '');
}
