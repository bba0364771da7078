import { soundOf } from '../../phonetics/sound.ts';
import { CLOSE, GAP, OPEN, type Word } from '../marks.ts';

/** Initial and final mean so in both words; the edges of morphemes and toned syllables count too. */
export type Position = 'initial' | 'medial' | 'final' | 'tone';

/** One column of two aligned words. */
export interface Match {
  /** The index in the two rows. */
  readonly column: number;
  /** Each a sound's `symbol`, or `-`. */
  readonly first: string;
  readonly second: string;
  readonly position: Position;
}

/** The columns that are evidence: outside brackets, and with a known sound. */
export function countedColumns(rows: readonly Word[]): number[] {
  const columns: number[] = [];
  let ignoring = false;
  rows[0].forEach((token, column) => {
    if (token === OPEN || token === CLOSE) ignoring = token === OPEN;
    else if (!ignoring && rows.some((row) => isSound(row[column]))) columns.push(column);
  });
  return columns;
}

export function isSound(token: string): boolean {
  const { kind } = soundOf(token);
  return kind !== 'boundary' && kind !== 'unknown';
}

export function symbolOf(token: string): string {
  return token === GAP ? GAP : soundOf(token).symbol;
}

export function matchesOf(first: Word, second: Word): Match[] {
  const usable = (token: string): boolean => token === GAP || isSound(token);
  const isEdge = (column: number, step: number): boolean =>
    atEdge(first, column, step) && atEdge(second, column, step);
  const positionOf = (column: number): Position => {
    const token = first[column] === GAP ? second[column] : first[column];
    if (soundOf(token).kind === 'tone') return 'tone';
    return isEdge(column, -1) ? 'initial' : isEdge(column, 1) ? 'final' : 'medial';
  };
  return countedColumns([first, second])
    .filter((column) => usable(first[column]) && usable(second[column]))
    .map((column) => ({
      column,
      first: symbolOf(first[column]),
      second: symbolOf(second[column]),
      position: positionOf(column),
    }));
}

function atEdge(row: Word, column: number, step: number): boolean {
  let at = column + step;
  while (row[at] === GAP || row[at] === OPEN || row[at] === CLOSE) at += step;
  return row[at] === undefined || soundOf(row[at]).sonority === 0;
}
