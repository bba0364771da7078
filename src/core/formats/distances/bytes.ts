// Matrices of thousands of languages outgrow a string, so they are read as bytes.
import { DataError } from '../../errors.ts';
import { pairCount, pairIndex, type DistanceMatrix } from '../../distances/matrix.ts';
import type { InputFile } from '../files.ts';
import { DECIMAL } from '../scanner.ts';
import { decodeText } from '../text.ts';

export const [TAB, LINE_FEED, RETURN, SPACE, POINT, ZERO] = [9, 10, 13, 32, 46, 48];

/** A stretch of the file that starts on the given line. */
export interface Span {
  readonly start: number;
  end: number;
  readonly line: number;
}

const POWERS = Float64Array.from({ length: 16 }, (_, power) => 10 ** power);
const UNKNOWN = /^(na|nan|\?|-)?$/i;
const lenient = new TextDecoder();

/** The lines that are neither blank nor a `#` comment. */
export function linesOf(bytes: Uint8Array, most = Infinity): Span[] {
  const lines: Span[] = [];
  const ending = bytes.includes(LINE_FEED) ? LINE_FEED : RETURN;
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  for (
    let start = hasByteOrderMark ? 3 : 0, line = 1;
    start < bytes.length && lines.length < most;
    line++
  ) {
    const found = bytes.indexOf(ending, start);
    const next = found < 0 ? bytes.length : found;
    const end = bytes[next - 1] === RETURN ? next - 1 : next;
    const isComment = bytes[start] === 35 && bytes[start + 1] <= SPACE;
    if (!isComment && bytes.subarray(start, end).some(isContent)) lines.push({ start, end, line });
    start = next + 1;
  }
  return lines;
}

export function textAt({ name, bytes }: InputFile, start: number, end: number): string {
  return decodeText(bytes.subarray(start, end), 'utf-8', { file: name });
}

/** NaN for a mark of missing data, and undefined for what is no number. */
export function numberAt(bytes: Uint8Array, start: number, end: number): number | undefined {
  let digits = 0;
  let point = end - 1;
  let at = start;
  for (; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (bytes[at] === POINT && point === end - 1 && at > start) point = at;
    else break;
  }
  if (at === end && end > start && end - start < 16) return digits / POWERS[end - 1 - point];
  const text = lenient.decode(bytes.subarray(start, Math.min(end, start + 100))).trim();
  const plain = text.replace(/^"(.*)"$/, '$1').replace(',', '.');
  if (DECIMAL.test(plain)) return Number(plain);
  return UNKNOWN.test(plain) ? NaN : undefined;
}

/** Collects distances given once or from both sides. */
export class MatrixBuilder {
  readonly names: string[] = [];
  private readonly values: Float32Array;
  private readonly file: string;
  private clash?: [row: number, column: number, one: number, other: number];

  constructor(size: number, { name, bytes }: InputFile) {
    if (pairCount(size) > bytes.length) {
      throw new DataError(`The file is too short for the distances of ${size} languages.`, {
        file: name,
      });
    }
    this.values = new Float32Array(pairCount(size)).fill(NaN);
    this.file = name;
  }

  set(row: number, column: number, distance: number): void {
    const at = pairIndex(row, column);
    const other = row === column ? 0 : this.values[at];
    if (Math.abs(other - distance) > 1e-4 * (1 + Math.abs(other)))
      this.clash ??= [row, column, distance, other];
    if (row !== column && !Number.isNaN(distance)) this.values[at] = distance;
  }

  finish(): DistanceMatrix {
    const { names, values, clash, file } = this;
    const repeated =
      new Set(names).size < names.length && names.find((name, at) => names.indexOf(name) < at);
    if (repeated !== false) throw new DataError(`Two rows are both named "${repeated}".`, { file });
    if (!clash) return { names, values };
    const [row, column, one, other] = clash;
    const message =
      row === column
        ? `${names[row]} is at ${one} from itself. Distances are needed, not similarities.`
        : `${names[row]} to ${names[column]} is ${one}, but ${Number(other.toPrecision(7))} the other way.`;
    throw new DataError(message, { file });
  }
}

function isContent(byte: number): boolean {
  return byte > SPACE && byte !== 44 && byte !== 59;
}
