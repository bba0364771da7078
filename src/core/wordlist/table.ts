import { memoize } from '../memoize.ts';

/**
 * Text in named columns, as the user wrote it. Tables are never changed: an edit makes a new one
 * that shares the untouched columns, which is what lets caches and the undo history work by identity.
 */
export interface Table {
  readonly size: number;
  /** Names are unique, whatever their letter case. */
  readonly columns: readonly Column[];
}

export interface Column {
  readonly name: string;
  readonly cells: Cells;
}

export type Cells = readonly string[];

export const EMPTY_TABLE: Table = { size: 0, columns: [] };

/** A table from a header and rows of its length. */
export function tableFromRows(header: readonly string[], rows: readonly Cells[]): Table {
  const columns = header.map((name, index) => ({ name, cells: rows.map((row) => row[index]) }));
  return { size: rows.length, columns };
}

/** Letter case is ignored, here and wherever a column is named. */
export function findColumn(table: Table, name: string | undefined): Column | undefined {
  return name === undefined ? undefined : columnsByName(table).get(name.toUpperCase());
}

/** A column that is not there reads as empty cells. */
export function cellsOf(table: Table, name: string | undefined): Cells {
  return findColumn(table, name)?.cells ?? blankCells(table);
}

/** `name`, or else the first of `name_2`, `name_3`… that no column has. */
export function freeColumnName(table: Table, name: string): string {
  return columnNamer(table)(name);
}

/** Like `freeColumnName`, for many columns in a row: each name that it gives counts as taken. */
export function columnNamer({ columns }: Table = EMPTY_TABLE): (name: string) => string {
  const lastNumbers = new Map(columns.map(({ name }) => [name.toUpperCase(), 1]));
  return (name) => {
    let [free, number] = [name, lastNumbers.get(name.toUpperCase()) ?? 1];
    while (lastNumbers.has(free.toUpperCase())) free = `${name}_${++number}`;
    lastNumbers.set(free.toUpperCase(), 1).set(name.toUpperCase(), number);
    return free;
  };
}

/** Replaces the column of that name, or adds it at the end. */
export function withColumn(table: Table, name: string, cells: Cells): Table {
  const old = findColumn(table, name);
  const columns = old
    ? table.columns.map((column) => (column === old ? { name: old.name, cells } : column))
    : [...table.columns, { name, cells }];
  return { size: cells.length, columns };
}

export function withoutColumn(table: Table, name: string): Table {
  const old = findColumn(table, name);
  return { size: table.size, columns: table.columns.filter((column) => column !== old) };
}

/** Sets cells, adding the column if it is needed. The same table comes back if nothing changes. */
export function withCells(
  table: Table,
  name: string,
  changes: Iterable<readonly [row: number, text: string]>,
): Table {
  const old = cellsOf(table, name);
  let cells: string[] | undefined;
  for (const [row, text] of changes) {
    if ((cells ?? old)[row] === text) continue;
    cells ??= old.slice();
    cells[row] = text;
  }
  return cells ? withColumn(table, name, cells) : table;
}

export function selectRows(table: Table, rows: ArrayLike<number>): Table {
  const columns = table.columns.map(({ name, cells }) => ({
    name,
    cells: Array.from(rows, (row) => cells[row]),
  }));
  return { size: rows.length, columns };
}

/** The rows of `top`, then those of `bottom`, with the columns of both. */
export function appendRows(top: Table, bottom: Table): Table {
  const added = bottom.columns.filter(({ name }) => !findColumn(top, name));
  const columns = [...top.columns, ...added].map(({ name }) => ({
    name,
    cells: cellsOf(top, name).concat(cellsOf(bottom, name)),
  }));
  return { size: top.size + bottom.size, columns };
}

const columnsByName = memoize(
  ({ columns }: Table) =>
    new Map(columns.map((column) => [column.name.toUpperCase(), column] as const).reverse()),
);

/** By the first column, which edits seldom replace, so that what is derived from blanks is kept too. */
function blankCells({ size, columns }: Table): Cells {
  return columns.length > 0 ? blanksLike(columns[0].cells) : Array<string>(size).fill('');
}

const blanksLike = memoize(({ length }: Cells): Cells => Array<string>(length).fill(''));
