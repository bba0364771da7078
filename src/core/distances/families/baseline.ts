// What any two families have in common: words for "I" and "you" are alike all over the world.
import { familyTables, type FamilyTable, type Sample } from './tables.ts';

/** Sums of the tables of family pairs, and of their weights. */
export interface Baseline {
  readonly cells: Float64Array;
  readonly weights: Float64Array;
}

/** Each family adds its pairs with this many others, which is ample for a mean. */
const PARTNERS = 30;
const NEGLIGIBLE_WEIGHT = 1e-4;

export function firstPartner(family: number): number {
  return Math.max(0, family - PARTNERS);
}

/** One family's part of the baseline. */
export function baselineOf(sample: Sample, family: number): Baseline {
  const parts = familyTables(sample, family, firstPartner(family));
  return sumOf(
    parts.map(({ cells, weights }) => ({ cells, weights: weights() })),
    sample.lists.conceptCount,
  );
}

export function sumOf(
  parts: readonly Record<keyof Baseline, ArrayLike<number>>[],
  conceptCount: number,
): Baseline {
  const cells = new Float64Array(conceptCount ** 2);
  const weights = new Float64Array(conceptCount ** 2);
  for (const part of parts) {
    for (let cell = 0; cell < cells.length; cell++) {
      cells[cell] += part.cells[cell];
      weights[cell] += part.weights[cell];
    }
  }
  return { cells, weights };
}

/**
 * A table less the mean of the other pairs: among few families, its own would cancel it out.
 * Only shared concepts stay, or permuting would put gaps on the diagonal and narrow the chance sums.
 */
export function aboveBaseline(table: FamilyTable, family: number, all: Baseline): Float32Array {
  const { cells, shared } = table;
  const size = Math.sqrt(cells.length);
  const weights = table.weights();
  const own = Number(table.other >= firstPartner(family));
  const excess = new Float32Array(shared.length ** 2);
  for (let line = 0, at = 0; line < shared.length; line++) {
    for (let column = 0; column < shared.length; column++, at++) {
      const cell = shared[line] * size + shared[column];
      const others = all.weights[cell] - own * weights[cell];
      const mean = others < NEGLIGIBLE_WEIGHT ? 0 : (all.cells[cell] - own * cells[cell]) / others;
      excess[at] = cells[cell] - weights[cell] * mean;
    }
  }
  return excess;
}
