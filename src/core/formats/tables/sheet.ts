import { UsageError, type Place } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import type { Cells } from '../../wordlist/table.ts';

/** Trimmed cells from a text file or from one sheet of a workbook. Rows differ in length. */
export interface Sheet {
  readonly file: string;
  /** Only a workbook's sheets have names. */
  readonly name?: string;
  readonly rows: readonly Cells[];
  /** The comments pinned to a workbook's cells, by row and then by column. */
  readonly comments?: ReadonlyMap<number, ReadonlyMap<number, string>>;
}

/** The kind of problem that reports a guess, for which the page opens its preview. */
export const UNCERTAIN = 'uncertain-layout';

const LINES_NAMED = 8;

export function filledIn(row: Cells): number {
  let filled = 0;
  for (const cell of row) if (cell !== '') filled++;
  return filled;
}

export function widthOf(rows: readonly Cells[]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** One column's cells in the given rows. */
export function columnOf(rows: readonly Cells[], column: number): string[] {
  return rows.map((row) => row[column] ?? '');
}

/** The file's name without its folder and extension. */
export function stemOf(file: string): string {
  return file.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/, '');
}

/** A, B … Z, AA, as spreadsheets name their columns. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last;
}

/** The column that the user means by a heading, a letter or a number. `#3` is always the third. */
export function askedColumn(header: Cells, asked: string): number {
  const wanted = asked.trim().toUpperCase();
  const found = [
    header.findIndex((_, column) => wanted === `#${column + 1}`),
    header.findIndex((heading) => heading.toUpperCase() === wanted),
    header.findIndex((_, column) => [columnLetter(column), `${column + 1}`].includes(wanted)),
  ].find((column) => column >= 0);
  if (found !== undefined) return found;
  const headings = listed(header.filter(Boolean), 30);
  throw new UsageError(`There is no column ${asked}. The headings are ${headings}.`);
}

export function placeIn(sheet: Sheet, row?: number): Place {
  const file = sheet.name === undefined ? sheet.file : `${sheet.file}, sheet ${sheet.name}`;
  return row === undefined ? { file } : { file, line: lineOf(sheet, row) };
}

/** One problem for all the rows that share a fault, or none if there is no such row. */
export function rowProblems(
  sheet: Sheet,
  rows: readonly number[],
  { kind, message, forms = [] }: Pick<Problem, 'kind' | 'message'> & Partial<Problem>,
): Problem[] {
  if (rows.length === 0) return [];
  const others = [...new Set(rows)]
    .slice(1)
    .map((row, index) => (index < LINES_NAMED ? lineOf(sheet, row) : row));
  const lines = `line${others.length > 1 ? 's' : ''} ${listed(others, LINES_NAMED)}`;
  const whole = others.length > 0 ? `${message} Likewise ${lines}.` : message;
  return [{ kind, message: whole, forms, place: placeIn(sheet, rows[0]) }];
}

export function doubt(sheet: Sheet, message: string): Problem {
  return { kind: UNCERTAIN, message, forms: [], place: placeIn(sheet) };
}

/** In a text file, a quoted cell may span lines. */
function lineOf({ name, rows }: Sheet, row: number): number {
  let line = row + 1;
  for (let above = 0; name === undefined && above < row; above++) {
    for (const cell of rows[above]) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
  return line;
}
