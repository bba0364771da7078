// Searching, filtering and sorting a sheet, and handing it out a page at a time.
import Papa from 'papaparse';
import { rowsWhere } from '../../../src/core/quality/check.ts';
import { rowsHolding } from '../../../src/core/quality/sounds.ts';
import { groupCells } from '../../../src/core/wordlist/grouping.ts';
import { segmentsOf } from '../../../src/core/wordlist/segments.ts';
import type { Cells } from '../../../src/core/wordlist/table.ts';
import type { Session } from '../session.ts';
import { rowsOfProblem, type ProblemKey } from './problems.ts';
import { sheetOf, type Sheet, type SheetColumn, type SheetName } from './sheets.ts';

export interface View {
  readonly sheet: SheetName;
  /** Tells one visit to a grid from the next. Within one, an edited row keeps its place. */
  readonly visit: string;
  /** Text that any cell of the row holds. */
  readonly search?: string;
  /** By column. With a leading `=` the whole cell must match. */
  readonly filters?: Readonly<Record<string, string>>;
  readonly sort?: { readonly column: string; readonly descending: boolean };
  readonly problem?: ProblemKey;
  /** The symbol of a sound that the form has. */
  readonly sound?: string;
}

export interface Page {
  /** The view that it is of, as JSON. */
  readonly view: string;
  /** `letters` is the length of a column's longer cells. */
  readonly columns: readonly (Omit<SheetColumn, 'cells'> & { readonly letters: number })[];
  readonly size: number;
  readonly matches: number;
  readonly from: number;
  readonly rows: readonly { readonly key: string; readonly cells: Cells }[];
}

const SAMPLED_CELLS = 200;

let last: { view: string; keys: Cells; rows: readonly number[] } | undefined;

export function page(session: Session, view: View, from: number, to: number): Page {
  const { keys, columns } = sheetOf(session, view.sheet);
  const rows = rowsInView(session, view);
  return {
    view: JSON.stringify(view),
    columns: columns.map(({ cells, ...column }) => ({ ...column, letters: usualLength(cells) })),
    size: keys.length,
    matches: rows.length,
    from,
    rows: rows
      .slice(from, to)
      .map((row) => ({ key: keys[row], cells: columns.map(({ cells }) => cells[row]) })),
  };
}

/** The rows in view as CSV. It is made here because it may be large. */
export function sheetFile(session: Session, view: View): Blob {
  const { columns } = sheetOf(session, view.sheet);
  const rows = rowsInView(session, view).map((row) => columns.map(({ cells }) => cells[row]));
  const escapeFormulae = /^(?!-\d+(?:\.\d+)?$)[=+\-@\t\r]/;
  return new Blob([
    '\ufeff',
    Papa.unparse([columns.map(({ name }) => name), ...rows], { escapeFormulae }),
  ]);
}

export function rowsInView(session: Session, view: View): readonly number[] {
  const sheet = sheetOf(session, view.sheet);
  const asked = JSON.stringify(view);
  const { keys } = sheet;
  const old = last?.view === asked ? last : undefined;
  const sameRows =
    old?.keys === keys ||
    (old?.keys.length === keys.length && old.keys.every((key, row) => key === keys[row]));
  last = { view: asked, keys, rows: old && sameRows ? old.rows : select(session, sheet, view) };
  return last.rows;
}

/** Shows the row that `add` makes after the one at `position`, whatever the order and filters. */
export function revealRow(session: Session, view: View, position: number, add: () => number): void {
  const before = rowsInView(session, view);
  const added = add();
  const rows = before.map((row) => (row < added ? row : row + 1)).toSpliced(position + 1, 0, added);
  last = { view: JSON.stringify(view), keys: sheetOf(session, view.sheet).keys, rows };
}

function select(session: Session, { keys, columns }: Sheet, view: View): readonly number[] {
  const { search = '', filters = {}, sort, problem, sound } = view;
  let rows = problem ? rowsOfProblem(session, problem) : rowsWhere(keys.length, () => true);
  if (sound !== undefined) {
    const segments = segmentsOf(session.wordlist);
    rows = rowsHolding(segments, (code) => segments.sounds[code].symbol === sound);
  }
  for (const { name, cells } of columns) {
    if (!Object.hasOwn(filters, name) || filters[name] === '') continue;
    const pattern = patternOf(filters[name]);
    rows = rows.filter((row) => pattern.test(cells[row]));
  }
  if (search !== '') {
    const pattern = patternOf(search);
    rows = rows.filter((row) => columns.some(({ cells }) => pattern.test(cells[row])));
  }
  const sorted = columns.find(({ name }) => name === sort?.column);
  return sort && sorted ? sortRows(rows, sorted.cells, sort.descending) : rows;
}

function patternOf(query: string): RegExp {
  const exact = query.startsWith('=');
  const spellings = new Set(
    ['NFC', 'NFD'].map((form) => query.slice(Number(exact)).normalize(form)),
  );
  const source = [...spellings]
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/[gɡ]/g, '[gɡ]'))
    .join('|');
  return exact ? new RegExp(`^(?:${source})$`) : new RegExp(source, 'i');
}

/** By number if all cells are numbers, else by letter without case. Empty cells come last. */
function sortRows(rows: readonly number[], cells: Cells, descending: boolean): number[] {
  const { labels, codes } = groupCells(cells);
  const numbers = labels.map(Number);
  const keys: readonly (string | number)[] = numbers.includes(NaN)
    ? labels.map((label) => label.normalize('NFD').toLowerCase())
    : numbers;
  const sign = descending ? -1 : 1;
  const order = [...labels.keys()]
    .filter((code) => labels[code] !== '')
    .sort((one, other) => (keys[one] < keys[other] ? -sign : keys[one] > keys[other] ? sign : 0));
  const ranks = new Int32Array(labels.length).fill(labels.length);
  order.forEach((code, rank) => (ranks[code] = rank));
  // Rank and row in one number let the typed array's own sort do the work.
  const packed = Float64Array.from(rows, (row) => ranks[codes[row]] * cells.length + row).sort();
  return Array.from(packed, (each) => each % cells.length);
}

function usualLength(cells: Cells): number {
  const step = Math.max(1, Math.floor(cells.length / SAMPLED_CELLS));
  const lengths: number[] = [];
  for (let row = 0; row < cells.length; row += step) lengths.push(cells[row].length);
  return lengths.sort((one, other) => one - other)[Math.floor(lengths.length * 0.97)] ?? 0;
}
