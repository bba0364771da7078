// Matrices of thousands of languages outgrow a string, so they are read as bytes.
import { DataError } from '../../errors.ts';
import { pairCount, type DistanceMatrix } from '../../distances/matrix.ts';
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

/**
 * The quick way through the bulk of a file: reads plain decimals backwards from `end`, each after
 * one `separator`, into the columns before `to`. It stops before column `from` or at anything
 * else, and gives how far it got.
 */
export function plainNumbersBefore(
  bytes: Uint8Array,
  end: number,
  separator: number,
  [from, to]: readonly [number, number],
  distances: Float32Array,
): { end: number; to: number } {
  for (; to > from; to--) {
    let digits = 0;
    let power = 1;
    let unit = 0;
    let at = end - 1;
    for (; at > 0; at--) {
      const digit = bytes[at] - 48;
      if (digit >>> 0 <= 9) {
        digits += digit * power;
        power *= 10;
      } else if (digit === -2 && unit === 0) unit = power;
      else break;
    }
    if (bytes[at] !== separator || power === 1 || power > 1e15) break;
    distances[to - 1] = digits / (unit || 1);
    end = at;
  }
  return { end, to };
}

/** Rows that are stored together, since one alone would write to a cache line for each value. */
const ROWS_AT_ONCE = 32;

/** Collects distances, row by row, that are given once or from both sides. */
export class MatrixBuilder {
  readonly names: string[] = [];
  private readonly size: number;
  private readonly values: Float32Array;
  private readonly file: string;
  private readonly pending: Float32Array;
  private stored = 0;
  private clash?: [row: number, column: number, one: number, other: number];

  constructor(size: number, { name, bytes }: InputFile) {
    if (pairCount(size) > bytes.length) {
      throw new DataError(`The file is too short for the distances of ${size} languages.`, {
        file: name,
      });
    }
    this.size = size;
    this.values = new Float32Array(pairCount(size));
    this.pending = new Float32Array(ROWS_AT_ONCE * size);
    this.file = name;
  }

  /** Takes a distance for each column, NaN where the row gives none. */
  add(name: string, distances: Float32Array): void {
    this.pending.set(distances, (this.names.push(name) - 1 - this.stored) * this.size);
    if (this.names.length - this.stored === ROWS_AT_ONCE) this.store();
  }

  private store(): void {
    const { size, values, pending, stored: from } = this;
    const to = (this.stored = this.names.length);
    for (let column = from + 1; column < size; column++) {
      const [start, end] = [pairCount(column) | 0, Math.min(to, column)];
      for (let row = from; row < end; row++) {
        values[start + row] = pending[(row - from) * size + column];
      }
    }
    for (let row = from; row < to; row++) {
      const [start, given] = [pairCount(row) | 0, (row - from) * size];
      for (let column = 0; column <= row; column++) {
        const distance = pending[given + column];
        const other = column < row ? values[start + column] : 0;
        if (distance === other || Number.isNaN(distance)) continue;
        if (Math.abs(other - distance) > 1e-4 * (1 + Math.abs(other)))
          this.clash ??= [row, column, distance, other];
        if (column < row) values[start + column] = distance;
      }
    }
  }

  finish(): DistanceMatrix {
    this.store();
    const { names, values, clash, file } = this;
    const repeated =
      new Set(names).size < names.length && names.find((name, at) => names.indexOf(name) < at);
    if (repeated !== false) throw new DataError(`Two rows are both named "${repeated}".`, { file });
    if (!clash) return { names, values };
    const [row, column] = clash;
    const [one, other] = clash.slice(2).map((each) => Number(each.toPrecision(7)));
    const message =
      row === column
        ? `${names[row]} is at ${one} from itself. Distances are needed, not similarities.`
        : `${names[row]} to ${names[column]} is ${one}, but ${other} the other way.`;
    throw new DataError(message, { file });
  }
}

function isContent(byte: number): boolean {
  return byte > SPACE && byte !== 44 && byte !== 59;
}
