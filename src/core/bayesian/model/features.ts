// What the languages show for each meaning or feature, before any model codes it.
import * as z from 'zod';
import { cognatesOption } from '../../run/options.ts';
import { isLoan, judgementsOf, UNJUDGED, withoutLoanSign } from '../../wordlist/judgements.ts';
import { loanMarks } from '../../wordlist/loans.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';

export const codingOptions = z.strictObject({
  cognates: cognatesOption,
  loans: z
    .enum(['separate', 'unique', 'cognate', 'missing', 'absent'])
    .default('separate')
    .meta({
      title: 'Loans',
      description: 'How loans are coded. Unjudged words are always unknown',
      labels: {
        separate: 'A set apart from their source',
        unique: 'Each a set of its own',
        cognate: 'As if inherited',
        missing: 'Missing data',
        absent: 'Absence of every set',
      },
    }),
});

export type CodingOptions = z.input<typeof codingOptions>;
export type LoanCoding = z.output<typeof codingOptions>['loans'];

/** A word or value that may be any. */
export const UNKNOWN = '?';
/** No word, and so the absence of every set. */
export const NO_FORM = '-';

/** A language's values in the order of the data, with `UNKNOWN` and `NO_FORM` among them. */
export type Cell = readonly string[];
/** By feature, then by language. */
export type Features = Map<string, Map<string, Cell>>;

export function addValue(
  features: Features,
  feature: string,
  language: string,
  value: string,
): void {
  let cells = features.get(feature);
  if (!cells) features.set(feature, (cells = new Map()));
  const earlier = cells.get(language);
  cells.set(language, earlier ? earlier.concat(value || UNKNOWN) : [value || UNKNOWN]);
}

/** The cognate sets of each meaning, or the values of each feature. Unnamed rows are left out. */
export function featuresOf(
  wordlist: Wordlist,
  { cognates, loans }: z.output<typeof codingOptions>,
): Features {
  const [languages, concepts] = [cellsIn(wordlist, 'language'), cellsIn(wordlist, 'concept')];
  const values = cellsIn(wordlist, wordlist.roles.form === undefined ? 'value' : 'form');
  const valuesAt =
    wordlist.kind === 'features'
      ? (row: number) => [values[row].trim()]
      : setsIn(wordlist, loans, cognates);
  const features: Features = new Map();
  languages.forEach((language, row) => {
    if (language === '' || concepts[row] === '') return;
    for (const value of valuesAt(row)) addValue(features, concepts[row], language, value);
  });
  return features;
}

/** What stands for a word that was borrowed from the set `label`. */
export function loanValue(loans: LoanCoding, label: string, word: string): string {
  if (loans === 'separate') return `${label} loan`;
  if (loans === 'unique') return `${label} loan ${word}`;
  return { cognate: label, missing: UNKNOWN, absent: NO_FORM }[loans];
}

/** The sets or values that some language has, in order of first appearance. */
export function attestedIn(cells: Iterable<Cell | undefined>): string[] {
  const values = new Set<string>();
  for (const cell of cells) for (const value of cell ?? []) values.add(value);
  return [...values].filter((value) => value !== UNKNOWN && value !== NO_FORM);
}

export function isKnown(cell: Cell | undefined): boolean {
  return cell?.some((value) => value !== UNKNOWN) ?? false;
}

/** A language lacks a set only if all its words for the meaning are judged. */
export function presenceOf(cell: Cell | undefined, value: string): '0' | '1' | '?' {
  if (cell?.includes(value)) return '1';
  return !cell || cell.includes(UNKNOWN) ? '?' : '0';
}

function setsIn(wordlist: Wordlist, loans: LoanCoding, column?: string): (row: number) => Cell {
  const { labels, setsOf } = judgementsOf(wordlist, column);
  const isMarked = loanMarks(wordlist.forms);
  const ids = cellsIn(wordlist, 'id');
  return (row) => {
    const sets = setsOf(row).map((set) => {
      if (set === UNJUDGED) return UNKNOWN;
      const label = withoutLoanSign(labels[set]);
      return isLoan(labels[set]) || isMarked(row) ? loanValue(loans, label, ids[row]) : label;
    });
    return sets.length > 0 ? sets : [UNKNOWN];
  };
}
