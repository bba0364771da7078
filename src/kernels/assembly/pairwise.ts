// Gotoh's alignment of many word pairs, eight at a time: one pair in each 16-bit lane.

/** `LONGEST_WORD` of the aligner. */
const LONGEST = 48;
const LANES = 8;
const VECTOR = 16;
/** How many pairs are sorted at a time. */
const BATCH = 2048;
const NEVER: i16 = -30_000;

// How a cell was reached. The last two say that a gap ending here was already open.
const FROM_ABOVE = 1;
const FROM_LEFT = 2;
const START = 4;
const ABOVE_EXTENDS = 8;
const LEFT_EXTENDS = 16;

// For each position of a side: the gap scores as three vectors, then each lane's table offset.
const OPEN = 0;
const EXTEND = 16;
const EDGE = 32;
const OFFSETS = 48;
const POSITION = 80;

const firstSide = memory.data(LONGEST * POSITION, VECTOR);
const secondSide = memory.data(LONGEST * POSITION, VECTOR);
const lengths = memory.data(2 * VECTOR, VECTOR);
const ends = memory.data(2 * VECTOR, VECTOR);
const previousRow = memory.data(LONGEST * 2 * VECTOR, VECTOR);
const moves = memory.data(LONGEST * LONGEST * LANES, VECTOR);
const laneWords = memory.data(4 * LANES, VECTOR);
const laneSheets = memory.data(4 * LANES, VECTOR);
const order = memory.data(4 * BATCH, VECTOR);
const keys = memory.data(BATCH, VECTOR);
const places = memory.data(2 * 256, VECTOR);

let starts: usize;
let symbols: usize;
let sheets: usize;
let symbolCount: i32;

/** Word `w` is `symbols[starts[w]]` up to `starts[w + 1]`, scored by table number `sheets[w]`. */
export function useWords(startsAt: usize, symbolsAt: usize, sheetsAt: usize, count: i32): void {
  starts = startsAt;
  symbols = symbolsAt;
  sheets = sheetsAt;
  symbolCount = count;
}

/** With `table` 0, equal symbols score 0 and others -1. With `partners` 0, nothing is traced. */
export function align(
  first: usize,
  second: usize,
  count: i32,
  table: usize,
  firstGaps: usize,
  secondGaps: usize,
  local: bool,
  scores: usize,
  partners: usize,
): void {
  const rowBytes = table ? 2 * symbolCount : 1;
  const sheetBytes = table ? rowBytes * symbolCount : 0;
  for (let from = 0; from < count; from += BATCH) {
    const size = min(BATCH, count - from);
    sortByLengths(first, second, from, size);
    for (let done = 0; done < size; done += LANES) {
      const pairs = order + 4 * done;
      const rows = spread(first, pairs, firstGaps, firstSide, lengths, rowBytes, sheetBytes);
      const columns = spread(
        second,
        pairs,
        secondGaps,
        secondSide,
        lengths + VECTOR,
        table ? 2 : 1,
        0,
      );
      if (local) fillLocal(rows, columns, table);
      else if (partners) fillTraced(rows, columns, table);
      else fillScores(rows, columns, table);
      for (let lane = 0; lane < min(LANES, size - done); lane++) {
        const pair = load<i32>(pairs + 4 * lane);
        store<i16>(scores + 2 * pair, load<i16>(ends + 2 * lane));
        if (partners) trace(lane, partners + pair * LONGEST);
      }
    }
  }
}

function lengthOf(word: i32): i32 {
  return min(LONGEST, load<i32>(starts + 4 * word, 4) - load<i32>(starts + 4 * word));
}

/** Eight pairs take as long as their longest words, so `order` puts like lengths together. */
function sortByLengths(first: usize, second: usize, from: i32, size: i32): void {
  for (let at = 0; at < 2 * 256; at += VECTOR) v128.store(places + at, i16x8.splat(0));
  for (let at = 0; at < size; at++) {
    const rows = min(15, lengthOf(load<i32>(first + 4 * (from + at))));
    const columns = min(15, lengthOf(load<i32>(second + 4 * (from + at))));
    // Up and down by turns, so that neighbours are alike across a change of rows too.
    const key = 16 * rows + (columns ^ (15 * (rows & 1)));
    store<u8>(keys + at, key);
    store<u16>(places + 2 * key, load<u16>(places + 2 * key) + 1);
  }
  for (let key = 0, place = 0; place < size; key++) {
    const pairs = <i32>load<u16>(places + 2 * key);
    store<u16>(places + 2 * key, place);
    place += pairs;
  }
  for (let at = 0; at < size; at++) {
    const place = places + 2 * <i32>load<u8>(keys + at);
    store<i32>(order + 4 * <i32>load<u16>(place), from + at);
    store<u16>(place, load<u16>(place) + 1);
  }
  for (let at = size; at % LANES; at++) store<i32>(order + 4 * at, load<i32>(order + 4 * at - 4));
}

/** Puts eight words side by side, and gives the greatest length. Short ones are padded. */
function spread(
  words: usize,
  pairs: usize,
  gaps: usize,
  side: usize,
  sideLengths: usize,
  symbolBytes: i32,
  sheetBytes: i32,
): i32 {
  let longest = 0;
  for (let lane = 0; lane < LANES; lane++) {
    const word = load<i32>(words + 4 * load<i32>(pairs + 4 * lane));
    store<i16>(sideLengths + 2 * lane, lengthOf(word));
    store<u32>(laneWords + 4 * lane, symbols + 2 * load<i32>(starts + 4 * word));
    store<i32>(laneSheets + 4 * lane, load<u8>(sheets + word) * sheetBytes);
    longest = max(longest, lengthOf(word));
  }
  // Reading on into the next words pads with valid symbols, whose cells are never used.
  for (let at = 0; at < longest; at++) {
    const position = side + at * POSITION;
    for (let lane = 0; lane < LANES; lane += 4) {
      const a = Cell.symbol(lane, at);
      const b = Cell.symbol(lane + 1, at);
      const c = Cell.symbol(lane + 2, at);
      const d = Cell.symbol(lane + 3, at);
      const offsets = i32x4.mul(i32x4(a, b, c, d), i32x4.splat(symbolBytes));
      v128.store(
        position + 4 * lane,
        i32x4.add(offsets, v128.load(laneSheets + 4 * lane)),
        OFFSETS,
      );
      // Transposes the four symbols' gap scores.
      const ab = Cell.interleaved(gaps + 6 * a, gaps + 6 * b);
      const cd = Cell.interleaved(gaps + 6 * c, gaps + 6 * d);
      const opensAndExtends = v128.shuffle<i32>(ab, cd, 0, 4, 1, 5);
      v128.store64_lane(position + 2 * lane, opensAndExtends, 0, OPEN);
      v128.store64_lane(position + 2 * lane, opensAndExtends, 1, EXTEND);
      v128.store64_lane(position + 2 * lane, v128.shuffle<i32>(ab, cd, 2, 6, 3, 7), 0, EDGE);
    }
  }
  return longest;
}

// Each has its own copy of the loop, without the work that only the others need.
function fillLocal(rows: i32, columns: i32, table: usize): void {
  inline.always(fill(rows, columns, table, true, true));
}

function fillTraced(rows: i32, columns: i32, table: usize): void {
  inline.always(fill(rows, columns, table, false, true));
}

function fillScores(rows: i32, columns: i32, table: usize): void {
  inline.always(fill(rows, columns, table, false, false));
}

/** Leaves in `ends` each lane's score and the cell where its alignment ends. */
function fill(rows: i32, columns: i32, table: usize, local: bool, traced: bool): void {
  const zero = i16x8.splat(0);
  const rowCount = v128.load(lengths);
  const columnCount = v128.load(lengths, VECTOR);
  let best = zero;
  let bestCell = zero;
  let border = zero;
  for (let column = 0; column < columns; column++) {
    if (!local) border = i16x8.add_sat_s(border, v128.load(secondSide + column * POSITION, EDGE));
    v128.store(previousRow + column * 2 * VECTOR, border);
    v128.store(previousRow + column * 2 * VECTOR, i16x8.splat(NEVER), VECTOR);
    const isEnd = i16x8.eq(columnCount, i16x8.splat(<i16>(column + 1)));
    best = v128.bitselect(border, best, v128.and(isEnd, i16x8.eq(rowCount, zero)));
  }
  border = zero;
  for (let row = 0; row < rows; row++) {
    const first = firstSide + row * POSITION;
    const rowNumber = i16x8.splat(<i16>(row + 1));
    const lastRow = i16x8.eq(rowCount, rowNumber);
    let diagonal = border;
    if (!local) border = i16x8.add_sat_s(border, v128.load(first, EDGE));
    best = v128.bitselect(border, best, v128.and(lastRow, i16x8.eq(columnCount, zero)));
    let left = border;
    let leftGap = i16x8.splat(NEVER);
    for (let column = 0; column < columns; column++) {
      const second = secondSide + column * POSITION;
      const stored = previousRow + column * 2 * VECTOR;
      const columnNumber = i16x8.splat(<i16>(column + 1));
      const lastColumn = i16x8.eq(columnCount, columnNumber);
      const above = v128.load(stored);

      const aboveOpens = i16x8.add_sat_s(above, Cell.gap(first, OPEN, lastColumn));
      const aboveExtends = i16x8.add_sat_s(
        v128.load(stored, VECTOR),
        Cell.gap(first, EXTEND, lastColumn),
      );
      const aboveGap = i16x8.max_s(aboveOpens, aboveExtends);
      const leftOpens = i16x8.add_sat_s(left, Cell.gap(second, OPEN, lastRow));
      const leftExtends = i16x8.add_sat_s(leftGap, Cell.gap(second, EXTEND, lastRow));
      leftGap = i16x8.max_s(leftOpens, leftExtends);
      const match = i16x8.add_sat_s(diagonal, Cell.match(table, first, second));
      const upper = i16x8.max_s(match, aboveGap);
      left = i16x8.max_s(upper, leftGap);

      let move = Cell.flag(aboveGap, match, FROM_ABOVE);
      move = v128.or(move, Cell.flag(leftGap, upper, FROM_LEFT));
      move = v128.or(move, Cell.flag(aboveExtends, aboveOpens, ABOVE_EXTENDS));
      move = v128.or(move, Cell.flag(leftExtends, leftOpens, LEFT_EXTENDS));
      if (local) {
        move = v128.or(move, v128.and(i16x8.le_s(left, zero), i16x8.splat(<i16>START)));
        left = i16x8.max_s(left, zero);
        const past = v128.or(
          i16x8.gt_s(rowNumber, rowCount),
          i16x8.gt_s(columnNumber, columnCount),
        );
        const better = v128.andnot(i16x8.gt_s(match, best), past);
        best = v128.bitselect(match, best, better);
        bestCell = v128.bitselect(v128.or(i16x8.shl(rowNumber, 8), columnNumber), bestCell, better);
      } else {
        best = v128.bitselect(left, best, v128.and(lastRow, lastColumn));
      }
      if (traced) {
        v128.store64_lane(
          moves + (row * LONGEST + column) * LANES,
          i8x16.narrow_i16x8_u(move, move),
          0,
        );
      }
      v128.store(stored, left);
      v128.store(stored, aboveGap, VECTOR);
      diagonal = above;
    }
  }
  v128.store(ends, best);
  v128.store(ends, local ? bestCell : v128.or(i16x8.shl(rowCount, 8), columnCount), VECTOR);
}

class Cell {
  @inline static symbol(lane: i32, at: i32): i32 {
    return load<u16>(load<u32>(laneWords + 4 * lane) + 2 * at);
  }

  @inline static interleaved(one: usize, other: usize): v128 {
    return v128.shuffle<i16>(
      v128.load64_zero(one),
      v128.load64_zero(other),
      0,
      8,
      1,
      9,
      2,
      10,
      3,
      11,
    );
  }

  /** A gap that comes after the whole of the other word is scored as an edge. */
  @inline static gap(position: usize, kind: usize, atEnd: v128): v128 {
    return v128.bitselect(v128.load(position, EDGE), v128.load(position + kind), atEnd);
  }

  @inline static flag(score: v128, rival: v128, flag: i32): v128 {
    return v128.and(i16x8.gt_s(score, rival), i16x8.splat(<i16>flag));
  }

  @inline static match(table: usize, first: usize, second: usize): v128 {
    if (!table) {
      return i16x8.narrow_i32x4_s(
        i32x4.ne(v128.load(first, OFFSETS), v128.load(second, OFFSETS)),
        i32x4.ne(v128.load(first, OFFSETS + VECTOR), v128.load(second, OFFSETS + VECTOR)),
      );
    }
    let scores = v128.load16_splat(Cell.address(table, first, second, 0));
    scores = v128.load16_lane(Cell.address(table, first, second, 1), scores, 1);
    scores = v128.load16_lane(Cell.address(table, first, second, 2), scores, 2);
    scores = v128.load16_lane(Cell.address(table, first, second, 3), scores, 3);
    scores = v128.load16_lane(Cell.address(table, first, second, 4), scores, 4);
    scores = v128.load16_lane(Cell.address(table, first, second, 5), scores, 5);
    scores = v128.load16_lane(Cell.address(table, first, second, 6), scores, 6);
    return v128.load16_lane(Cell.address(table, first, second, 7), scores, 7);
  }

  @inline static address(table: usize, first: usize, second: usize, lane: usize): usize {
    return table + load<u32>(first + 4 * lane, OFFSETS) + load<u32>(second + 4 * lane, OFFSETS);
  }
}

/** For each position of the first word, writes its partner in the second, or -1. */
function trace(lane: i32, partners: usize): void {
  for (let at = 0; at < LONGEST; at += VECTOR) v128.store(partners + at, i8x16.splat(-1));
  let row = <i32>load<u8>(ends + 2 * lane, VECTOR + 1) - 1;
  let column = <i32>load<u8>(ends + 2 * lane, VECTOR) - 1;
  let openGap = 0;
  while ((row | column) >= 0) {
    const move = <i32>load<u8>(moves + (row * LONGEST + column) * LANES + lane);
    const way = select(openGap, move, openGap);
    if (way & START) break;
    // Without branches, since no predictor can guess the path.
    const goesLeft = (way >> 1) & 1;
    const goesUp = way & ~goesLeft & 1;
    store<i8>(partners + row, select(-1, column, goesLeft | goesUp));
    openGap = (goesUp & (move >> 3)) | ((goesLeft & (move >> 4)) << 1);
    row -= 1 - goesLeft;
    column -= 1 - goesUp;
  }
}
