import { memoize } from '../memoize.ts';
import { groupCells, positionsByCode } from './grouping.ts';
import { cellsOf, type Cells } from './table.ts';
import { requireColumn, type Wordlist } from './wordlist.ts';

export const UNJUDGED = -1;

/**
 * A cognate column, read. A cell is empty or 0 (unjudged), one label, or several integers: one per
 * morpheme in a partial column, else alternatives. `-5` is a loan, and a set apart from `5`.
 */
export interface Judgements {
  readonly labels: readonly string[];
  /** Each form's first set, as an index into `labels`, or `UNJUDGED`. */
  readonly main: Int32Array;
  /** All of a form's sets in the order written, with `UNJUDGED` for each 0 among several. */
  readonly setsOf: (row: number) => readonly number[];
  /** A set's forms in table order. A form is listed once for each time that it names the set. */
  readonly rowsOf: (set: number) => Int32Array;
  /** -1 if no form is in that set. */
  readonly setOf: (label: string) => number;
}

/** What stands beside a cognate column to qualify it, as in `COGID_BY`. */
export type Companion =
  /** `PERSON`, or the method that proposed the judgement. Empty if it came with the data. */
  | 'BY'
  /** `yes` if a person marked the judgement as doubtful. */
  | 'DOUBT'
  /** From 0 to 1: how sure the method was. */
  | 'CONFIDENCE'
  /** The label of the set that came second. */
  | 'RUNNER_UP'
  /** The other column with which a difference over this word has been settled. */
  | 'SETTLED';

export const PERSON = 'person';

export function companionColumn(column: string, companion: Companion): string {
  return `${column}_${companion}`;
}

export function isCompanionColumn(name: string): boolean {
  return /._(BY|DOUBT|CONFIDENCE|RUNNER_UP|SETTLED)$/i.test(name);
}

/** The column asked for, else the one in use, else the partial one. */
export function cognateColumn(wordlist: Wordlist, asked?: string): string | undefined {
  if (asked !== undefined) return requireColumn(wordlist, asked);
  return wordlist.roles.cognates ?? wordlist.roles.partial;
}

/** With no cognate column, every form is unjudged. */
export function judgementsOf(wordlist: Wordlist, column?: string): Judgements {
  return readJudgements(cellsOf(wordlist.forms, cognateColumn(wordlist, column)));
}

export function isLoan(label: string): boolean {
  return /^-\d+$/.test(label);
}

export function withoutLoanSign(label: string): string {
  return isLoan(label) ? label.slice(1) : label;
}

/** The labels in one cell, with '' for an unjudged morpheme. EDICTOR's leading `!` is no part of one. */
export function labelsIn(cell: string): string[] {
  if (/^[1-9]\d*$/.test(cell)) return [cell];
  const text = cell.trim();
  if (text === '' || text === '?' || text === '-') return [];
  const words = text.split(/[\s+]+/).filter(Boolean);
  const numbers = words.map((word) => /^!?(-?)0*(\d+)(?:\.0+)?$/.exec(word));
  if (!numbers.every((number) => number !== null)) return [text];
  const labels = numbers.map(([, sign, digits]) => (digits === '0' ? '' : sign + digits));
  return labels.some(Boolean) ? labels : [];
}

export const readJudgements = memoize((cells: Cells): Judgements => {
  const { labels: texts, codes } = groupCells(cells);
  const known = new Map<string, number>();
  const intern = (label: string): number => {
    if (label === '') return UNJUDGED;
    if (!known.has(label)) known.set(label, known.size);
    return known.get(label) as number;
  };
  const setsByText = texts.map((text) => labelsIn(text).map(intern));
  const mainByText = setsByText.map((sets) => sets.find((set) => set !== UNJUDGED) ?? UNJUDGED);
  const setsOf = (row: number): readonly number[] => setsByText[codes[row]];
  const main = codes.map((code) => mainByText[code]);
  let rowsOf: Judgements['rowsOf'] | undefined;
  if (setsByText.every((sets) => sets.length < 2)) rowsOf = positionsByCode(main, known.size);
  return {
    labels: [...known.keys()],
    main,
    setsOf,
    rowsOf: (set) => (rowsOf ??= membersBySet(cells.length, known.size, setsOf))(set),
    setOf: (label) => known.get(label) ?? -1,
  };
});

function membersBySet(
  forms: number,
  setCount: number,
  setsOf: Judgements['setsOf'],
): Judgements['rowsOf'] {
  const rows: number[] = [];
  const sets: number[] = [];
  for (let row = 0; row < forms; row++) {
    for (const set of setsOf(row)) {
      if (set === UNJUDGED) continue;
      rows.push(row);
      sets.push(set);
    }
  }
  const positionsOf = positionsByCode(Int32Array.from(sets), setCount);
  return (set) => positionsOf(set).map((position) => rows[position]);
}
