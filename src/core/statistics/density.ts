// The shapes of distributions, small enough to store and to send to a chart.
import { quantile, sorted, variance, type Draws } from './summary.ts';

/** A density over equal bins that reach from `from` to `to`. */
export interface Bins {
  readonly from: number;
  readonly to: number;
  readonly heights: readonly number[];
}

/** Over the range of the finite values. A constant gets a narrow range around it. */
export function histogram(values: Draws, count = 30): Bins {
  const ascending = sorted(values).filter(Number.isFinite);
  const [low = 0, high = 0] = [ascending[0], ascending.at(-1)];
  const margin = low === high ? Math.abs(low) * 0.005 || 0.005 : 0;
  return binned(ascending, low - margin, high + margin, count);
}

/** A Gaussian kernel estimate, with Silverman's bandwidth. */
export function kernelDensity(values: Draws, count = 96): Bins {
  const ascending = sorted(values).filter(Number.isFinite);
  if (ascending[0] === ascending.at(-1)) return histogram(ascending, count);
  const quartiles = (quantile(ascending, 0.75) - quantile(ascending, 0.25)) / 1.34;
  const spread = Math.min(Math.sqrt(variance(ascending)), quartiles || Infinity);
  const bandwidth = 0.9 * spread * ascending.length ** -0.2;
  const from = ascending[0] - 3 * bandwidth;
  const to = ascending[ascending.length - 1] + 3 * bandwidth;
  const { heights } = binned(ascending, from, to, count);
  const step = (to - from) / count / bandwidth;
  const kernel = heights.map((_, apart) => Math.exp(-0.5 * (apart * step) ** 2));
  const mass = kernel.reduce((total, weight) => total + 2 * weight, -1);
  const smoothed = heights.map((_, bin) =>
    heights.reduce((total, height, other) => total + height * kernel[Math.abs(bin - other)], 0),
  );
  return { from, to, heights: smoothed.map((height) => height / mass) };
}

function binned(values: Float64Array, from: number, to: number, count: number): Bins {
  const width = (to - from) / count;
  const heights = Array<number>(count).fill(0);
  const share = 1 / (values.length * width);
  for (const value of values)
    heights[Math.min(count - 1, Math.floor((value - from) / width))] += share;
  return { from, to, heights };
}
