import { mean, type Draws } from './summary.ts';

/** Pearson's. NaN if either is constant. */
export function correlation(xs: Draws, ys: Draws): number {
  const [meanX, meanY] = [mean(xs), mean(ys)];
  let [xx, xy, yy] = [0, 0, 0];
  for (let at = 0; at < xs.length; at++) {
    xx += (xs[at] - meanX) ** 2;
    xy += (xs[at] - meanX) * (ys[at] - meanY);
    yy += (ys[at] - meanY) ** 2;
  }
  return xy / Math.sqrt(xx * yy);
}

/** The correlation of the ranks. Equal values share the mean of their ranks. */
export function spearman(xs: readonly number[], ys: readonly number[]): number {
  return correlation(ranksOf(xs), ranksOf(ys));
}

function ranksOf(values: readonly number[]): number[] {
  const ascending = values.toSorted((one, other) => one - other);
  const places = Map.groupBy(ascending.keys(), (place) => ascending[place]);
  const ranks = new Map(places.entries().map(([value, shared]) => [value, mean(shared)]));
  return values.map((value) => ranks.get(value) as number);
}
