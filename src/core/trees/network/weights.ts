import { distanceAt, type DistanceMatrix } from '../../distances/matrix.ts';
import { GrowingSystem } from './cholesky.ts';

/** The languages at `first` to `last` on the circle, against all others. `first` is at least 1. */
export interface Split {
  readonly first: number;
  readonly last: number;
  readonly weight: number;
}

type Arc = { first: number; last: number; weight: number };

/** Slopes and weights below this share of the mean distance are rounding. */
const TOLERANCE = 1e-7;

/**
 * The splits of a circle whose weights, none negative, fit the distances best by least squares
 * (Lawson and Hanson's active-set method). The matrix is in the order of the circle.
 * `fit` is 1 less the squared error's share of the squared distances.
 */
export function fitSplits(
  matrix: DistanceMatrix,
  progress: (share: number) => void,
): { splits: Split[]; fit: number } {
  const count = matrix.names.length;
  const observed = new Float64Array(count * count).map((_, cell) =>
    distanceAt(matrix, Math.floor(cell / count), cell % count),
  );
  const least = (TOLERANCE * observed.reduce((sum, each) => sum + each, 0)) / observed.length;
  const targets = sumsAcross(observed, count);
  const system = new GrowingSystem();
  const active: Arc[] = [];
  let residuals: Float64Array = observed;
  let firstSlope: number | undefined;
  for (let shown = 0; ;) {
    const slopes = sumsAcross(residuals, count);
    for (const { first, last } of active) slopes[first * count + last] = 0;
    const peaks = peaksOf(slopes, count, least);
    if (peaks.length === 0) break;
    firstSlope ??= slopes[peaks[0]];
    shown = Math.max(shown, Math.log(firstSlope / slopes[peaks[0]]) / Math.log(firstSlope / least));
    progress(shown);
    for (const cell of peaks) {
      const arc = { first: Math.floor(cell / count), last: cell % count, weight: 0 };
      active.push(arc);
      system.add(
        Float64Array.from(active, (other) => partedByBoth(arc, other, count)),
        targets[cell],
      );
    }
    const before = squareSum(residuals);
    descend(system, active);
    residuals = residualsOf(active, observed, count);
    if (squareSum(residuals) >= before) break;
  }
  return {
    splits: active.filter(({ weight }) => weight > 10 * least),
    fit: least > 0 ? 1 - squareSum(residuals) / squareSum(observed) : 1,
  };
}

/** Moves the weights to the unconstrained optimum, dropping each split that reaches 0 on the way. */
function descend(system: GrowingSystem, active: Arc[]): void {
  for (;;) {
    const optimum = system.solve();
    const reaches = active.map(({ weight }, index) =>
      optimum[index] > 0 ? Infinity : weight && weight / (weight - optimum[index]),
    );
    const step = reaches.reduce((least, reach) => Math.min(least, reach), 1);
    active.forEach((arc, index) => (arc.weight += step * (optimum[index] - arc.weight)));
    if (!reaches.includes(step)) return;
    for (let index = active.length - 1; index >= 0; index--) {
      if (reaches[index] > step) continue;
      system.remove(index);
      active.splice(index, 1);
    }
  }
}

/** The steepest arcs that are steeper than their neighbours, which would only share their weight. */
function peaksOf(slopes: Float64Array, count: number, least: number): number[] {
  const peaks: number[] = [];
  const neighbours = [1, count - 1, count, count + 1];
  for (let cell = count; cell < slopes.length; cell++) {
    const slope = slopes[cell];
    if (slope <= least) continue;
    if (neighbours.some((step) => slopes[cell - step] > slope || slopes[cell + step] > slope))
      continue;
    peaks.push(cell);
  }
  return peaks.sort((one, other) => slopes[other] - slopes[one]).slice(0, Math.ceil(count / 2));
}

function partedByBoth(one: Arc, other: Arc, count: number): number {
  const both = Math.max(0, Math.min(one.last, other.last) - Math.max(one.first, other.first) + 1);
  const onlyOne = one.last - one.first + 1 - both;
  const onlyOther = other.last - other.first + 1 - both;
  return both * (count - both - onlyOne - onlyOther) + onlyOne * onlyOther;
}

/** At `first * count + last`, the sum of a square table over the pairs that this arc parts. */
function sumsAcross(table: Float64Array, count: number): Float64Array {
  const sums = new Float64Array(count * count);
  for (let first = count - 1; first > 0; first--) {
    const start = first * count;
    // What `first` adds on joining the arc: its pairs with the outside, less those with the inside.
    let gain = 0;
    for (let other = 0; other < count; other++) gain += table[start + other];
    sums[start + first] = gain;
    for (let last = first + 1; last < count; last++) {
      gain -= 2 * table[start + last];
      sums[start + last] = sums[start + count + last] + gain;
    }
  }
  return sums;
}

function residualsOf(arcs: readonly Arc[], observed: Float64Array, count: number): Float64Array {
  // At `one * count + other`, the weight of the arcs that hold both.
  const both = new Float64Array(count * count);
  for (const { first, last, weight } of arcs) both[first * count + last] = weight;
  for (let one = 1; one < count; one++) {
    for (let other = count - 1, starting = 0; other >= one; other--) {
      starting += both[one * count + other];
      both[one * count + other] = starting + both[(one - 1) * count + other];
    }
  }
  const holding = Float64Array.from({ length: count }, (_, one) => both[one * count + one]);
  const residuals = new Float64Array(count * count);
  for (let one = 0; one < count; one++) {
    for (let other = one + 1, cell = one * count + other; other < count; other++, cell++) {
      const fitted = holding[one] + holding[other] - 2 * both[cell];
      residuals[cell] = residuals[other * count + one] = observed[cell] - fitted;
    }
  }
  return residuals;
}

function squareSum(values: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * values[at];
  return sum;
}
