import { DataError } from '../../errors.ts';
import type { InputFile } from '../../formats/files.ts';
import { decodeText, parseDelimited } from '../../formats/text.ts';
import { listed } from '../../wording.ts';

/** ASJP's 41 sound classes, vowels first. A sound is known by its position here. */
export const SYMBOLS = 'ieE3auopbfvmw8tdszcnrlSZCjT5ykgxNqXh7L4G!';
export const SYMBOL_COUNT = SYMBOLS.length;
export const VOWEL_COUNT = 7;

/** How much likelier than chance two sounds are to correspond in cognates, as natural logarithms. */
export interface PmiMatrix {
  /** Symmetric, row by row, in the order of `SYMBOLS`. */
  readonly scores: readonly number[];
}

/** A gap of k sounds scores `gapOpen + (k - 1) * gapExtend`. */
export interface Scoring extends PmiMatrix {
  readonly gapOpen: number;
  readonly gapExtend: number;
}

/** The gap scores of Jäger (2015). */
export const USUAL_GAPS = { gapOpen: -2.49302792222, gapExtend: -1.70573165621 };

const ASYMMETRY_FROM_ROUNDING = 1e-3;

export function pmiOf({ scores }: PmiMatrix, one: string, other: string): number {
  return scores[SYMBOLS.indexOf(one) * SYMBOL_COUNT + SYMBOLS.indexOf(other)];
}

/** From a table whose first row and first column name the 41 symbols, in any order. */
export function readPmi({ name: file, bytes }: InputFile): PmiMatrix {
  const text = decodeText(bytes, 'utf-8', { file });
  const longest = text
    .split(/[\r\n]/)
    .reduce((one, other) => (other.length > one.length ? other : one));
  const delimiter = ['\t', ';', ','].find((mark) => longest.includes(mark)) ?? ' ';
  const rows = parseDelimited(text, { delimiter, file })
    .map((cells, index) => ({ cells: filled(cells), line: index + 1 }))
    .filter(({ cells }) => cells.length > 1);
  const start = rows.findIndex(({ cells }) => cells.filter(isSymbol).length > SYMBOL_COUNT / 2);
  if (start < 0) {
    throw new DataError('This is no PMI matrix: no row names the 41 ASJP symbols.', { file });
  }
  const header = rows[start].cells.slice(-SYMBOL_COUNT);
  const body = new Map<string, (typeof rows)[number]>();
  for (const row of rows.slice(start + 1).filter(({ cells }) => isSymbol(cells[0]))) {
    const [symbol] = row.cells;
    if (body.has(symbol))
      throw new DataError(`This is a second row for ${symbol}.`, { file, line: row.line });
    body.set(symbol, row);
  }
  const absent = [...SYMBOLS].filter((symbol) => !header.includes(symbol) || !body.has(symbol));
  if (absent.length > 0) {
    throw new DataError(`The PMI matrix has no row or column for ${listed(absent)}.`, { file });
  }
  const scoreOf = (first: string, second: string): number => {
    const { cells, line } = body.get(first) as (typeof rows)[number];
    if (cells.length !== SYMBOL_COUNT + 1) {
      throw new DataError(`This row has ${cells.length - 1} scores, not 41.`, { file, line });
    }
    const cell = cells[header.indexOf(second) + 1];
    const score = Number(cell.replace(',', '.').replace('−', '-'));
    if (Number.isFinite(score)) return score;
    throw new DataError(`“${cell}” is not a number.`, { file, line, column: second });
  };
  const scores = [...SYMBOLS].flatMap((first) =>
    [...SYMBOLS].map((second) => {
      const [one, other] = [scoreOf(first, second), scoreOf(second, first)];
      if (Math.abs(one - other) <= ASYMMETRY_FROM_ROUNDING) return (one + other) / 2;
      const message = `The matrix must be symmetric, but ${first}/${second} is ${one} and ${second}/${first} is ${other}.`;
      throw new DataError(message, { file });
    }),
  );
  return { scores };
}

/** Tab-separated, with the symbols in the first row and column. */
export function writePmi({ scores }: PmiMatrix): string {
  const rows = [...SYMBOLS].map((symbol, row) => [
    symbol,
    ...scores.slice(row * SYMBOL_COUNT, (row + 1) * SYMBOL_COUNT).map((score) => score.toFixed(4)),
  ]);
  return [['', ...SYMBOLS], ...rows].map((cells) => `${cells.join('\t')}\n`).join('');
}

function filled(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

function isSymbol(cell: string): boolean {
  return cell.length === 1 && SYMBOLS.includes(cell);
}
