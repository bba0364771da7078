import { SYMBOL_COUNT, type Scoring } from '../pmi/matrix.ts';

/** A way to score word pairs in the kernel's 16-bit integers. */
export interface Scale {
  readonly scores: Int16Array;
  readonly gapOpen: number;
  readonly gapExtend: number;
  /** The integer that stands for 1. */
  readonly units: number;
  /** Whether a pair's score is `1 - LDN`, as opposed to that of its alignment. */
  readonly edits: boolean;
  /** Whether the two synonyms of a concept are averaged. Otherwise the best of any number counts. */
  readonly averaged: boolean;
}

/** Fine enough to keep near ties apart. Scores stop at about nine such matches, either side of 0. */
const UNITS_OF_A_USUAL_MATCH = 3500;
const UNITS_OF_A_GAP = 4000;

export function pmiScale({ scores, gapOpen, gapExtend }: Scoring): Scale {
  const matches = scores.filter((_, cell) => cell % (SYMBOL_COUNT + 1) === 0).map(Math.abs);
  const usual = matches.reduce((sum, score) => sum + score) / SYMBOL_COUNT;
  const units = Math.min(
    UNITS_OF_A_USUAL_MATCH / (usual || 1),
    UNITS_OF_A_GAP / Math.abs(Math.min(gapOpen, gapExtend)),
  );
  const fixed = (score: number): number =>
    Math.max(-32_000, Math.min(32_000, Math.round(score * units)));
  return {
    scores: Int16Array.from(scores, fixed),
    gapOpen: fixed(gapOpen),
    gapExtend: fixed(gapExtend),
    units,
    edits: false,
    averaged: false,
  };
}

/** Under these scores, the best alignment scores minus the edit distance. */
export const EDIT_SCORING: Scoring = {
  scores: Array.from({ length: SYMBOL_COUNT ** 2 }, (_, cell) =>
    cell % (SYMBOL_COUNT + 1) === 0 ? 0 : -1,
  ),
  gapOpen: -1,
  gapExtend: -1,
};

// Both units are divisible by all common word lengths. The smaller is quicker to rank.
const EDITS = { ...EDIT_SCORING, scores: Int16Array.from(EDIT_SCORING.scores), edits: true };
export const MEAN_EDITS: Scale = { ...EDITS, units: 27_720, averaged: true };
export const FEWEST_EDITS: Scale = { ...EDITS, units: 2520, averaged: false };
