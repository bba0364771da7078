// Multiple alignment that maximizes the summed gain of all pairs of segments that share a column.
// A pair's gain is a sum of table entries, one per trait, so a column can be held as the sum of its
// segments' table rows. Scoring a segment against it then costs the same whatever the set's size.

const FULL = -1;
const MOST_ROUNDS = 4;

// The model. A value is an index into a profile; the last two entries sum the biases and count.
let traitCount = 0;
let profileSize = 0;
let tableRows: usize = 0; // i32 per value: where its row is
let traitStarts: usize = 0; // i32 per trait, and one more: its first value, a multiple of 4

// The words.
let wordCount = 0;
let starts: usize = 0; // i32 per word, and one more
let values: usize = 0; // u16 per segment and trait
let biases: usize = 0; // i32 per segment
let slots: usize = 0; // i32 per segment: its column, by a number that stays when others are added

// The alignment, and room to work in.
let capacity = 0;
let width = 0;
let profiles: usize = 0;
let order: usize = 0; // the slots from left to right
let staying: usize = 0; // likewise, those of the words that stay…
let moving: usize = 0; // …and of the words being realigned
let rank: usize = 0; // per slot: its index in `moving`, or -1
let targets: usize = 0; // per moving column: its new slot
let group: usize = 0; // the words being realigned
let gains: usize = 0; // f64 per moving and staying column
let totals: usize = 0;

function get(array: usize, index: i32): i32 {
  return load<i32>(array + (<usize>index << 2));
}

function set(array: usize, index: i32, value: i32): void {
  store<i32>(array + (<usize>index << 2), value);
}

function cell(matrix: usize, index: i32): usize {
  return matrix + (<usize>index << 3);
}

function profileOf(slot: i32): usize {
  return profiles + (<usize>(slot * profileSize) << 2);
}

function sizeOf(slot: i32): i32 {
  return get(profileOf(slot), profileSize - 1);
}

export function useModel(traits: i32, traitStartsAt: usize, tableRowsAt: usize): void {
  traitCount = traits;
  traitStarts = traitStartsAt;
  tableRows = tableRowsAt;
  profileSize = get(traitStarts, traits) + 4;
}

export function useWords(startsAt: usize, valuesAt: usize, biasesAt: usize, slotsAt: usize): void {
  starts = startsAt;
  values = valuesAt;
  biases = biasesAt;
  slots = slotsAt;
}

/** `lists` holds five i32 per column, and `matrices` two f64 per pair of columns, one added. */
export function useRoom(
  columns: i32,
  profilesAt: usize,
  lists: usize,
  groupAt: usize,
  matrices: usize,
): void {
  capacity = columns;
  profiles = profilesAt;
  const list = <usize>columns << 2;
  order = lists;
  staying = order + list;
  moving = staying + list;
  rank = moving + list;
  targets = rank + list;
  group = groupAt;
  gains = matrices;
  totals = cell(matrices, (columns + 1) * (columns + 1));
}

/**
 * Aligns the words. The first `fixedCount` come with their slots, which are the first `fixedWidth`
 * in order and none empty. Gives the width, or -1 if there is no room for so many columns.
 */
export function align(words: i32, fixedCount: i32, fixedWidth: i32): i32 {
  wordCount = words;
  width = fixedWidth;
  for (let slot = 0; slot < capacity; slot++) {
    set(profileOf(slot), profileSize - 1, 0);
    set(rank, slot, -1);
  }
  for (let slot = 0; slot < width; slot++) {
    set(order, slot, slot);
    memory.fill(profileOf(slot), 0, profileSize << 2);
  }
  for (let word = 0; word < fixedCount; word++) count(word, 1);

  for (let word = fixedCount; word < wordCount; word++) {
    if (!insert(word)) return FULL;
  }
  for (let round = 0; round < MOST_ROUNDS && wordCount > 2; round++) {
    const moves = refine(fixedCount);
    if (moves == FULL) return FULL;
    if (moves == 0) break;
  }
  return width;
}

function insert(word: i32): bool {
  const start = get(starts, word);
  const length = get(starts, word + 1) - start;
  if (width + length > capacity) return false;
  memory.copy(staying, order, width << 2);
  memory.fill(gains, 0, (length * width) << 3);
  for (let at = 0; at < length; at++) addGains(start + at, at, width);
  fillTotals(length, width);
  traceBack(length, width);
  memory.copy(slots + (<usize>start << 2), targets, length << 2);
  count(word, 1);
  return true;
}

/** Realigns the words with and without a segment in each column, then each word. Counts the moves. */
function refine(firstFree: i32): i32 {
  let moves = 0;
  for (let column = 0; column < width; column++) {
    const slot = get(order, column);
    const present = 2 * sizeOf(slot) <= wordCount;
    let size = 0;
    for (let word = firstFree; word < wordCount; word++) {
      if (occupies(word, slot) == present) set(group, size++, word);
    }
    if (size < 2) continue;
    if (2 * width > capacity) return FULL;
    moves += realign(size);
  }
  for (let word = firstFree; word < wordCount; word++) {
    if (2 * width > capacity) return FULL;
    set(group, 0, word);
    moves += realign(1);
  }
  return moves;
}

function occupies(word: i32, slot: i32): bool {
  for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
    if (get(slots, at) == slot) return true;
  }
  return false;
}

/** Takes the group out and puts it back, as one block, where it gains most. Gives 1 if it moved. */
function realign(size: i32): i32 {
  for (let member = 0; member < size; member++) {
    const word = get(group, member);
    count(word, -1);
    for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
      set(rank, get(slots, at), 0);
    }
  }
  let rows = 0;
  let columns = 0;
  for (let column = 0; column < width; column++) {
    const slot = get(order, column);
    if (sizeOf(slot) > 0) set(staying, columns++, slot);
    if (get(rank, slot) < 0) continue;
    set(rank, slot, rows);
    set(moving, rows++, slot);
  }
  memory.fill(gains, 0, (rows * columns) << 3);
  for (let member = 0; member < size; member++) {
    const word = get(group, member);
    for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
      addGains(at, get(rank, get(slots, at)), columns);
    }
  }
  let before: f64 = 0;
  for (let column = 0; column < columns; column++) {
    const row = get(rank, get(staying, column));
    if (row >= 0) before += load<f64>(cell(gains, row * columns + column));
  }
  const moved = fillTotals(rows, columns) > before;
  if (moved) traceBack(rows, columns);
  for (let member = 0; member < size; member++) {
    const word = get(group, member);
    for (let at = get(starts, word), end = get(starts, word + 1); moved && at < end; at++) {
      set(slots, at, get(targets, get(rank, get(slots, at))));
    }
    count(word, 1);
  }
  for (let row = 0; row < rows; row++) set(rank, get(moving, row), -1);
  return moved ? 1 : 0;
}

/** Adds a word to the profiles of its columns, or with `sign` -1 takes it out. */
function count(word: i32, sign: i32): void {
  for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
    const profile = profileOf(get(slots, at));
    const own = values + (<usize>(at * traitCount) << 1);
    let into = profile;
    for (let trait = 0; trait < traitCount; trait++) {
      let from = <usize>get(tableRows, load<u16>(own + (<usize>trait << 1)));
      const stop = profile + (<usize>get(traitStarts, trait + 1) << 2);
      if (sign > 0) {
        for (; into < stop; into += 16, from += 16) {
          v128.store(into, i32x4.add(v128.load(into), v128.load(from)));
        }
      } else {
        for (; into < stop; into += 16, from += 16) {
          v128.store(into, i32x4.sub(v128.load(into), v128.load(from)));
        }
      }
    }
    set(into, 2, get(into, 2) + sign * get(biases, at));
    set(into, 3, get(into, 3) + sign);
  }
}

/** Adds what a segment gains in each staying column to one row of `gains`. */
function addGains(segment: i32, row: i32, columns: i32): void {
  const own = values + (<usize>(segment * traitCount) << 1);
  const bias = get(biases, segment);
  for (let column = 0; column < columns; column++) {
    const profile = profileOf(get(staying, column));
    let gain = get(profile, profileSize - 2) + bias * get(profile, profileSize - 1);
    for (let trait = 0; trait < traitCount; trait++) {
      gain += get(profile, load<u16>(own + (<usize>trait << 1)));
    }
    const at = cell(gains, row * columns + column);
    store<f64>(at, load<f64>(at) + <f64>gain);
  }
}

/** Needleman and Wunsch's recursion, from the right. Gaps are free: the gains allow for them. */
function fillTotals(rows: i32, columns: i32): f64 {
  const stride = columns + 1;
  memory.fill(cell(totals, rows * stride), 0, stride << 3);
  for (let row = rows - 1; row >= 0; row--) {
    let best: f64 = 0;
    store<f64>(cell(totals, row * stride + columns), 0);
    for (let column = columns - 1; column >= 0; column--) {
      const below = cell(totals, (row + 1) * stride + column);
      const matched = load<f64>(below, 8) + load<f64>(cell(gains, row * columns + column));
      if (matched > best) best = matched;
      if (load<f64>(below) > best) best = load<f64>(below);
      store<f64>(cell(totals, row * stride + column), best);
    }
  }
  return load<f64>(totals);
}

/** Writes the new order of columns, and the slot that each moving column goes to. */
function traceBack(rows: i32, columns: i32): void {
  const stride = columns + 1;
  let row = 0;
  let column = 0;
  let free = 0;
  for (width = 0; row < rows || column < columns; width++) {
    const here = cell(totals, row * stride + column);
    const total = load<f64>(here);
    const matches =
      row < rows &&
      column < columns &&
      total ==
        load<f64>(cell(here, stride + 1)) + load<f64>(cell(gains, row * columns + column));
    if (matches || (column < columns && total == load<f64>(here, 8))) {
      const slot = get(staying, column++);
      set(order, width, slot);
      if (matches) set(targets, row++, slot);
    } else {
      while (sizeOf(free) > 0) free++;
      memory.fill(profileOf(free), 0, profileSize << 2);
      set(order, width, free);
      set(targets, row++, free++);
    }
  }
}
