import { sum } from '../../statistics/summary.ts';
import { SYMBOL_COUNT } from './matrix.ts';

/** The weight of correspondences by way of a third sound. */
const INDIRECT_WEIGHT = 0.05;
/** A share of all counts and not a whole one, so that the lowest scores suit a list of any size. */
const LEAST_SHARE = 1e-7;

/**
 * PMI scores from the counts of aligned sounds and the sounds' frequencies. Rare pairs are smoothed:
 * left alone, a pair that scores low is aligned less often in each round, until it is never seen.
 * A sound that does not occur scores 0.
 */
export function logOdds(counts: Float64Array, frequencies: Float64Array): number[] {
  const totals = frequencies.map((_, sound) =>
    sum(counts.subarray(sound * SYMBOL_COUNT, (sound + 1) * SYMBOL_COUNT)),
  );
  const smoothed = counts.map(
    (count, cell) => count + INDIRECT_WEIGHT * indirect(counts, totals, cell),
  );
  const total = sum(smoothed);
  return Array.from(smoothed, (count, cell) => {
    const byChance =
      frequencies[Math.floor(cell / SYMBOL_COUNT)] * frequencies[cell % SYMBOL_COUNT];
    return byChance > 0
      ? Math.log((count / total + Math.min(LEAST_SHARE, byChance)) / byChance)
      : 0;
  });
}

/** How often two sounds would meet if each change to a third sound were followed by another. */
function indirect(counts: Float64Array, totals: Float64Array, cell: number): number {
  const [first, second] = [Math.floor(cell / SYMBOL_COUNT), cell % SYMBOL_COUNT];
  let expected = 0;
  for (let third = 0; third < SYMBOL_COUNT; third++) {
    if (third === first || third === second || totals[third] === 0) continue;
    expected +=
      (counts[first * SYMBOL_COUNT + third] * counts[second * SYMBOL_COUNT + third]) /
      totals[third];
  }
  return expected;
}
