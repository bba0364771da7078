// The alignment of one cognate set, from and to the alignment column.
import { DataError } from '../errors.ts';
import { morphemesOf } from '../phonetics/morphemes.ts';
import { judgementsOf, labelsIn, UNJUDGED } from '../wordlist/judgements.ts';
import { segmentsAt, splitSegments } from '../wordlist/segments.ts';
import { cellsOf, freeColumnName, withCells } from '../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { alignWords } from './align-words.ts';
import { spells } from './kept-rows.ts';
import { withoutMarks, type Word } from './marks.ts';
import { evenedOut, matchesInParts, piecesOf, type Piece } from './pieces.ts';

/** A word in a cognate set, or in a partial set one of its morphemes, counted from 0. */
export interface Member {
  readonly row: number;
  readonly morpheme?: number;
}

/** Whether a cognate column has one set per morpheme. */
export function isPartial({ roles }: Wordlist, column: string | undefined): boolean {
  return column !== undefined && (column === roles.partial || /IDS(_\d+)?$/i.test(column));
}

/** The members of a set, which is an index into the labels of `judgementsOf(wordlist, column)`. */
export function membersOf(wordlist: Wordlist, column: string, set: number): Member[] {
  const { rowsOf, setsOf, main } = judgementsOf(wordlist, column);
  const partial = isPartial(wordlist, column);
  const members: Member[] = [];
  for (const row of new Set(rowsOf(set))) {
    if (partial)
      setsOf(row).forEach((own, morpheme) => own === set && members.push({ row, morpheme }));
    else if (main[row] === set) members.push({ row });
  }
  return members;
}

/**
 * The members aligned, a row for each. Stored alignments that still spell their words are kept, and
 * the others are fitted to them. For morphemes, `column` is their partial cognate column.
 */
export function alignmentOf(
  wordlist: Wordlist,
  members: readonly Member[],
  column = wordlist.roles.partial,
): string[][] {
  const { words, stored } = storedRows(wordlist, members, column);
  return alignWords(words, stored);
}

/** Each member's segments, and what the alignment column holds for them. */
export function storedRows(
  wordlist: Wordlist,
  members: readonly Member[],
  column: string | undefined,
): { words: Word[]; stored: (Word | undefined)[] } {
  const counts = morphemeCounts(wordlist, column);
  const cells = cellsIn(wordlist, 'alignment');
  const pieces = storedPieces(wordlist, members, column);
  return {
    words: members.map(({ row, morpheme }) => {
      const word = withoutMarks(segmentsAt(wordlist, row));
      return morpheme === undefined ? word : (morphemesOf(word, counts(row))[morpheme] ?? []);
    }),
    stored: members.map(({ row, morpheme }, index) => {
      if (morpheme === undefined) return cells[row] ? splitSegments(cells[row]) : undefined;
      const piece = pieces[index];
      return piece?.cell.slice(piece.from, piece.to);
    }),
  };
}

/**
 * The inverse of `alignmentOf`: stores a row for each member, adding the alignment column if there
 * is none. A word's other morphemes keep their alignment. Rows that misspell a word are refused.
 */
export function withAlignment(
  wordlist: Wordlist,
  members: readonly Member[],
  rows: readonly Word[],
  column = wordlist.roles.partial,
): Wordlist {
  const { words } = storedRows(wordlist, members, column);
  words.forEach((word, index) => {
    if (rows[index]?.length === rows[0].length && spells(rows[index], word)) return;
    throw new DataError(`The alignment has no fitting row for "${word.join(' ')}".`);
  });
  const pieces = storedPieces(wordlist, members, column);
  const cells = new Map<number, Word>();
  const aligned = new Map<number, Map<string, Word>>();
  // From the last morpheme back, so that the places of a word's earlier pieces stay true.
  const order = [...members.keys()].sort(
    (one, other) => (members[other].morpheme ?? 0) - (members[one].morpheme ?? 0),
  );
  const edited = rowsByMember(members, rows);
  for (const index of order) {
    const { row, morpheme } = members[index];
    const piece = pieces[index];
    if (morpheme === undefined || column === undefined) cells.set(row, rows[index]);
    else if (piece) {
      cells.set(
        row,
        (cells.get(row) ?? piece.cell).toSpliced(piece.from, piece.to - piece.from, ...rows[index]),
      );
    } else if (!cells.has(row)) {
      // The cell must spell the whole word, so its other morphemes are stored as they are shown.
      const sets = judgementsOf(wordlist, column).setsOf(row);
      const rowOf = (part: number): Word | undefined => {
        const key = keyOf({ row, morpheme: part });
        if (edited.has(key) || (sets[part] ?? UNJUDGED) === UNJUDGED) return edited.get(key);
        if (!aligned.has(sets[part])) {
          const others = membersOf(wordlist, column, sets[part]);
          aligned.set(sets[part], rowsByMember(others, alignmentOf(wordlist, others, column)));
        }
        return aligned.get(sets[part])?.get(key);
      };
      cells.set(row, joinPieces(segmentsAt(wordlist, row), sets.length, rowOf));
    }
  }
  return withAlignmentCells(
    wordlist,
    Array.from(cells, ([row, cell]) => [row, cell.join(' ')]),
  );
}

export function withAlignmentCells(
  wordlist: Wordlist,
  changes: Iterable<readonly [row: number, text: string]>,
): Wordlist {
  const alignment = wordlist.roles.alignment ?? freeColumnName(wordlist.forms, 'ALIGNMENT');
  const forms = withCells(wordlist.forms, alignment, changes);
  return forms === wordlist.forms
    ? wordlist
    : { ...wordlist, forms, roles: { ...wordlist.roles, alignment } };
}

/** A word with each morpheme replaced by its aligned row, where it has one. */
export function joinPieces(
  word: Word,
  count: number,
  rowOf: (morpheme: number) => Word | undefined,
): Word {
  const bare = withoutMarks(word);
  return piecesOf(bare, count).reduceRight((cell, { from, to }, morpheme) => {
    const row = rowOf(morpheme);
    return row ? cell.toSpliced(from, to - from, ...row) : cell;
  }, bare);
}

function storedPieces(
  wordlist: Wordlist,
  members: readonly Member[],
  column: string | undefined,
): (Piece | undefined)[] {
  const counts = morphemeCounts(wordlist, column);
  const cells = cellsIn(wordlist, 'alignment');
  return evenedOut(
    members.map(({ row, morpheme }) => {
      if (morpheme === undefined || !cells[row]) return undefined;
      const cell = splitSegments(cells[row]);
      const matches = matchesInParts(cell, segmentsAt(wordlist, row));
      return matches ? piecesOf(cell, counts(row))[morpheme] : undefined;
    }),
  );
}

function morphemeCounts({ forms }: Wordlist, column: string | undefined): (row: number) => number {
  const cells = cellsOf(forms, column);
  return (row) => labelsIn(cells[row]).length;
}

function keyOf({ row, morpheme }: Member): string {
  return `${row} ${morpheme}`;
}

function rowsByMember(members: readonly Member[], rows: readonly Word[]): Map<string, Word> {
  return new Map(members.map((member, index) => [keyOf(member), rows[index]]));
}
