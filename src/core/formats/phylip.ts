import { distanceAt, missingCounts, type DistanceMatrix } from '../distances/matrix.ts';
import { DataError } from '../errors.ts';
import { listed } from '../wording.ts';
import {
  linesOf,
  MatrixBuilder,
  numberAt,
  plainNumbersBefore,
  SPACE,
  textAt,
  type Span,
} from './distances/bytes.ts';
import { isDistanceTable, readDistanceTable } from './distances/table.ts';
import type { InputFile } from './files.ts';
import { plainLabels } from './names.ts';

export const STRICT_NAME = 10;

/** The columns that a row holds: from, and up to but not including. */
type Layout = (row: number, size: number) => [from: number, to: number];

const LAYOUTS: readonly Layout[] = [
  (_, size) => [0, size],
  (row, size) => [row, size],
  (row) => [0, row + 1],
  (row, size) => [row + 1, size],
  (row) => [0, row],
];

/** Whether this is PHYLIP, or a square table with names in its first row and column. */
export function isDistances(file: InputFile): boolean {
  return declaredSize(file.bytes) !== undefined || isDistanceTable(file);
}

export function readDistances(file: InputFile): DistanceMatrix {
  return isDistanceTable(file) ? readDistanceTable(file) : readPhylip(file);
}

/** Square or triangular, with strict or relaxed names, and with rows that may be wrapped. */
export function readPhylip(file: InputFile): DistanceMatrix {
  const size = declaredSize(file.bytes);
  if (!size) throw new DataError('The first line must be the number of taxa.', { file: file.name });
  const rows = rowsOf(file, linesOf(file.bytes).slice(1), size);
  const matrix = new MatrixBuilder(size, file);
  const distances = new Float32Array(size);
  const fits = (layout: Layout): boolean =>
    [0, 1 % size, size - 1].every(
      (row) =>
        scanRow(file, rows[row], layout(row, size), distances) !== undefined &&
        (!(distances[row] > 0) || layout === LAYOUTS[0]),
    );
  const layout = LAYOUTS.find(fits) ?? LAYOUTS[0];
  for (const [row, span] of rows.entries()) {
    const [from, to] = layout(row, size);
    const name = scanRow(file, span, [from, to], distances);
    if (name === undefined) {
      throw new DataError(`Expected a name and ${to - from} distances.`, {
        file: file.name,
        line: span.line,
      });
    }
    matrix.add(name, distances);
  }
  return matrix.finish();
}

/**
 * A square matrix. The format ends a name at a space, so taxa get plain `labels`; the original
 * PHYLIP needs them to be of ten letters at most.
 */
export function writePhylip(
  matrix: DistanceMatrix,
  labels = plainLabels(matrix.names, 'language'),
): Uint8Array {
  const missing = missingCounts(matrix);
  const lacking = [...missing.keys()]
    .filter((at) => missing[at] > 0)
    .sort((one, other) => missing[other] - missing[one]);
  if (lacking.length > 0) {
    const names = listed(lacking.map((at) => matrix.names[at]));
    throw new DataError(
      `PHYLIP cannot say that a distance is missing, and some are, most of all for ${names}.`,
    );
  }
  const encoder = new TextEncoder();
  const lines = labels.map((label, row) => {
    const cells = labels.map((_, column) => distanceAt(matrix, row, column).toFixed(6));
    return encoder.encode(`${label.padEnd(STRICT_NAME)} ${cells.join(' ')}\n`);
  });
  lines.unshift(encoder.encode(`${labels.length}\n`));
  const bytes = new Uint8Array(lines.reduce((sum, { length }) => sum + length, 0));
  lines.reduce((at, line) => (bytes.set(line, at), at + line.length), 0);
  return bytes;
}

function declaredSize(bytes: Uint8Array): number | undefined {
  const [first, second] = linesOf(bytes, 2);
  const text =
    second && new TextDecoder().decode(bytes.subarray(first.start, first.end).subarray(0, 80));
  return text && /^\s*[1-9]\d*\s*$/.test(text) ? Number(text) : undefined;
}

/** Joins wrapped lines to their rows. They are indented, or else start with a number. */
function rowsOf({ name, bytes }: InputFile, lines: Span[], size: number): Span[] {
  if (lines.length === size) return lines;
  const isIndented = ({ start }: Span): boolean => bytes[start] <= SPACE;
  const startsWithNumber = ({ start, end }: Span): boolean => {
    const first = start + bytes.subarray(start, end).findIndex((byte) => byte > SPACE);
    const length = bytes.subarray(first, end).findIndex((byte) => byte <= SPACE);
    return numberAt(bytes, first, length < 0 ? end : first + length) !== undefined;
  };
  for (const continues of [isIndented, startsWithNumber]) {
    const rows: Span[] = [];
    for (const line of lines) {
      if (rows.length > 0 && continues(line)) rows[rows.length - 1].end = line.end;
      else rows.push({ ...line });
    }
    if (rows.length === size) return rows;
  }
  throw new DataError(`The first line gives ${size} taxa, but ${lines.length} lines follow.`, {
    file: name,
  });
}

/**
 * Reads the distances from the right, so that the name is whatever is left, spaces and digits
 * included. Undefined if the row has too few or too many.
 */
function scanRow(
  file: InputFile,
  span: Span,
  [from, to]: ReturnType<Layout>,
  distances: Float32Array,
): string | undefined {
  const { bytes } = file;
  const plain = plainNumbersBefore(bytes, span.end, SPACE, [from + 1, to], distances.fill(NaN));
  let start = plain.end;
  for (let column = plain.to - 1; column >= from; column--) {
    let end = start;
    while (end > span.start && bytes[end - 1] <= SPACE) end--;
    for (start = end; start > span.start && bytes[start - 1] > SPACE;) start--;
    let distance = start > span.start ? numberAt(bytes, start, end) : undefined;
    // A strict name of ten letters runs into its first distance.
    if (
      distance === undefined &&
      column === from &&
      end > span.start + STRICT_NAME &&
      start < span.start + STRICT_NAME
    ) {
      start = span.start + STRICT_NAME;
      if (bytes.subarray(start, end).includes(46)) distance = numberAt(bytes, start, end);
    }
    if (distance === undefined) return undefined;
    distances[column] = distance;
  }
  const name = textAt(file, span.start, start).trim();
  return name === '' || /\s\d+[.,\s]\d+$|\t|\n/.test(name) ? undefined : name;
}
