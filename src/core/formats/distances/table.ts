import type { DistanceMatrix } from '../../distances/matrix.ts';
import { DataError } from '../../errors.ts';
import type { InputFile } from '../files.ts';
import { parseDelimited } from '../text.ts';
import {
  linesOf,
  MatrixBuilder,
  numberAt,
  plainNumbersBefore,
  textAt,
  type Span,
} from './bytes.ts';

const QUOTE = 34;
const MOST_TITLE_LINES = 3;

interface Heading {
  readonly names: string[];
  readonly delimiter: number;
}

/** Whether the first row is named as the first column of numbers is, and likewise the second. */
export function isDistanceTable(file: InputFile): boolean {
  try {
    return headerLine(file) >= 0;
  } catch (error) {
    if (error instanceof DataError) return false;
    throw error;
  }
}

/** A square table with names in its first row and column. Either half may be empty. */
export function readDistanceTable(file: InputFile): DistanceMatrix {
  const { name, bytes } = file;
  const lines = linesOf(bytes).slice(headerLine(file));
  const { names, delimiter } = headingOf(file, lines) as Heading;
  if (lines.length - 1 !== names.length) {
    const message = `There are ${names.length} names in the header, but ${lines.length - 1} rows.`;
    throw new DataError(message, { file: name });
  }
  const matrix = new MatrixBuilder(names.length, file);
  const distances = new Float32Array(names.length);
  for (const [row, span] of lines.slice(1).entries()) {
    const place = { file: name, line: span.line };
    const { label, next } = rowLabel(file, span, delimiter);
    if (label !== names[row])
      throw new DataError(`Expected ${names[row]}, but found ${label}.`, place);
    const plain = plainNumbersBefore(bytes, span.end, delimiter, [0, names.length], distances);
    const isRead = plain.to === 0 && plain.end === next - 1;
    if (!isRead) distances.fill(NaN);
    for (let start = next, column = 0; !isRead && start < span.end; column++) {
      let end = start;
      while (end < span.end && bytes[end] !== delimiter) end++;
      const distance = end > start ? numberAt(bytes, start, end) : NaN;
      if (distance === undefined || (column >= names.length && end > start)) {
        const message = `"${textAt(file, start, end).slice(0, 20)}" is not one of ${label}'s distances.`;
        throw new DataError(message, { ...place, column: names[column] });
      }
      if (column < names.length) distances[column] = distance;
      start = end + 1;
    }
    matrix.add(label, distances);
  }
  return matrix.finish();
}

function headerLine(file: InputFile): number {
  const lines = linesOf(file.bytes, MOST_TITLE_LINES + 3);
  return lines.findIndex((_, at) => headingOf(file, lines.slice(at)));
}

function headingOf(file: InputFile, [header, first, second]: Span[]): Heading | undefined {
  if (!second) return undefined;
  const text = textAt(file, header.start, header.end);
  const mark = ['\t', ';', ','].find((each) => text.includes(each));
  if (!mark) return undefined;
  const quote = mark === '\t' && !text.endsWith('"') ? '' : '"';
  const cells = parseDelimited(text, { delimiter: mark, quote })[0].map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  const delimiter = mark.charCodeAt(0);
  const [one, two] = [first, second].map((span) => rowLabel(file, span, delimiter));
  // R writes no cell in the corner.
  const corner = [1, 0].find((at) => cells[at] === one.label && cells[at + 1] === two.label);
  const [cell] = textAt(file, two.next, Math.min(two.next + 30, second.end)).split(mark);
  const isNumber = numberAt(file.bytes, two.next, two.next + cell.length) !== undefined;
  return corner !== undefined && isNumber ? { names: cells.slice(corner), delimiter } : undefined;
}

function rowLabel(
  file: InputFile,
  { start, end }: Span,
  delimiter: number,
): { label: string; next: number } {
  const line = file.bytes.subarray(start, end);
  let at = 0;
  for (let isQuoted = false; at < line.length && (isQuoted || line[at] !== delimiter); at++) {
    if (line[at] === QUOTE && line[0] === QUOTE && delimiter !== 9) isQuoted = !isQuoted;
  }
  const text = textAt(file, start, start + at).trim();
  const label = /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
  return { label, next: start + at + 1 };
}
