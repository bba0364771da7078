import type { Random } from '../statistics/random.ts';

/** Places drawn in proportion to their weights, by systematic resampling. */
export function resampled(weights: Float64Array, count: number, random: Random): Int32Array {
  const cumulative = weights.slice();
  for (let at = 1; at < cumulative.length; at++) cumulative[at] += cumulative[at - 1];
  const [offset, total] = [random(), cumulative[cumulative.length - 1]];
  return new Int32Array(count).map((_, at) => placeOf(cumulative, (total * (at + offset)) / count));
}

/** The first place at which the rising `cumulative` passes `share`. */
export function placeOf(cumulative: Float64Array, share: number): number {
  let low = 0;
  for (let high = cumulative.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (cumulative[middle] > share) high = middle;
    else low = middle + 1;
  }
  return low;
}
