// Pruning for two binary features, whose four states change one feature at a time.
//
// A tree of n tips has 2n − 1 nodes: inner nodes first, each after its parent, and then the tips.
// A vector is four f64, one for each state, and a matrix is four such columns.

const VECTOR = 32;
const MATRIX = 128;

/** Terms of the series of exp(Qt), and the largest norm of Qt for which they are enough. */
const FEW_TERMS = 7;
const SHORT = 0.2;
const MANY_TERMS = 13;
const LONG = 1.2;

const TINY = 1e-100;
const HUGE = 1e100;
const LOG_TINY = -230.25850929940458;

/** What `condition` leaves for each node, after the matrix of the branch above it. */
const BELOW: usize = 128;
const MESSAGE: usize = 160;
const SISTERS: usize = 192;
const BELIEF: usize = 224;
const RECORD = 256;

/** Q to the power k, over k factorial. */
const POWERS = memory.data((MANY_TERMS + 1) * 128, 16);
const STATIONARY = memory.data(32, 16);
const BRANCH = memory.data(128, 16);
const SQUARE = memory.data(128, 16);
let norm: f64 = 0;

/** Takes q01, q02, q10, q13, q20, q23, q31 and q32, and writes the stationary distribution. */
export function setRates(rates: usize, stationary: usize): void {
  const q01 = load<f64>(rates, 0);
  const q02 = load<f64>(rates, 8);
  const q10 = load<f64>(rates, 16);
  const q13 = load<f64>(rates, 24);
  const q20 = load<f64>(rates, 32);
  const q23 = load<f64>(rates, 40);
  const q31 = load<f64>(rates, 48);
  const q32 = load<f64>(rates, 56);
  norm = 2 * max(max(q01 + q02, q10 + q13), max(q20 + q23, q31 + q32));

  // The Markov chain tree theorem: the states form a ring, so four trees lead into each.
  put(
    STATIONARY,
    pair(
      q20 * q32 * (q13 + q10) + q10 * q31 * (q20 + q23),
      q01 * q20 * (q32 + q31) + q31 * q23 * (q01 + q02),
    ),
    pair(
      q02 * q10 * (q31 + q32) + q32 * q13 * (q02 + q01),
      q13 * q01 * (q20 + q23) + q23 * q02 * (q13 + q10),
    ),
  );
  putShares(STATIONARY, v128.load(STATIONARY), v128.load(STATIONARY, 16));
  put(stationary, v128.load(STATIONARY), v128.load(STATIONARY, 16));

  const stayLow = pair(-q01 - q02, -q10 - q13);
  const stayHigh = pair(-q20 - q23, -q31 - q32);
  const secondLow = pair(q01, q10);
  const secondHigh = pair(q23, q32);
  const firstLow = pair(q02, q13);
  const firstHigh = pair(q20, q31);
  for (let state = 0; state < 4; state++) putState(POWERS + state * VECTOR, state);
  for (let power = 1; power <= MANY_TERMS; power++) {
    const share = f64x2.splat(1 / f64(power));
    for (let at = POWERS + power * MATRIX, end = at + MATRIX; at < end; at += VECTOR) {
      const low = v128.load(at - MATRIX);
      const high = v128.load(at - MATRIX, 16);
      const nextLow = plus(stayLow, low, plus(secondLow, swap(low), f64x2.mul(firstLow, high)));
      const nextHigh = plus(
        stayHigh,
        high,
        plus(secondHigh, swap(high), f64x2.mul(firstHigh, low)),
      );
      put(at, f64x2.mul(nextLow, share), f64x2.mul(nextHigh, share));
    }
  }
}

/** Writes exp(Qt). A long branch is halved until the series serves, and its matrix is squared back. */
export function transition(length: f64, matrix: usize): void {
  let halvings = 0;
  for (; length * norm > LONG; length *= 0.5) halvings++;
  const time = f64x2.splat(length);
  let at = lastTerm(length);
  let a = v128.load(at, 0);
  let b = v128.load(at, 16);
  let c = v128.load(at, 32);
  let d = v128.load(at, 48);
  let e = v128.load(at, 64);
  let f = v128.load(at, 80);
  let g = v128.load(at, 96);
  let h = v128.load(at, 112);
  do {
    at -= MATRIX;
    a = plus(a, time, v128.load(at, 0));
    b = plus(b, time, v128.load(at, 16));
    c = plus(c, time, v128.load(at, 32));
    d = plus(d, time, v128.load(at, 48));
    e = plus(e, time, v128.load(at, 64));
    f = plus(f, time, v128.load(at, 80));
    g = plus(g, time, v128.load(at, 96));
    h = plus(h, time, v128.load(at, 112));
  } while (at > POWERS);
  put(matrix, a, b);
  put(matrix + 32, c, d);
  put(matrix + 64, e, f);
  put(matrix + 96, g, h);
  for (; halvings > 0; halvings--) square(matrix);
}

/** A state above 3 is unknown. `partials` has room for a vector per tip. */
export function logLikelihood(
  tips: i32,
  parents: usize,
  lengths: usize,
  states: usize,
  partials: usize,
): f64 {
  if (tips == 1) {
    const state = load<u8>(states);
    return state > 3 ? 0 : Math.log(load<f64>(STATIONARY + state * 8));
  }
  const inner = tips - 1;
  for (let node = 0; node < inner; node++) put(partials + node * VECTOR, f64x2(1, 1), f64x2(1, 1));
  let rescalings = 0;
  for (let tip = 0; tip < tips; tip++) {
    const state = i32(load<u8>(states + tip));
    if (state > 3) continue;
    const parent = partials + load<i32>(parents + (inner + tip) * 4) * VECTOR;
    const length = load<f64>(lengths + (inner + tip) * 8);
    const column = state * VECTOR;
    if (length * norm > LONG) {
      transition(length, BRANCH);
      rescalings += inline.always(
        absorb(parent, v128.load(BRANCH + column), v128.load(BRANCH + column, 16)),
      );
      continue;
    }
    // A tip needs only one column.
    const time = f64x2.splat(length);
    let at = lastTerm(length) + column;
    let low = v128.load(at);
    let high = v128.load(at, 16);
    do {
      at -= MATRIX;
      low = plus(low, time, v128.load(at));
      high = plus(high, time, v128.load(at, 16));
    } while (at >= POWERS + MATRIX);
    rescalings += inline.always(absorb(parent, low, high));
  }
  for (let node = inner - 1; node > 0; node--) {
    const below = partials + node * VECTOR;
    inline.always(transition(load<f64>(lengths + node * 8), BRANCH));
    const parent = partials + load<i32>(parents + node * 4) * VECTOR;
    rescalings += inline.always(absorb(parent, times(BRANCH, below), times(BRANCH + 16, below)));
  }
  return (
    Math.log(dot(STATIONARY, v128.load(partials), v128.load(partials, 16))) + rescalings * LOG_TINY
  );
}

/**
 * One pass up and one down. A node's BELIEF is then its distribution given all tips but itself,
 * and BELOW is in proportion to the likelihood of the tips under it. Gives the log-likelihood.
 */
export function condition(
  tips: i32,
  parents: usize,
  lengths: usize,
  states: usize,
  records: usize,
): f64 {
  const inner = tips - 1;
  const nodes = inner + tips;
  for (let node = 0; node < nodes; node++) {
    const state = node < inner ? 4 : i32(load<u8>(states + node - inner));
    if (state > 3) put(records + node * RECORD + BELOW, f64x2(1, 1), f64x2(1, 1));
    else putState(records + node * RECORD + BELOW, state);
  }
  let rescalings = 0;
  for (let node = nodes - 1; node > 0; node--) {
    const own = records + node * RECORD;
    const parent = records + load<i32>(parents + node * 4) * RECORD + BELOW;
    inline.always(transition(load<f64>(lengths + node * 8), own));
    const low = times(own, own + BELOW);
    const high = times(own + 16, own + BELOW);
    put(own + MESSAGE, low, high);
    put(own + SISTERS, v128.load(parent), v128.load(parent, 16));
    rescalings += inline.always(absorb(parent, low, high));
  }
  put(records + BELIEF, v128.load(STATIONARY), v128.load(STATIONARY, 16));
  // SISTERS holds the later sisters, and the parent's belief takes in the earlier ones as they pass.
  for (let node = 1; node < nodes; node++) {
    const own = records + node * RECORD;
    const parent = records + load<i32>(parents + node * 4) * RECORD + BELIEF;
    const low = f64x2.mul(v128.load(parent), v128.load(own + SISTERS));
    const high = f64x2.mul(v128.load(parent, 16), v128.load(own + SISTERS, 16));
    putShares(
      own + BELIEF,
      pair(dot(own, low, high), dot(own + 32, low, high)),
      pair(dot(own + 64, low, high), dot(own + 96, low, high)),
    );
    inline.always(absorb(parent, v128.load(own + MESSAGE), v128.load(own + MESSAGE, 16)));
  }
  const root = records + BELOW;
  return Math.log(dot(STATIONARY, v128.load(root), v128.load(root, 16))) + rescalings * LOG_TINY;
}

/** Rows are made to sum to 1 again, since each squaring doubles their rounding. */
function square(matrix: usize): void {
  let low = f64x2(0, 0);
  let high = low;
  for (let at = 0; at < MATRIX; at += VECTOR) {
    put(SQUARE + at, times(matrix, matrix + at), times(matrix + 16, matrix + at));
    low = f64x2.add(low, v128.load(SQUARE + at));
    high = f64x2.add(high, v128.load(SQUARE + at, 16));
  }
  low = f64x2.div(f64x2(1, 1), low);
  high = f64x2.div(f64x2(1, 1), high);
  for (let at = 0; at < MATRIX; at += VECTOR) {
    put(
      matrix + at,
      f64x2.mul(v128.load(SQUARE + at), low),
      f64x2.mul(v128.load(SQUARE + at, 16), high),
    );
  }
}

/** Multiplies a vector in place. Gives 1 if it had to be scaled up against underflow. */
function absorb(vector: usize, low: v128, high: v128): i32 {
  low = f64x2.mul(low, v128.load(vector));
  high = f64x2.mul(high, v128.load(vector, 16));
  if (total(f64x2.add(low, high)) >= TINY) {
    put(vector, low, high);
    return 0;
  }
  put(vector, f64x2.mul(low, f64x2(HUGE, HUGE)), f64x2.mul(high, f64x2(HUGE, HUGE)));
  return 1;
}

/** Two rows of a matrix times a vector. */
function times(rows: usize, vector: usize): v128 {
  return f64x2.add(
    plus(
      v128.load(rows),
      v128.load64_splat(vector),
      f64x2.mul(v128.load(rows, 32), v128.load64_splat(vector, 8)),
    ),
    plus(
      v128.load(rows, 64),
      v128.load64_splat(vector, 16),
      f64x2.mul(v128.load(rows, 96), v128.load64_splat(vector, 24)),
    ),
  );
}

function lastTerm(length: f64): usize {
  return POWERS + (length * norm > SHORT ? MANY_TERMS : FEW_TERMS) * MATRIX;
}

function dot(vector: usize, low: v128, high: v128): f64 {
  return total(plus(v128.load(vector), low, f64x2.mul(v128.load(vector, 16), high)));
}

function putShares(vector: usize, low: v128, high: v128): void {
  const share = f64x2.splat(1 / total(f64x2.add(low, high)));
  put(vector, f64x2.mul(low, share), f64x2.mul(high, share));
}

function putState(vector: usize, state: i32): void {
  put(vector, pair(f64(state == 0), f64(state == 1)), pair(f64(state == 2), f64(state == 3)));
}

function put(vector: usize, low: v128, high: v128): void {
  v128.store(vector, low);
  v128.store(vector, high, 16);
}

function plus(one: v128, other: v128, added: v128): v128 {
  return f64x2.add(f64x2.mul(one, other), added);
}

function pair(first: f64, second: f64): v128 {
  return f64x2.replace_lane(f64x2.splat(first), 1, second);
}

function swap(two: v128): v128 {
  return v128.shuffle<f64>(two, two, 1, 0);
}

function total(two: v128): f64 {
  return f64x2.extract_lane(two, 0) + f64x2.extract_lane(two, 1);
}
