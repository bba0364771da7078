/** Draws of one quantity. */
export type Draws = ArrayLike<number>;

export type Interval = readonly [low: number, high: number];

export function sum(values: Draws): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

export function mean(values: Draws): number {
  return sum(values) / values.length;
}

/** Divided by n − 1. */
export function variance(values: Draws): number {
  const centre = mean(values);
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += (values[at] - centre) ** 2;
  return squares / (values.length - 1);
}

export function sorted(values: Draws): Float64Array {
  return new Float64Array(values).sort();
}

/** Of sorted values, interpolated as R does by default. */
export function quantile(ascending: Draws, share: number): number {
  const place = share * (ascending.length - 1);
  const below = ascending[Math.floor(place)];
  const above = ascending[Math.ceil(place)];
  return below === above ? below : below + (place % 1) * (above - below);
}

export function median(values: Draws): number {
  return quantile(sorted(values), 0.5);
}

/** The shortest interval that holds `level` of the sorted values: Tracer's HPD interval. */
export function hpdInterval(ascending: Draws, level = 0.95): Interval {
  const span = Math.max(1, Math.round(level * ascending.length)) - 1;
  let best = 0;
  for (let low = 1; low + span < ascending.length; low++) {
    if (ascending[low + span] - ascending[low] < ascending[best + span] - ascending[best])
      best = low;
  }
  return [ascending[best], ascending[best + span]];
}

/** The logarithm of a sum of numbers that are given as logarithms. */
export function logSumExp(logs: Draws): number {
  const most = largest(logs);
  if (!Number.isFinite(most)) return most;
  let total = 0;
  for (let at = 0; at < logs.length; at++) total += Math.exp(logs[at] - most);
  return most + Math.log(total);
}

export function largest(values: Draws): number {
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) if (values[at] > most) most = values[at];
  return most;
}
