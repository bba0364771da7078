/**
 * The samples of a run as rows of numbers, in pages so that growing copies nothing. It is plain
 * data, which passes between threads without a copy.
 */
export interface Rows {
  readonly width: number;
  readonly bytesPerNumber: 4 | 8;
  readonly pages: Row[];
  /** How many rows are kept. */
  count: number;
  /** How many were offered. */
  seen: number;
  /** One row in this many is kept. */
  stride: number;
  /** Past this size, the stride doubles. */
  readonly mostBytes: number;
}

export type Row = Float32Array | Float64Array;

/** How many of a long run's trees to keep. By default, all. */
export interface Keeping {
  readonly thin?: number;
  readonly mostBytes?: number;
}

const PAGE_NUMBERS = 2 ** 17;

export function emptyRows(
  width: number,
  bytesPerNumber: Rows['bytesPerNumber'],
  { thin = 1, mostBytes = Infinity }: Keeping = {},
): Rows {
  return { width, bytesPerNumber, pages: [], count: 0, seen: 0, stride: thin, mostBytes };
}

export function addRow(rows: Rows, values: ArrayLike<number>): void {
  if (rows.seen++ % rows.stride !== 0) return;
  const perPage = rowsPerPage(rows);
  if (rows.count === rows.pages.length * perPage) {
    const Page = rows.bytesPerNumber === 4 ? Float32Array : Float64Array;
    rows.pages.push(new Page(perPage * rows.width));
  }
  rowAt(rows, rows.count++).set(values);
  if (bytesOf(rows) > rows.mostBytes) thinTo(rows, 2 * rows.stride);
}

export function rowAt(rows: Rows, index: number): Row {
  const perPage = rowsPerPage(rows);
  const start = (index % perPage) * rows.width;
  return rows.pages[Math.floor(index / perPage)].subarray(start, start + rows.width);
}

/** One number of each row, from a row on. */
export function columnOf(rows: Rows, column: number, from = 0): Float64Array {
  const { width, pages, count } = rows;
  const perPage = rowsPerPage(rows);
  const values = new Float64Array(count - from);
  for (let index = from; index < count;) {
    const page = pages[Math.floor(index / perPage)];
    let at = (index % perPage) * width + column;
    for (; at < page.length && index < count; at += width) values[index++ - from] = page[at];
  }
  return values;
}

export function bytesOf({ count, width, bytesPerNumber }: Rows): number {
  return count * width * bytesPerNumber;
}

/** Keeps one offered row in `stride`, which is a multiple of the stride so far. */
export function thinTo(rows: Rows, stride: number): void {
  const step = stride / rows.stride;
  if (step <= 1) return;
  const count = Math.ceil(rows.count / step);
  for (let index = 1; index < count; index++) rowAt(rows, index).set(rowAt(rows, index * step));
  rows.pages.length = Math.ceil(count / rowsPerPage(rows));
  rows.count = count;
  rows.stride = stride;
}

/** How many rows a burn-in takes: rounded down, as BEAST's programs do. */
export function burninRows({ count }: Rows, burnin: number): number {
  return Math.floor(count * burnin + 1e-9);
}

/** Up to `most` indices from 0 to `count`, evenly spaced. */
export function spaced(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, at) => Math.floor(((at + 0.5) * count) / length));
}

function rowsPerPage({ width }: Rows): number {
  return Math.ceil(PAGE_NUMBERS / width);
}
