// The loops of neighbour joining, two rows at a time. Distances are f32 and all else is f64.
// Arrays with an entry per row have one more, which is out of use.

/** The least of `distances[i] - means[i]` over the first `count`. */
export function leastInRow(distances: usize, means: usize, count: i32): f64 {
  let one = f64x2.splat(Infinity);
  let other = one;
  let at = 0;
  for (; at + 4 <= count; at += 4) {
    one = f64x2.pmin(one, f64x2.sub(widened(distances + at * 4), v128.load(means + at * 8)));
    other = f64x2.pmin(
      other,
      f64x2.sub(widened(distances + at * 4 + 8), v128.load(means + at * 8, 16)),
    );
  }
  let least = lower(f64x2.pmin(one, other));
  for (; at < count; at++) {
    least = min(least, f64(load<f32>(distances + at * 4)) - load<f64>(means + at * 8));
  }
  return least;
}

/** The first i at which `distances[i] - means[i]` is `least`. */
export function placeInRow(distances: usize, means: usize, count: i32, least: f64): i32 {
  for (let at = 0; at < count; at++) {
    if (f64(load<f32>(distances + at * 4)) - load<f64>(means + at * 8) <= least) return at;
  }
  return 0;
}

/** The least of `floors[i] - means[i]`. */
export function leastBound(floors: usize, means: usize, rows: i32): f64 {
  let least = f64x2.splat(Infinity);
  for (let at = 0; at < rows * 8; at += 16) {
    least = f64x2.pmin(least, f64x2.sub(v128.load(floors + at), v128.load(means + at)));
  }
  return lower(least);
}

/** The first i from `from` on at which `floors[i] - means[i]` is at most `limit`, else `rows`. */
export function nextWithin(floors: usize, means: usize, from: i32, rows: i32, limit: f64): i32 {
  const limits = f64x2.splat(limit);
  for (let at = from; at < rows; at += 2) {
    const bounds = f64x2.sub(v128.load(floors + at * 8), v128.load(means + at * 8));
    const within = i64x2.bitmask(f64x2.le(bounds, limits));
    if (within) return min(rows, at + ctz(within));
  }
  return rows;
}

/**
 * Copies out a node's distances. In a loop of its own, the processor waits for many of the
 * column's cache lines at once.
 */
export function gather(cells: usize, node: i32, rows: i32, distances: usize): void {
  let at = rowOf(cells, node);
  memory.copy(distances, at, node * 4);
  at += node * 8;
  for (let row = node + 1; row < rows; at += row++ * 4) {
    store<f32>(distances + row * 4, load<f32>(at));
  }
}

let rise: f64 = 0;

/** The most that any mean rose in the last merge. */
export function lastRise(): f64 {
  return rise;
}

/**
 * Turns `high` into the distances of the new node, brings the sums and means up to date, and gives
 * the new node's sum. A row out of use has a sum of minus infinity, which stays so.
 */
export function merge(
  high: usize,
  low: usize,
  sums: usize,
  means: usize,
  rows: i32,
  weight: f64,
  shift: f64,
  perOther: f64,
): f64 {
  const highWeights = f64x2.splat(weight);
  const lowWeights = f64x2.splat(1 - weight);
  const shifts = f64x2.splat(shift);
  const perOthers = f64x2.splat(perOther);
  const unused = f64x2.splat(-Infinity);
  let total = f64x2.splat(0);
  let rises = unused;
  for (let at = 0; at < rows * 4; at += 8) {
    const fromHigh = widened(high + at);
    const fromLow = widened(low + at);
    const mixed = f64x2.add(f64x2.mul(highWeights, fromHigh), f64x2.mul(lowWeights, fromLow));
    const rounded = f32x4.demote_f64x2_zero(f64x2.sub(mixed, shifts));
    v128.store64_lane(high + at, rounded, 0);
    const merged = f64x2.promote_low_f32x4(rounded);
    const change = f64x2.sub(f64x2.sub(merged, fromHigh), fromLow);
    const sum = f64x2.add(v128.load(sums + at * 2), change);
    const mean = f64x2.mul(sum, perOthers);
    total = f64x2.add(total, v128.and(merged, f64x2.gt(sum, unused)));
    // The rise of a row out of use is NaN or minus infinity, and `pmax` passes over both.
    rises = f64x2.pmax(rises, f64x2.sub(mean, v128.load(means + at * 2)));
    v128.store(sums + at * 2, sum);
    v128.store(means + at * 2, mean);
  }
  rise = -lower(f64x2.neg(rises));
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

/** Stores a node's distances, and lowers each later row's floor to its distance plus `lift`. */
export function scatter(
  cells: usize,
  node: i32,
  rows: i32,
  distances: usize,
  floors: usize,
  lift: f64,
): void {
  let at = rowOf(cells, node);
  memory.copy(at, distances, node * 4);
  at += node * 8;
  for (let row = node + 1; row < rows; at += row++ * 4) {
    const distance = load<f32>(distances + row * 4);
    store<f32>(at, distance);
    if (f64(distance) + lift < load<f64>(floors + row * 8)) {
      store<f64>(floors + row * 8, f64(distance) + lift);
    }
  }
}

/** Keeps only the rows and columns that the i32 `used` lists. */
export function pack(cells: usize, used: usize, count: i32): void {
  let to = cells;
  for (let row = 0; row < count; row++) {
    const from = rowOf(cells, load<i32>(used + row * 4));
    for (let at = 0; at < row * 4; at += 4, to += 4) {
      store<f32>(to, load<f32>(from + load<i32>(used + at) * 4));
    }
  }
}

/** Sums each row's distances to all the others. */
export function sumRows(cells: usize, rows: i32, sums: usize): void {
  for (let row = 0, at = cells; row < rows; row++) {
    let sum: f64 = 0;
    for (let column = sums; column < sums + row * 8; column += 8, at += 4) {
      sum += load<f32>(at);
      store<f64>(column, load<f64>(column) + load<f32>(at));
    }
    store<f64>(sums + row * 8, sum);
  }
}

function rowOf(cells: usize, row: i32): usize {
  return cells + usize(row) * usize(row - 1) * 2;
}

function widened(pair: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(pair));
}

function lower(pair: v128): f64 {
  return min(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}
