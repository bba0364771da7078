// What an alignment adds to a word's segments.

/** Segments, or a row of an alignment. */
export type Word = readonly string[];

export const GAP = '-';
/** Brackets stand at the same places in every row, around columns that are to be ignored. */
export const OPEN = '(';
export const CLOSE = ')';

export function isMark(token: string): boolean {
  return token === GAP || token === OPEN || token === CLOSE;
}

/** The word that a row of an alignment spells. */
export function withoutMarks(row: Word): Word {
  return row.some(isMark) ? row.filter((token) => !isMark(token)) : row;
}
