import { memoize } from '../memoize.ts';
import { cognateColumn } from '../wordlist/judgements.ts';
import { cellsOf, type Cells } from '../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';

/** How a result came about. */
export interface Provenance {
  /** All of them, defaults and seed included. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The command line that repeats it; '' if there is none. */
  readonly command: string;
  readonly version: string;
  readonly warnings: readonly string[];
}

export interface Result<Value> extends Provenance {
  readonly value: Value;
  /** A fingerprint of the data that it was worked out from. */
  readonly basis: string;
}

/** Stands for the words: which language has which form for which concept. */
export function wordsBasis(wordlist: Wordlist): string {
  const roles = ['language', 'concept', 'form', 'segments', 'asjp'] as const;
  return roles.map((role) => fingerprint(cellsIn(wordlist, role))).join();
}

/** Stands for the judgements in a cognate column, by default the one in use. */
export function cognatesBasis(wordlist: Wordlist, column?: string): string {
  return [
    cellsIn(wordlist, 'language'),
    cellsIn(wordlist, 'concept'),
    cellsOf(wordlist.forms, column ?? cognateColumn(wordlist)),
  ]
    .map(fingerprint)
    .join();
}

/** By content, so that a result is fresh again once the edit that outdated it is undone. */
export const fingerprint = memoize((cells: Cells): string => {
  let high = 0x811c9dc5;
  let low = cells.length;
  for (const cell of cells) {
    for (let at = 0; at <= cell.length; at++) {
      const unit = at < cell.length ? cell.charCodeAt(at) : 0x10000;
      high = Math.imul(high ^ unit, 0x01000193);
      low = Math.imul(low ^ unit, 0x5bd1e995);
      low ^= low >>> 15;
    }
  }
  return `${(high >>> 0).toString(36)}.${(low >>> 0).toString(36)}`;
});
