import { keptRows } from '../alignment/kept-rows.ts';
import { alignWords } from '../alignment/align-words.ts';
import { storedRows, withAlignment, withAlignmentCells } from '../alignment/sets.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { matrixOf, withBrackets, type Matrix } from './alignment-edits.ts';
import type { Member, Reviewed } from './members.ts';

/** The members aligned, and whether that rests on a stored alignment. */
export function matrixFor(
  wordlist: Wordlist,
  { column }: Reviewed,
  members: readonly Member[],
): Matrix & { isStored: boolean } {
  const { words, stored } = storedRows(wordlist, members, column);
  return {
    ...matrixOf(alignWords(words, stored)),
    isStored: keptRows(words, stored).some(Boolean),
  };
}

export function withMatrix(
  wordlist: Wordlist,
  { column }: Reviewed,
  members: readonly Member[],
  matrix: Matrix,
): Wordlist {
  return withAlignment(wordlist, members, withBrackets(matrix), column);
}

/** Stores a fresh automatic alignment in place of whatever was stored. */
export function realigned(
  wordlist: Wordlist,
  { column }: Reviewed,
  members: readonly Member[],
): Wordlist {
  return withAlignment(
    wordlist,
    members,
    alignWords(storedRows(wordlist, members, column).words),
    column,
  );
}

/** For members that leave a set, in whose alignment alone their gaps had a meaning. */
export function withoutAlignments(
  wordlist: Wordlist,
  reviewed: Reviewed,
  members: readonly Member[],
): Wordlist {
  const cells = cellsIn(wordlist, 'alignment');
  const aligned = members.filter(({ row }) => cells[row] !== '');
  if (reviewed.partial)
    return aligned.reduce((bare, member) => realigned(bare, reviewed, [member]), wordlist);
  // Beside a partial column, the alignments are the morphemes', whichever set the whole word is in.
  if (wordlist.roles.partial !== undefined) return wordlist;
  return withAlignmentCells(
    wordlist,
    aligned.map(({ row }) => [row, '']),
  );
}
