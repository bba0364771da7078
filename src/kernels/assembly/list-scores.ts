// Scores every word of one list against every word of many others, and ranks the scores.
// The one list's words lie in the eight 16-bit lanes of a few vectors. The others' words form a
// trie, so a repeated word is aligned once and a shared prefix costs nothing.

const LOWEST: i16 = -32_766;
const HIGHEST: i16 = 32_766;
const EXCLUDED: i16 = -32_768;
/** More scores than this could overflow a bin. */
const SCORES_PER_PASS = 65_535;
const TABULATED_FACTORIALS = 4096;
/** Adding this leaves a small float's nearest integer in its low bits. */
const ROUNDER: f32 = 12_582_912;

let gapOpen: i32, gapExtend: i32, editUnits: i32, averaged: bool, conceptCount: i32;
let profile: usize, stack: usize, spans: usize, lengths: usize, merges: usize, slots: usize;
let nodes: usize, table: usize, starts: usize, tableRows: usize;
let scores: usize, same: usize, bins: usize, above: usize, atLeast: usize, factorials: usize;

/** With `units`, the scores are edit costs, and a word pair gets `units * (1 - LDN)`. */
export function setScoring(open: i32, extend: i32, units: i32, average: bool, concepts: i32): void {
  gapOpen = open;
  gapExtend = extend;
  editUnits = units;
  averaged = average;
  conceptCount = concepts;
}

export function setRowBuffers(
  profileAt: usize,
  stackAt: usize,
  spansAt: usize,
  lengthsAt: usize,
  mergesAt: usize,
  slotsAt: usize,
): void {
  profile = profileAt;
  stack = stackAt;
  spans = spansAt;
  lengths = lengthsAt;
  merges = mergesAt;
  slots = slotsAt;
}

export function setColumnBuffers(
  nodesAt: usize,
  tableAt: usize,
  startsAt: usize,
  rowsAt: usize,
): void {
  nodes = nodesAt;
  table = tableAt;
  starts = startsAt;
  tableRows = rowsAt;
}

export function setRankBuffers(
  scoresAt: usize,
  sameAt: usize,
  binsAt: usize,
  aboveAt: usize,
  atLeastAt: usize,
  factorialsAt: usize,
): void {
  scores = scoresAt;
  same = sameAt;
  bins = binsAt;
  above = aboveAt;
  atLeast = atLeastAt;
  factorials = factorialsAt;
  let sum: f64 = 0;
  for (let count = 0; count < TABULATED_FACTORIALS; count++) {
    if (count > 1) sum += Math.log(count);
    store<f64>(factorials + count * 8, sum);
  }
}

/**
 * Gotoh's recursion down the trie, whose nodes come in depth-first order. Each word that ends
 * fills a row of the table with its score for each of the list's `attested` concepts.
 */
export function alignTrie(
  nodeCount: i32,
  vectors: i32,
  width: i32,
  mergeCount: i32,
  attested: i32,
): void {
  const open = i16x8.splat(<i16>gapOpen);
  const extend = i16x8.splat(<i16>gapExtend);
  const lastSpan = spans + vectors * 8;
  for (let span = spans, cell = stack; span < lastSpan; span += 8) {
    let border = open;
    for (let length = load<i32>(span); length > 0; length--, cell += 32) {
      v128.store(cell, border);
      v128.store(cell, i16x8.add_sat_s(border, open), 16);
      border = i16x8.add_sat_s(border, extend);
    }
  }
  const rowBytes = <usize>width * 32;
  let row = table;
  for (let index = 0; index < nodeCount; index++) {
    const node = load<i32>(nodes + index * 4);
    const depth = (node >> 8) & 0xff;
    const corner = i16x8.splat(depth == 1 ? 0 : gapScore(depth - 1));
    const entering = i16x8.add_sat_s(i16x8.splat(gapScore(depth)), open);
    let match = profile + (node & 0xff) * width * 16;
    let upper = stack + <usize>(depth - 1) * rowBytes;
    for (let span = spans; span < lastSpan; span += 8) {
      let diagonal = corner;
      let across = entering;
      const end = upper + load<i32>(span) * 32;
      do {
        const down = v128.load(upper, 16);
        const notAcross = i16x8.max_s(i16x8.add_sat_s(diagonal, v128.load(match)), down);
        // Adjacent gaps score the same in either order, so none needs to open after one across.
        const opened = i16x8.add_sat_s(notAcross, open);
        diagonal = v128.load(upper);
        v128.store(upper + rowBytes, i16x8.max_s(notAcross, across));
        v128.store(upper + rowBytes, i16x8.max_s(i16x8.add_sat_s(down, extend), opened), 16);
        across = i16x8.max_s(i16x8.add_sat_s(across, extend), opened);
        match += 16;
        upper += 32;
      } while (upper < end);
    }
    if (node >> 16 == 0) continue;
    finishWord(upper, depth, lastSpan, row);
    mergeSynonyms(row, mergeCount);
    row += attested * 2;
  }
}

function gapScore(length: i32): i16 {
  return <i16>max(gapOpen + (length - 1) * gapExtend, LOWEST);
}

/** Each lane's result stands where its own word ends. */
function finishWord(cells: usize, depth: i32, lastSpan: usize, row: usize): void {
  for (let span = spans, lanes = lengths; span < lastSpan; span += 8, lanes += 16, row += 16) {
    const longest = load<i32>(span);
    const length = v128.load(lanes);
    let result = v128.load(cells + (longest - 1) * 32);
    for (let position = load<i32>(span, 4); position < longest; position++) {
      const ending = i16x8.eq(length, i16x8.splat(<i16>position));
      result = v128.bitselect(v128.load(cells + (position - 1) * 32), result, ending);
    }
    cells += longest * 32;
    if (editUnits > 0) {
      const longer = i16x8.max_s(length, i16x8.splat(<i16>depth));
      const kept = i16x8.add(longer, result);
      result = i16x8.narrow_i32x4_s(
        inUnits(i32x4.extend_low_i16x8_u(kept), i32x4.extend_low_i16x8_u(longer)),
        inUnits(i32x4.extend_high_i16x8_u(kept), i32x4.extend_high_i16x8_u(longer)),
      );
    }
    v128.store(row, i16x8.min_s(i16x8.max_s(result, i16x8.splat(LOWEST)), i16x8.splat(HIGHEST)));
  }
}

function inUnits(part: v128, whole: v128): v128 {
  const rounder = f32x4.splat(ROUNDER);
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(part), f32x4.splat(<f32>editUnits));
  return i32x4.sub(f32x4.add(f32x4.div(scaled, f32x4.convert_i32x4_s(whole)), rounder), rounder);
}

/** A merge is three slots: two to combine, and one for the result. */
function mergeSynonyms(row: usize, count: i32): void {
  for (let merge = merges, end = merges + count * 12; merge < end; merge += 12) {
    const first = <i32>load<i16>(row + load<i32>(merge) * 2);
    const second = <i32>load<i16>(row + load<i32>(merge, 4) * 2);
    store<i16>(
      row + load<i32>(merge, 8) * 2,
      averaged ? (first + second + 1) >> 1 : max(first, second),
    );
  }
}

/**
 * Gathers one list's rows of the table into `scores`, and moves the scores for the same concept
 * to `same`. Gives the number of scores, those excluded places included.
 */
export function gather(list: i32, attested: i32): i32 {
  const rowBytes = <usize>attested * 2;
  let row = scores;
  for (let concept = 0; concept < conceptCount; concept++) {
    const cell = starts + (list * conceptCount + concept) * 4;
    const first = load<i32>(cell);
    const end = load<i32>(cell, 4);
    store<i16>(same + concept * 2, EXCLUDED);
    if (first == end) continue;
    let source = table + load<usize>(tableRows + first * 4) * rowBytes;
    for (let at: usize = 0; at < rowBytes; at += 16) v128.store(row + at, v128.load(source + at));
    for (let form = first + 1; form < end; form++) {
      source = table + load<usize>(tableRows + form * 4) * rowBytes;
      for (let at: usize = 0; at < rowBytes; at += 16) {
        const sofar = v128.load(row + at);
        const next = v128.load(source + at);
        v128.store(row + at, averaged ? i16x8.avgr_u(sofar, next) : i16x8.max_s(sofar, next));
      }
    }
    const slot = load<i32>(slots + concept * 4);
    if (slot >= 0) {
      store<i16>(same + concept * 2, load<i16>(row + slot * 2));
      store<i16>(row + slot * 2, EXCLUDED);
    }
    row += rowBytes;
  }
  v128.store(row, i16x8.splat(EXCLUDED));
  return <i32>((row - scores) / 2);
}

/** For each list and concept, `-ln` of the relative rank of its score in the background, or -1. */
export function evidenceOf(lists: i32, attested: i32, values: usize): void {
  for (let list = 0; list < lists; list++, values += conceptCount * 4) {
    const count = gather(list, attested);
    const shared = countAbove(count, same, conceptCount);
    const logSize = Math.log(count - shared + 1);
    for (let concept = 0; concept < conceptCount; concept++) {
      const known = load<i16>(same + concept * 2) != EXCLUDED;
      const evidence =
        logSize - logRank(load<i32>(above + concept * 4), load<i32>(atLeast + concept * 4) + 1);
      store<f32>(values + concept * 4, known ? <f32>max(evidence, 0) : -1);
    }
  }
}

/** For each list and concept, its LDN or -1. If `relative`, divided by the background's mean. */
export function editDistancesOf(lists: i32, attested: i32, relative: bool, values: usize): void {
  for (let list = 0; list < lists; list++, values += conceptCount * 4) {
    const count = gather(list, attested);
    let size = count;
    for (let at = 0; at < conceptCount; at++) size -= <i32>(load<i16>(same + at * 2) != EXCLUDED);
    const chance: f64 = relative ? editUnits - sumOfScores(count) / size : editUnits;
    for (let concept = 0; concept < conceptCount; concept++) {
      const score = load<i16>(same + concept * 2);
      const known = score != EXCLUDED && chance > 0;
      store<f32>(values + concept * 4, known ? <f32>((editUnits - score) / chance) : -1);
    }
  }
}

function sumOfScores(count: i32): f64 {
  const zero = i16x8.splat(0);
  let sum: f64 = 0;
  for (let from = 0; from < count; from += 32_768) {
    let lanes = zero;
    for (let at = from, end = min(count, from + 32_768); at < end; at += 8) {
      const known = i16x8.max_s(v128.load(scores + at * 2), zero);
      lanes = i32x4.add(lanes, i32x4.extadd_pairwise_i16x8_u(known));
    }
    sum += total(lanes);
  }
  return sum;
}

/** `-ln` of the rank of each of `count` values among the first `count` scores, its own included. */
export function rankAmongScores(count: i32, ranked: usize, values: usize): void {
  countAbove(count, ranked, count);
  for (let at = 0; at < count * 4; at += 4) {
    store<f32>(values + at, <f32>-logRank(load<i32>(above + at), load<i32>(atLeast + at)));
  }
}

/**
 * Counts the scores above each of the `ranked` values, and those at least as high, with one bin
 * for each score between the extremes. The scores are lost. Gives how many values were not excluded.
 */
function countAbove(count: i32, ranked: usize, rankedCount: i32): i32 {
  let low: i32 = HIGHEST;
  let high: i32 = LOWEST;
  let known = 0;
  for (let at = 0; at < rankedCount; at++) {
    const value = <i32>load<i16>(ranked + at * 2);
    low = min(low, value == EXCLUDED ? <i32>HIGHEST : value);
    high = max(high, value);
    known += <i32>(value != EXCLUDED);
    store<i32>(above + at * 4, 0);
    store<i32>(atLeast + at * 4, 0);
  }
  if (known == 0) return 0;
  // Bin 0 takes all that is higher than any value, and the last bin all that is lower.
  const ceiling = i16x8.splat(<i16>(high + 1));
  const floor = i16x8.splat(<i16>(low - 1));
  for (let at = scores, end = scores + count * 2; at < end; at += 16) {
    v128.store(at, i16x8.sub(ceiling, i16x8.min_s(i16x8.max_s(v128.load(at), floor), ceiling)));
  }
  const firstBin = bins + 16;
  const binBytes = <usize>(((high - low + 2) >> 5) + 1) * 64;
  for (let from = 0; from < count; from += SCORES_PER_PASS) {
    fillBins(firstBin, scores + from * 2, scores + min(count, from + SCORES_PER_PASS) * 2);
    accumulateBins(firstBin, firstBin + binBytes);
    for (let at = 0; at < rankedCount; at++) {
      const bin = high + 1 - max(<i32>load<i16>(ranked + at * 2), low);
      const vector = firstBin + (bin >> 3) * 16;
      const earlier = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(bin & 7)));
      const before = v128.bitselect(v128.load(vector), v128.load(vector - 16), earlier);
      const higher = total(i32x4.extadd_pairwise_i16x8_u(before));
      const equal = <i32>load<u16>(firstBin + bin * 2) - <i32>load<u16>(bins + bin * 2);
      store<i32>(above + at * 4, load<i32>(above + at * 4) + higher);
      store<i32>(atLeast + at * 4, load<i32>(atLeast + at * 4) + higher + equal);
    }
    memory.fill(firstBin, 0, binBytes);
  }
  return known;
}

function fillBins(firstBin: usize, from: usize, to: usize): void {
  for (; from + 8 <= to; from += 8) {
    const four = load<u64>(from);
    increment(firstBin + <usize>(four & 0xffff) * 2);
    increment(firstBin + <usize>((four >> 16) & 0xffff) * 2);
    increment(firstBin + <usize>((four >> 32) & 0xffff) * 2);
    increment(firstBin + <usize>(four >> 48) * 2);
  }
  for (; from < to; from += 2) increment(firstBin + <usize>load<u16>(from) * 2);
}

function increment(bin: usize): void {
  store<u16>(bin, load<u16>(bin) + 1);
}

/** Running sums lane by lane, so that a count up to any bin is the sum of one blended vector. */
function accumulateBins(from: usize, to: usize): void {
  for (let sum = i16x8.splat(0); from < to; from += 64) {
    const first = v128.load(from);
    const second = i16x8.add(first, v128.load(from, 16));
    const third = i16x8.add(second, v128.load(from, 32));
    const fourth = i16x8.add(third, v128.load(from, 48));
    v128.store(from, i16x8.add(sum, first));
    v128.store(from, i16x8.add(sum, second), 16);
    v128.store(from, i16x8.add(sum, third), 32);
    sum = i16x8.add(sum, fourth);
    v128.store(from, sum, 48);
  }
}

function total(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** The logarithm of the geometric mean of the ranks `before + 1` to `last`. */
function logRank(before: i32, last: i32): f64 {
  return (logFactorial(last) - logFactorial(before)) / (last - before);
}

function logFactorial(count: i32): f64 {
  if (count < TABULATED_FACTORIALS) return load<f64>(factorials + count * 8);
  const size = <f64>count;
  return (size + 0.5) * Math.log(size) - size + 0.5 * Math.log(2 * Math.PI) + 1 / (12 * size);
}
