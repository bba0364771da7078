// What any two families have in common: words for "I" and "you" are alike all over the world.
import { familyTables, type FamilyTable, type Sample } from './tables.ts';

/** For each cell, weighted sums over pairs of families that give its mean and its variance. */
export interface Baseline {
  readonly weights: Float64Array;
  readonly cells: Float64Array;
  readonly squares: Float64Array;
}

/** Each family adds its pairs with this many others, which is ample for a mean and a variance. */
const PARTNERS = 30;
const NEGLIGIBLE_WEIGHT = 1e-4;
/** Among few families a cell's variance is unsure, so that of all cells counts as this many pairs. */
const PRIOR_PAIRS = 30;

export function firstPartner(family: number): number {
  return Math.max(0, family - PARTNERS);
}

/** One family's part of the baseline. */
export function baselineOf(sample: Sample, family: number): Baseline {
  const tables = familyTables(sample, family, firstPartner(family));
  return sumOf(tables.map(partOf), sample.lists.conceptCount);
}

function partOf(table: FamilyTable): Baseline {
  const weights = Float64Array.from(table.weights());
  const cells = Float64Array.from(table.cells);
  return { weights, cells, squares: cells.map((cell, at) => squareOf(cell, weights[at])) };
}

function squareOf(cell: number, weight: number): number {
  return weight > 0 ? cell ** 2 / weight : 0;
}

export function sumOf(parts: readonly Baseline[], conceptCount: number): Baseline {
  const total = (key: keyof Baseline): Float64Array => {
    const sums = new Float64Array(conceptCount ** 2);
    for (const { [key]: values } of parts) {
      for (let cell = 0; cell < sums.length; cell++) sums[cell] += values[cell];
    }
    return sums;
  };
  return { weights: total('weights'), cells: total('cells'), squares: total('squares') };
}

/** The mean square of all cells, whose mean is 0. */
export function usualVariance({ weights, squares }: Baseline): number {
  const sum = (values: Float64Array): number => values.reduce((total, value) => total + value);
  return sum(squares) / sum(weights) || 1;
}

/**
 * A table in standard deviations from the mean of the other pairs: among few families, its own
 * would cancel it out. Unscaled, the diagonal varies more than the cells that it is permuted with,
 * and chance finds are two or three times too many. Only shared concepts stay, or permuting would
 * put gaps on the diagonal and narrow the chance sums.
 */
export function standardize(
  table: FamilyTable,
  family: number,
  all: Baseline,
  usual: number,
): Float32Array {
  const { cells, shared } = table;
  const size = Math.sqrt(cells.length);
  const weights = table.weights();
  const own = Number(table.other >= firstPartner(family));
  const scores = new Float32Array(shared.length ** 2);
  for (let line = 0, at = 0; line < shared.length; line++) {
    for (let column = 0; column < shared.length; column++, at++) {
      const cell = shared[line] * size + shared[column];
      const others = all.weights[cell] - own * weights[cell];
      const mean = others < NEGLIGIBLE_WEIGHT ? 0 : (all.cells[cell] - own * cells[cell]) / others;
      const squares = all.squares[cell] - own * squareOf(cells[cell], weights[cell]);
      const variance =
        (squares - others * mean ** 2 + PRIOR_PAIRS * usual) / (others + PRIOR_PAIRS);
      scores[at] = (cells[cell] - weights[cell] * mean) / Math.sqrt(variance);
    }
  }
  return scores;
}
