import { selectRows } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';

/** One kind of oddity: how to find it and, where that is safe, how to mend it. */
export interface Check {
  readonly kind: string;
  /** A `warning` can change results. A `note` is only untidy, or worth knowing. */
  readonly level: 'warning' | 'note';
  readonly find: (wordlist: Wordlist) => Found[];
  readonly fix?: {
    /** What the fix does, as a button would say it. */
    readonly label: string;
    readonly apply: (wordlist: Wordlist, rows: readonly number[]) => Wordlist;
  };
}

export interface Found {
  /** What tells apart the problems of one kind, such as the unknown sound. */
  readonly about?: string;
  readonly message: string;
  readonly rows: readonly number[];
}

/** Nothing if there are no rows. */
export function found(rows: readonly number[], message: (count: number) => string): Found[] {
  return rows.length > 0 ? [{ message: message(rows.length), rows }] : [];
}

export function rowsWhere(size: number, holds: (row: number) => boolean): number[] {
  const rows: number[] = [];
  for (let row = 0; row < size; row++) if (holds(row)) rows.push(row);
  return rows;
}

export function withoutRows(wordlist: Wordlist, rows: readonly number[]): Wordlist {
  const gone = new Uint8Array(wordlist.forms.size);
  for (const row of rows) gone[row] = 1;
  const kept = rowsWhere(gone.length, (row) => gone[row] === 0);
  return { ...wordlist, forms: selectRows(wordlist.forms, kept) };
}

/** “ә” (U+04D9): the code tells apart what the eye cannot. */
export function withCodePoints(text: string): string {
  const hexOf = (sign: string): string => (sign.codePointAt(0) ?? 0).toString(16).padStart(4, '0');
  // A bare combining mark would sit on the quotation mark.
  const shown = text.replace(/^\p{M}/u, '◌$&');
  return `“${shown}” (${Array.from(text, (sign) => `U+${hexOf(sign).toUpperCase()}`).join(' ')})`;
}
