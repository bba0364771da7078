import { MAX_WORD_LENGTH } from '../words/code.ts';
import { SYMBOL_COUNT, type Scoring } from './matrix.ts';

export const GAP = -1;

const MATCH = 0;
const DOWN = 1;
const ACROSS = 2;
const EXTENDS_DOWN = 4;
const EXTENDS_ACROSS = 8;
const SIDE = MAX_WORD_LENGTH + 1;

/** Global alignment with affine gaps (Gotoh 1982) that keeps the path, which the list kernel does not. */
export class PairAligner {
  private readonly scores: Float64Array;
  private readonly best = new Float64Array(SIDE);
  private readonly down = new Float64Array(SIDE);
  private readonly moves = new Uint8Array(SIDE * SIDE);
  private first: ArrayLike<number> = [];
  private second: ArrayLike<number> = [];
  private readonly scoring: Scoring;

  constructor(scoring: Scoring) {
    this.scoring = scoring;
    this.scores = Float64Array.from(scoring.scores);
  }

  /** The score of the best alignment of two words, whose sounds are positions in `SYMBOLS`. */
  align(first: ArrayLike<number>, second: ArrayLike<number>): number {
    const { scores, best, down, moves } = this;
    const { gapOpen, gapExtend } = this.scoring;
    const width = second.length;
    this.first = first;
    this.second = second;
    best[0] = 0;
    for (let column = 1; column <= width; column++) {
      best[column] = gapOpen + (column - 1) * gapExtend;
      down[column] = -Infinity;
    }
    for (let row = 0, cell = 0; row < first.length; row++) {
      const against = first[row] * SYMBOL_COUNT;
      let diagonal = best[0];
      let across = -Infinity;
      best[0] = gapOpen + row * gapExtend;
      for (let column = 1; column <= width; column++, cell++) {
        const extendsDown = down[column] + gapExtend > best[column] + gapOpen;
        const extendsAcross = across + gapExtend > best[column - 1] + gapOpen;
        down[column] = extendsDown ? down[column] + gapExtend : best[column] + gapOpen;
        across = extendsAcross ? across + gapExtend : best[column - 1] + gapOpen;
        const match = diagonal + scores[against + second[column - 1]];
        const gap = down[column] >= across ? down[column] : across;
        const move = match >= gap ? MATCH : gap === down[column] ? DOWN : ACROSS;
        moves[cell] =
          move | (extendsDown ? EXTENDS_DOWN : 0) | (extendsAcross ? EXTENDS_ACROSS : 0);
        diagonal = best[column];
        best[column] = match >= gap ? match : gap;
      }
    }
    return best[width];
  }

  /** Visits the columns of the last alignment from its end, each as two sounds or a sound and `GAP`. */
  trace(visit: (upper: number, lower: number) => void): void {
    const { first, second, moves } = this;
    let row = first.length;
    let column = second.length;
    let inGap = MATCH;
    while (row > 0 && column > 0) {
      const cell = moves[(row - 1) * second.length + column - 1];
      const move = inGap || cell & (DOWN | ACROSS);
      visit(move === ACROSS ? GAP : first[--row], move === DOWN ? GAP : second[--column]);
      inGap = cell & (move === DOWN ? EXTENDS_DOWN : EXTENDS_ACROSS) ? move : MATCH;
    }
    while (row > 0) visit(first[--row], GAP);
    while (column > 0) visit(GAP, second[--column]);
  }
}
