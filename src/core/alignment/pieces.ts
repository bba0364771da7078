// With partial cognates, a cell of the alignment column holds one aligned piece per morpheme.
import { morphemeSpans } from '../phonetics/morphemes.ts';
import { soundOf } from '../phonetics/sound.ts';
import { commonest, spells } from './kept-rows.ts';
import { CLOSE, GAP, isMark, withoutMarks, type Word } from './marks.ts';

/** The tokens of `cell` from `from` up to `to` are one morpheme's row in its set's alignment. */
export interface Piece {
  readonly cell: Word;
  readonly from: number;
  readonly to: number;
  /**
   * Where no `+` parts two morphemes, the gaps between them could be either's. These are the gaps
   * that the piece could give up at its start, and take on at its end.
   */
  readonly spare: readonly [leading: number, trailing: number];
}

/** Whether a cell is an alignment of the word. Other programs add a `+` after each tone. */
export function matchesInParts(cell: Word, word: Word): boolean {
  const isSound = (token: string): boolean => soundOf(token).kind !== 'boundary';
  return spells(cell, word) || spells(cell.filter(isSound), word);
}

/** The pieces of a cell whose word has `count` morphemes. */
export function piecesOf(cell: Word, count: number): Piece[] {
  const places = cell.flatMap((token, at) => (isMark(token) ? [] : [at]));
  const spans = morphemeSpans(withoutMarks(cell), count);
  let from = 0;
  return spans.map(([start, end], index) => {
    const joinsPrevious = index > 0 && spans[index - 1][1] === start;
    if (!joinsPrevious) from = start > 0 ? places[start - 1] + 1 : 0;
    let to = places[end] ?? cell.length;
    const joinsNext = spans[index + 1]?.[0] === end;
    if (joinsNext) to = Math.max(places[end - 1], lastUnopened(cell, places[end - 1], to)) + 1;
    const spare = [
      joinsPrevious ? gapsAt(cell, from) : 0,
      joinsNext ? gapsAt(cell, to) : 0,
    ] as const;
    const piece = { cell, from, to, spare };
    from = to;
    return piece;
  });
}

/** The pieces of one set, with their spare gaps shared out so that most have one length. */
export function evenedOut(pieces: readonly (Piece | undefined)[]): (Piece | undefined)[] {
  const width = commonest(
    pieces.flatMap((piece) => {
      if (!piece) return [];
      const { from, to, spare } = piece;
      return Array.from(
        { length: spare[0] + spare[1] + 1 },
        (_, step) => to - from - spare[0] + step,
      );
    }),
  );
  return pieces.map((piece) => {
    if (!piece || width === undefined) return piece;
    const { from, to, spare } = piece;
    const missing = width - (to - from);
    if (missing > spare[1] || -missing > spare[0]) return piece;
    return missing > 0 ? { ...piece, to: to + missing } : { ...piece, from: from - missing };
  });
}

function gapsAt(cell: Word, from: number): number {
  let to = from;
  while (cell[to] === GAP) to++;
  return to - from;
}

/** A closing bracket straight after a morpheme and its gaps is that morpheme's. */
function lastUnopened(cell: Word, last: number, next: number): number {
  const at = last + 1 + gapsAt(cell, last + 1);
  return at < next && cell[at] === CLOSE ? at : last;
}
