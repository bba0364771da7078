import { counted } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { columnNamer, type Cells, type Column, type Table } from '../../wordlist/table.ts';
import { checkLimit } from '../limits.ts';
import { isHeadingOf } from './headings.ts';
import type { Notes } from './lingpy-notes.ts';
import { columnLetter, placeIn, rowProblems, type Sheet } from './sheet.ts';

export interface LongRows {
  readonly forms: Table;
  /** The name of each of the sheet's columns, or '' for one that is empty and has no heading. */
  readonly names: Cells;
  /** The sheet's row from which each form came. */
  readonly origins: readonly number[];
  /** `ids` are those that the forms end up with. */
  readonly problems: (ids: Cells) => Problem[];
}

/** The rows from `first` on as a table, without blank rows, comments and repeats of the header. */
export function longRows(sheet: Sheet, header: Cells, first: number, notes: Notes): LongRows {
  const { rows } = sheet;
  const headed = header.findLastIndex(Boolean) + 1;
  const startsWithId = isHeadingOf('id', header[0] ?? '');
  const [origins, short, long, skipped, commented]: number[][] = [[], [], [], [], []];
  let width = headed;
  for (let row = first; row < rows.length; row++) {
    const cells = rows[row];
    let [filled, end] = [0, 0];
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === '') continue;
      filled++;
      end = column + 1;
    }
    if (filled === 0 || notes.rows.has(row)) continue;
    const isMarked = cells[0][0] === '#' && sheet.name === undefined;
    if (isMarked && (startsWithId || filled === 1 || cells.length < headed)) {
      if (filled > 2 && end <= headed && cells.length >= headed) commented.push(row);
    } else if (
      filled === 1 ||
      (end === headed && cells.every((cell, column) => cell === (header[column] ?? '')))
    ) {
      skipped.push(row);
    } else {
      if (cells.length < headed && sheet.name === undefined) short.push(origins.length);
      if (end > header.length && headed > 0) long.push(origins.length);
      width = Math.max(width, end);
      origins.push(row);
    }
  }
  checkLimit('cells', width * origins.length, placeIn(sheet));
  const columns: Column[] = [];
  const forms = { size: origins.length, columns };
  const freeName = columnNamer();
  const names = Array.from({ length: width }, (_, column) => {
    const cells = origins.map((row) => rows[row][column] ?? '');
    if (!header[column] && !cells.some(Boolean)) return '';
    const name = freeName(header[column] || `COLUMN_${columnLetter(column)}`);
    columns.push({ name, cells });
    return name;
  });
  if (origins.some((row) => sheet.comments?.has(row))) {
    const cells = origins.map((row) =>
      Array.from(
        sheet.comments?.get(row) ?? [],
        ([at, text]) => `${names[at] || columnLetter(at)}: ${text}`,
      ).join('; '),
    );
    columns.push({ name: freeName('CELL_COMMENTS'), cells });
  }
  const problems = (ids: Cells): Problem[] => {
    const uneven = (kind: string, faulty: number[], remedy: string): Problem[] => {
      const lines = faulty.map((form) => origins[form]);
      const message = `This row has ${counted(rows[lines[0]]?.length, 'cell')} and the header ${headed}. ${remedy}`;
      return rowProblems(sheet, lines, { kind, message, forms: faulty.map((form) => ids[form]) });
    };
    return [
      ...uneven(
        'short-row',
        short,
        'Its last columns were left empty: check that no cell has slipped.',
      ),
      ...uneven(
        'long-row',
        long,
        'The rest went to a column of its own: check that no cell has slipped.',
      ),
      ...rowProblems(sheet, skipped, {
        kind: 'skipped-row',
        message: `This row (${rows[skipped[0]]?.find(Boolean)?.slice(0, 60)}) is a heading or a remark, and was not read.`,
      }),
      ...rowProblems(sheet, commented, {
        kind: 'commented-row',
        message: 'This row starts with #, so it is a comment and was not read.',
      }),
    ];
  };
  return { forms, names, origins, problems };
}
