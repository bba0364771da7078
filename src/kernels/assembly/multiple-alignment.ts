// Multiple alignment that maximizes the weighted gain of all pairs of segments that share a column.
// Words are first added one by one to the profiles of the columns, with all pairs counting alike.
// They are then realigned, singly and in groups, with more weight on their nearest neighbours.
import { addLinkGains, findNeighbours } from './shared/neighbour-words';
import {
  cell,
  count,
  get,
  lengthOf,
  profileGain,
  profileSize,
  set,
  slots,
  starts,
  TONE,
} from './shared/segment-gains';
import { addProfile, addSegment, markInsides, splits } from './shared/toned-syllables';

export { useLinks } from './shared/neighbour-words';
export { useModel, useWords } from './shared/segment-gains';

const FULL = -1;
const MOST_ROUNDS = 4;
/** The weight of all other words together, where a word's equal would have 1. */
const BACKGROUND = 0.025;

// The alignment, and room to work in.
let wordCount = 0;
let capacity = 0;
let width = 0;
let profiles: usize = 0;
let order: usize = 0; // the slots from left to right
let staying: usize = 0; // likewise, those of the words that stay…
let moving: usize = 0; // …and of the words being realigned
let rank: usize = 0; // per slot: its index in `moving`, or -1
let places: usize = 0; // per slot: its index in `staying`
let targets: usize = 0; // per moving column: its new slot
let movingSyllables: usize = 0; // per moving column, and one more
let stayingSyllables: usize = 0;
let group: usize = 0; // the words being realigned
let inGroup: usize = 0; // per word
let gains: usize = 0; // f64 per moving and staying column
let totals: usize = 0;

function profileOf(slot: i32): usize {
  return profiles + ((<usize>(slot * profileSize)) << 2);
}

function sizeOf(slot: i32): i32 {
  return get(profileOf(slot), profileSize - 1);
}

/** `lists` holds eight i32 per column and two more, `groupAt` two per word, and `matrices` two f64 per pair of columns, one added. */
export function useRoom(
  columns: i32,
  profilesAt: usize,
  lists: usize,
  groupAt: usize,
  matrices: usize,
): void {
  capacity = columns;
  profiles = profilesAt;
  const list = (<usize>columns) << 2;
  order = lists;
  staying = order + list;
  moving = staying + list;
  rank = moving + list;
  places = rank + list;
  targets = places + list;
  movingSyllables = targets + list;
  stayingSyllables = movingSyllables + list + 4;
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
  inGroup = group + ((<usize>words) << 2);
  memory.fill(inGroup, 0, words << 2);
  for (let slot = 0; slot < capacity; slot++) {
    set(profileOf(slot), profileSize - 1, 0);
    set(rank, slot, -1);
  }
  for (let slot = 0; slot < width; slot++) {
    set(order, slot, slot);
    memory.fill(profileOf(slot), 0, profileSize << 2);
  }
  for (let word = 0; word < fixedCount; word++) count(profiles, word, 1);

  for (let word = fixedCount; word < wordCount; word++) {
    if (!insert(word)) return FULL;
  }
  if (wordCount <= 2 || width * wordCount == get(starts, wordCount)) return width;
  findNeighbours(wordCount, fixedCount);
  let moves = 1;
  for (let round = 0; round < MOST_ROUNDS && moves > 0; round++) moves = refine(fixedCount);
  return moves == FULL ? FULL : width;
}

function insert(word: i32): bool {
  const start = get(starts, word);
  const length = lengthOf(word);
  if (width + length > capacity) return false;
  memory.copy(staying, order, width << 2);
  memory.fill(gains, 0, (length * width) << 3);
  memory.fill(movingSyllables, 0, (length + 1) << 2);
  for (let at = 0; at < length; at++) addGains(start + at, at, width);
  fillTotals(length, width);
  traceBack(length, width);
  memory.copy(slots + ((<usize>start) << 2), targets, length << 2);
  count(profiles, word, 1);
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
    count(profiles, word, -1);
    set(inGroup, word, 1);
    for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
      set(rank, get(slots, at), 0);
    }
  }
  let rows = 0;
  let columns = 0;
  for (let column = 0; column < width; column++) {
    const slot = get(order, column);
    set(places, slot, columns);
    if (sizeOf(slot) > 0) set(staying, columns++, slot);
    if (get(rank, slot) < 0) continue;
    set(rank, slot, rows);
    set(moving, rows++, slot);
  }
  memory.fill(gains, 0, (rows * columns) << 3);
  memory.fill(movingSyllables, 0, (rows + 1) << 2);
  for (let member = 0; member < size; member++) {
    const word = get(group, member);
    for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
      addGains(at, get(rank, get(slots, at)), columns);
    }
    addLinkGains(word, inGroup, rank, places, gains, columns);
  }
  let before: f64 = 0;
  for (let column = 0; column < columns; column++) {
    const row = get(rank, get(staying, column));
    if (row >= 0) before += load<f64>(cell(gains, row * columns + column));
  }
  const moved = fillTotals(rows, columns) > before + 1e-13 * abs(before);
  if (moved) traceBack(rows, columns);
  for (let member = 0; member < size; member++) {
    const word = get(group, member);
    for (let at = get(starts, word), end = get(starts, word + 1); moved && at < end; at++) {
      set(slots, at, get(targets, get(rank, get(slots, at))));
    }
    count(profiles, word, 1);
    set(inGroup, word, 0);
  }
  for (let row = 0; row < rows; row++) set(rank, get(moving, row), -1);
  return moved ? 1 : 0;
}

/** Adds what a segment gains in each staying column to one row of `gains`, and its syllable edges to that row's. */
function addGains(segment: i32, row: i32, columns: i32): void {
  const weight = BACKGROUND / wordCount;
  addSegment(movingSyllables, row, segment);
  for (let column = 0; column < columns; column++) {
    const at = cell(gains, row * columns + column);
    store<f64>(at, load<f64>(at) + weight * profileGain(segment, profileOf(get(staying, column))));
  }
}

/** Needleman and Wunsch's recursion, from the right. Gaps are free: the gains allow for them. */
function fillTotals(rows: i32, columns: i32): f64 {
  const stride = columns + 1;
  memory.fill(stayingSyllables, 0, (columns + 1) << 2);
  for (let column = 0; column < columns; column++) {
    addProfile(stayingSyllables, column, profileOf(get(staying, column)));
  }
  markInsides(movingSyllables, rows);
  markInsides(stayingSyllables, columns);
  memory.fill(cell(totals, rows * stride), 0, stride << 3);
  for (let row = rows - 1; row >= 0; row--) {
    const own = get(movingSyllables, row);
    let best: f64 = 0;
    store<f64>(cell(totals, row * stride + columns), 0);
    for (let column = columns - 1; column >= 0; column--) {
      const below = cell(totals, (row + 1) * stride + column);
      const other = get(stayingSyllables, column);
      const gain = cell(gains, row * columns + column);
      if ((own ^ other) & TONE) store<f64>(gain, -Infinity);
      const matched = load<f64>(below, 8) + load<f64>(gain);
      if (matched > best || splits(other, own)) best = matched;
      if (load<f64>(below) > best && !splits(own, other)) best = load<f64>(below);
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
      total == load<f64>(cell(here, stride + 1)) + load<f64>(cell(gains, row * columns + column));
    const passes =
      column < columns &&
      total == load<f64>(here, 8) &&
      !splits(get(stayingSyllables, column), get(movingSyllables, row));
    if (matches || passes) {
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
