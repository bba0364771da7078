import { pairCount, type DistanceMatrix } from './matrix.ts';

const ROWS_AT_ONCE = 16;
const UNITS = 100_000;
/** A tab and a number of five decimals, for a number below 10. */
const CELL_BYTES = 8;

/**
 * The square matrix as TSV with names in the first row and column, in pieces, since the world's
 * languages fill 350 MB. A pair without a distance is `NA`.
 */
export function* writeDistances(matrix: DistanceMatrix): Generator<string> {
  const names = matrix.names.map((name) => name.replace(/[\t\r\n]+/g, ' '));
  const size = names.length;
  const rows = new Float32Array(ROWS_AT_ONCE * size);
  const format = rowFormatter(size);
  yield `\t${names.join('\t')}\n`;
  for (let from = 0; from < size; from += ROWS_AT_ONCE) {
    const to = Math.min(size, from + ROWS_AT_ONCE);
    squareRows(matrix, from, to, rows);
    yield names
      .slice(from, to)
      .map((name, at) => `${name}${format(rows.subarray(at * size, (at + 1) * size))}\n`)
      .join('');
  }
}

/** Several rows at once, because the upper half of one alone would use a value per cache line. */
function squareRows(
  { names, values }: DistanceMatrix,
  from: number,
  to: number,
  rows: Float32Array,
): void {
  const size = names.length;
  for (let row = from; row < to; row++) {
    rows.set(values.subarray(pairCount(row), pairCount(row + 1)), (row - from) * size);
    rows[(row - from) * size + row] = 0;
  }
  for (let column = from + 1; column < size; column++) {
    const start = pairCount(column);
    const end = Math.min(to, column);
    for (let row = from; row < end; row++) rows[(row - from) * size + column] = values[start + row];
  }
}

/** Puts each cell together from two prepared halves, which is 30 times as fast as `toFixed`. */
function rowFormatter(size: number): (row: Float32Array) => string {
  const halves = (text: (index: number) => string, length: number): Uint32Array =>
    new Uint32Array(
      new TextEncoder().encode(Array.from({ length }, (_, index) => text(index)).join('')).buffer,
    );
  const heads = halves((tenths) => `\t${(tenths / 10).toFixed(1)}`, 100);
  const tails = halves((digits) => String(digits).padStart(4, '0'), 10_000);
  const bytes = new Uint8Array(size * CELL_BYTES);
  const words = new Uint32Array(bytes.buffer);
  const decoder = new TextDecoder();
  return (row) => {
    let text = '';
    let from = 0;
    for (let column = 0; column < size; column++) {
      const units = row[column] * UNITS + 0.5;
      if (units >= 0 && units < 10 * UNITS) {
        words[2 * column] = heads[((units | 0) / 10_000) | 0];
        words[2 * column + 1] = tails[(units | 0) % 10_000];
        continue;
      }
      if (from < column)
        text += decoder.decode(bytes.subarray(from * CELL_BYTES, column * CELL_BYTES));
      text += Number.isNaN(units) ? '\tNA' : `\t${row[column].toFixed(5)}`;
      from = column + 1;
    }
    return text + decoder.decode(bytes.subarray(from * CELL_BYTES));
  };
}
