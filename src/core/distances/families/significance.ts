import type { Random } from '../../statistics/random.ts';

/** Besag and Clifford's (1991) rule: a test ends once this many permutations have done as well. */
const ENOUGH_HITS = 50;
/** Sums of the same cells in another order differ by rounding. */
const TIE = 1e-5;

/** How often the diagonal of a square table reaches its sum when the columns are permuted. */
export function diagonalP(table: Float32Array, size: number, most: number, random: Random): number {
  const columns = Int32Array.from({ length: size }, (_, column) => column);
  const bar = columns.reduce((sum, column) => sum + table[column * (size + 1)], 0) - TIE;
  // The world's families take two billion draws, so the stream only seeds a quicker generator.
  let state = (random() * 2 ** 32) | 0;
  let hits = 0;
  for (let tries = 1; tries <= most; tries++) {
    let sum = 0;
    for (let row = size - 1; row >= 0; row--) {
      state = (state + 0x9e3779b9) | 0;
      let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
      const drawn = ((bits >>> 1) * (row + 1) * 2 ** -31) | 0;
      const column = columns[drawn];
      columns[drawn] = columns[row];
      columns[row] = column;
      sum += table[row * size + column];
    }
    if (sum >= bar && ++hits === ENOUGH_HITS) return hits / tries;
  }
  return (hits + 1) / (most + 1);
}

/** Benjamini and Hochberg's (1995) adjusted p-values. NaN stands for no test, and stays NaN. */
export function adjustForDiscoveries(values: readonly number[]): number[] {
  const order = [...values.keys()]
    .filter((test) => !Number.isNaN(values[test]))
    .sort((one, other) => values[one] - values[other]);
  const adjusted = values.map(() => NaN);
  for (let rank = order.length, least = 1; rank > 0; rank--) {
    least = Math.min(least, (values[order[rank - 1]] * order.length) / rank);
    adjusted[order[rank - 1]] = least;
  }
  return adjusted;
}
