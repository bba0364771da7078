// Felsenstein's pruning for one dataset, under F81 (Mk and the binary CTMC) or the covarion.
//
// Columns that agree in all the languages below a node form one class there, and are worked out
// once. A grouping is three arrays in a row: each pattern's class, each class's first pattern, and
// where each span's classes end. A span is a run of blocks with one model and rate. A message is a record of partial likelihoods for each class, and
// before the records, backwards, how often each has been scaled up.

const BINARY = 0;
const COVARION = 1;
const TINY: f64 = 2.938735877055719e-39; // 2^-128
const LOG_TINY: f64 = -128 * Math.LN2;
/** Below this chance of an observable column, the correction would be rounding error. */
const LEAST_OBSERVABLE: f64 = 1e-11;

let kind = 0;
let patterns = 0;
let blocks = 0;
let spans = 0;
let categories = 0;
let recordBytes: usize = 0;
/** For each block: the end of its patterns, the address of its model, its states and its columns. */
let blockTable: usize = 0;
/** The same for each span. */
let spanTable: usize = 0;
let spanRates: usize = 0;
let categoryRates: usize = 0;
/** How many columns have each pattern. 0 marks one that could not have been observed. */
let weights: usize = 0;
let transitions: usize = 0;

/** A model is four numbers (speed, alpha, switch rate, unused), then frequencies padded with 0. */
export function describe(
  model: i32,
  patternCount: i32,
  blockCount: i32,
  spanCount: i32,
  categoryCount: i32,
  width: i32,
  blockRows: usize,
  spanRows: usize,
  rates: usize,
  speeds: usize,
  counts: usize,
  scratch: usize,
): void {
  kind = model;
  patterns = patternCount;
  blocks = blockCount;
  categories = categoryCount;
  recordBytes = 8 * width;
  spans = spanCount;
  blockTable = blockRows;
  spanTable = spanRows;
  spanRates = rates;
  categoryRates = speeds;
  weights = counts;
  transitions = scratch;
}

/** Groups the patterns by their classes in two other groupings. `slots` is a power of 2. */
export function group(out: usize, left: usize, right: usize, table: usize, slots: i32): void {
  const firsts = out + 4 * patterns;
  memory.fill(table, 255, 4 * slots);
  let count = 0;
  let pattern = 0;
  for (let span = 0; span < spans; span++) {
    const least = count;
    for (const end = load<i32>(spanTable + 16 * span); pattern < end; pattern++) {
      const a = load<i32>(left + 4 * pattern);
      const b = load<i32>(right + 4 * pattern);
      let slot = ((a * 0x2545f491 + b * 0x61c88647) >>> 9) & (slots - 1);
      let found = load<i32>(table + 4 * slot);
      while (found >= least) {
        const first = 4 * load<i32>(firsts + 4 * found);
        if (load<i32>(left + first) == a && load<i32>(right + first) == b) break;
        slot = (slot + 1) & (slots - 1);
        found = load<i32>(table + 4 * slot);
      }
      if (found < least) {
        found = count++;
        store<i32>(table + 4 * slot, found);
        store<i32>(firsts + 4 * found, pattern);
      }
      store<i32>(out + 4 * pattern, found);
    }
    store<i32>(out + 8 * patterns + 4 * span, count);
  }
}

/** Two states in one vector. */
class Pair {
  @inline static swapped(pair: v128): v128 {
    return v128.shuffle<f64>(pair, pair, 1, 0);
  }

  @inline static total(pair: v128): f64 {
    return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
  }

  @inline static product(a: usize, b: usize, offset: usize = 0): v128 {
    return f64x2.mul(v128.load(a + offset), v128.load(b + offset));
  }

  @inline static triple(a: usize, b: usize, c: usize, offset: usize): v128 {
    return f64x2.mul(Pair.product(a, b, offset), v128.load(c + offset));
  }

  /** Applies the two-by-two matrix at `matrix`, which is its diagonal and then the other two cells. */
  @inline static applied(matrix: usize, pair: v128, offset: usize = 0): v128 {
    return f64x2.add(
      f64x2.mul(v128.load(matrix + offset), pair),
      f64x2.mul(v128.load(matrix + offset, 16), Pair.swapped(pair)),
    );
  }

  /** With chance `kept` the visible state stays, and with `drawn` it is drawn afresh. */
  @inline static setMatrix(matrix: usize, shares: v128, kept: f64, drawn: f64): void {
    const fresh = f64x2.mul(shares, f64x2.splat(drawn));
    v128.store(matrix, f64x2.add(fresh, f64x2.splat(kept)));
    v128.store(matrix, Pair.swapped(fresh), 16);
  }
}

function setTransitions(model: usize, length: f64): void {
  const shares = v128.load(model, 32);
  for (let category = 0; category < categories; category++) {
    const time = length * load<f64>(model) * load<f64>(categoryRates + 8 * category);
    if (kind != COVARION) {
      const drawn = -Math.expm1(-time);
      if (kind == BINARY) Pair.setMatrix(transitions + 32 * category, shares, 1 - drawn, drawn);
      else store<f64>(transitions, drawn);
      continue;
    }
    // The chances of no draw are the exponential of a symmetric matrix over slow and fast.
    const alpha = load<f64>(model, 8);
    const switching = load<f64>(model, 16);
    const half = (1 - alpha) / 2;
    const radius = Math.sqrt(half * half + switching * switching);
    const centre = half - 1 - switching;
    const upper = Math.exp((centre + radius) * time);
    const lower = Math.exp((centre - radius) * time);
    const even = (upper + lower) / 2;
    const odd = (upper - lower) / (2 * radius);
    const switched = (1 - Math.exp(-2 * switching * time)) / 2;
    const slow = even + odd * half;
    const fast = even - odd * half;
    const matrix = transitions + 96 * category;
    Pair.setMatrix(matrix, shares, slow, max(0, 1 - switched - slow));
    Pair.setMatrix(matrix + 32, shares, odd * switching, max(0, switched - odd * switching));
    Pair.setMatrix(matrix + 64, shares, fast, max(0, 1 - switched - fast));
  }
}

class Records {
  /** Each of these four writes one record, and gives its sum. */
  @inline static carryBinary(out: usize, a: usize, b: usize, bytes: usize, matrix: usize): f64 {
    let sum = f64x2.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const pair = Pair.applied(matrix + 2 * at, Pair.product(a + at, b + at));
      v128.store(out + at, pair);
      sum = f64x2.add(sum, pair);
    }
    return Pair.total(sum);
  }

  /** The usual four gamma categories, without a loop. */
  @inline static carryFour(out: usize, a: usize, b: usize, matrix: usize): f64 {
    const first = Pair.applied(matrix, Pair.product(a, b));
    const second = Pair.applied(matrix, Pair.product(a, b, 16), 32);
    const third = Pair.applied(matrix, Pair.product(a, b, 32), 64);
    const fourth = Pair.applied(matrix, Pair.product(a, b, 48), 96);
    v128.store(out, first);
    v128.store(out, second, 16);
    v128.store(out, third, 32);
    v128.store(out, fourth, 48);
    return Pair.total(f64x2.add(f64x2.add(first, second), f64x2.add(third, fourth)));
  }

  @inline static carryCovarion(out: usize, a: usize, b: usize, bytes: usize, matrices: usize): f64 {
    let sum = f64x2.splat(0);
    for (let at: usize = 0; at < bytes; at += 32) {
      const matrix = matrices + 3 * at;
      const slow = Pair.product(a + at, b + at);
      const fast = Pair.product(a + at, b + at, 16);
      const fromSlow = f64x2.add(Pair.applied(matrix, slow), Pair.applied(matrix, fast, 32));
      const fromFast = f64x2.add(Pair.applied(matrix, slow, 32), Pair.applied(matrix, fast, 64));
      v128.store(out + at, fromSlow);
      v128.store(out + at, fromFast, 16);
      sum = f64x2.add(sum, f64x2.add(fromSlow, fromFast));
    }
    return Pair.total(sum);
  }

  @inline static carryMk(out: usize, a: usize, b: usize, bytes: usize, shares: usize): f64 {
    let sum = f64x2.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      sum = f64x2.add(sum, f64x2.mul(Pair.product(a + at, b + at), v128.load(shares + at)));
    }
    const drawn = load<f64>(transitions);
    const fresh = f64x2.splat(drawn * Pair.total(sum));
    const kept = f64x2.splat(1 - drawn);
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(out + at, f64x2.add(fresh, f64x2.mul(kept, Pair.product(a + at, b + at))));
    }
    return Pair.total(sum);
  }

  @inline static usedBytes(row: usize): usize {
    return kind <= COVARION ? recordBytes : 8 * ((load<i32>(row, 8) + 1) & ~1);
  }

  @inline static scalings(message: usize, index: i32): i32 {
    return load<i32>(message - 4 - 4 * index);
  }
}

/** The product of two messages, carried along a branch. The models are reversible, so either way. */
export function join(
  out: usize,
  grouping: usize,
  left: usize,
  leftClasses: usize,
  right: usize,
  rightClasses: usize,
  length: f64,
): void {
  const firsts = grouping + 4 * patterns;
  const stride = recordBytes;
  const matrices = transitions;
  const which = kind;
  let index = 0;
  for (let span = 0; span < spans; span++) {
    const model = <usize>load<i32>(spanTable + 16 * span, 4);
    setTransitions(model, length * load<f64>(spanRates + 8 * span));
    const bytes = Records.usedBytes(spanTable + 16 * span);
    for (const end = load<i32>(grouping + 8 * patterns + 4 * span); index < end; index++) {
      const first = 4 * load<i32>(firsts + 4 * index);
      const i = load<i32>(leftClasses + first);
      const j = load<i32>(rightClasses + first);
      const record = out + stride * index;
      const a = left + stride * i;
      const b = right + stride * j;
      let size: f64;
      if (which == BINARY && bytes == 64) size = Records.carryFour(record, a, b, matrices);
      else if (which == BINARY) size = Records.carryBinary(record, a, b, bytes, matrices);
      else if (which == COVARION) size = Records.carryCovarion(record, a, b, bytes, matrices);
      else size = Records.carryMk(record, a, b, bytes, model + 32);
      let scaled = Records.scalings(left, i) + Records.scalings(right, j);
      for (; size < TINY && size > 0; size /= TINY, scaled++) {
        for (let at = record; at < record + bytes; at += 8) store<f64>(at, load<f64>(at) / TINY);
      }
      store<i32>(out - 4 - 4 * index, scaled);
    }
  }
}

/**
 * The log-likelihood from the three messages that meet at a node, and in `out` that of each block.
 * The one from `above` has a record for every pattern.
 */
export function meet(
  out: usize,
  above: usize,
  left: usize,
  leftClasses: usize,
  right: usize,
  rightClasses: usize,
): f64 {
  const stride = recordBytes;
  const counts = weights;
  const isMk = kind > COVARION;
  let all: f64 = 0;
  let pattern = 0;
  for (let block = 0; block < blocks; block++) {
    const row = blockTable + 16 * block;
    const shares = <usize>load<i32>(row, 4) + 32;
    const bytes = Records.usedBytes(row);
    const mixture = isMk
      ? f64x2.splat(1)
      : f64x2.mul(v128.load(shares), f64x2.splat(16 / <f64>bytes));
    let logs: f64 = 0;
    // A logarithm is slow, so chances are multiplied for as long as that is safe.
    let running: f64 = 1;
    let scaledInAll = 0;
    let observable: f64 = 1;
    for (const end = load<i32>(row); pattern < end; pattern++) {
      const i = load<i32>(leftClasses + 4 * pattern);
      const j = load<i32>(rightClasses + 4 * pattern);
      const a = left + stride * i;
      const b = right + stride * j;
      const c = above + stride * pattern;
      let sum = f64x2.splat(0);
      if (isMk) {
        for (let at: usize = 0; at < bytes; at += 16) {
          sum = f64x2.add(
            sum,
            f64x2.mul(Pair.product(a + at, b + at), Pair.product(c + at, shares + at)),
          );
        }
      } else if (bytes == 64) {
        sum = f64x2.add(
          f64x2.add(Pair.triple(a, b, c, 0), Pair.triple(a, b, c, 16)),
          f64x2.add(Pair.triple(a, b, c, 32), Pair.triple(a, b, c, 48)),
        );
      } else {
        for (let at: usize = 0; at < bytes; at += 16) {
          sum = f64x2.add(sum, Pair.triple(a + at, b + at, c + at, 0));
        }
      }
      const chance = Pair.total(f64x2.mul(sum, mixture));
      const scaled =
        Records.scalings(left, i) + Records.scalings(right, j) + Records.scalings(above, pattern);
      const weight = load<i32>(counts + 4 * pattern);
      scaledInAll += weight * scaled;
      if (weight == 1) {
        running *= chance;
        if (running < 1e-140) {
          logs += Math.log(running);
          running = 1;
        }
      } else if (weight > 0) logs += <f64>weight * Math.log(chance);
      else observable -= scaled == 0 ? chance : chance * Math.exp(LOG_TINY * scaled);
    }
    logs += Math.log(running) + LOG_TINY * scaledInAll;
    if (observable < LEAST_OBSERVABLE) logs = -Infinity;
    else if (observable < 1) logs -= <f64>load<i32>(row, 12) * Math.log(observable);
    store<f64>(out + 8 * block, logs);
    all += logs;
  }
  return all;
}
