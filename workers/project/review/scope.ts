import { detectionColumn } from '../../../src/core/cognates/detection.ts';
import { DataError } from '../../../src/core/errors.ts';
import type { Member, Reviewed } from '../../../src/core/review/members.ts';
import { groupCells } from '../../../src/core/wordlist/grouping.ts';
import { findColumn } from '../../../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import { lastDetection } from '../detection-result.ts';
import type { Session } from '../session.ts';

/** What the reviewer has chosen to look at. */
export interface Scope {
  /** Morphemes and not whole words. A list with only a partial column is reviewed so in any case. */
  readonly partial: boolean;
  /** The column to compare with; '' for none. By default it is detection's. */
  readonly against?: string;
}

const MORPHEME_MARK = '\u001f';

export function reviewedIn({ wordlist }: Session, scope: Scope): Reviewed {
  const { cognates, partial: morphemes } = wordlist.roles;
  const partial = scope.partial || (cognates === undefined && morphemes !== undefined);
  return {
    column: (partial ? morphemes : cognates) ?? detectionColumn(wordlist, partial),
    partial,
  };
}

export function againstIn(session: Session, scope: Scope): string | undefined {
  const { column, partial } = reviewedIn(session, scope);
  const wanted = scope.against ?? lastDetection(session, partial)?.value.column;
  const found = findColumn(session.wordlist.forms, wanted)?.name;
  return found === column ? undefined : found;
}

/** How the page names a member. It is the form's ID for a word or its first morpheme. */
export function keyOf(wordlist: Wordlist, { row, morpheme }: Member): string {
  const id = cellsIn(wordlist, 'id')[row];
  return morpheme ? `${id}${MORPHEME_MARK}${morpheme}` : id;
}

export function rowOf(wordlist: Wordlist, key: string): number {
  const ids = groupCells(cellsIn(wordlist, 'id'));
  const [row] = ids.rowsOf(ids.codeOf(key.split(MORPHEME_MARK)[0]));
  if (row === undefined) throw new DataError('That word is no longer in the list.');
  return row;
}

export function memberOf(wordlist: Wordlist, { partial }: Reviewed, key: string): Member {
  const row = rowOf(wordlist, key);
  return partial ? { row, morpheme: Number(key.split(MORPHEME_MARK)[1] ?? 0) } : { row };
}
