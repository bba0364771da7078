// Links from each word to those most like it. A word should be aligned as they are, even against
// the majority: `χ` belongs with `r` if a near neighbour has `ʁ` there.
import { LONGEST_LINKED, writeLinkGains } from './match-chances';
import { cell, get, lengthOf, pairGain, set, slots, starts } from './segment-gains';

const NEIGHBOURS = 4;
/** How many words each is compared with, which keeps the cost linear in the size of the set. */
const WINDOW = 24;
/** A link's weight falls by a factor of e with each 1/SHARPNESS of similarity lost. */
const SHARPNESS = 12.0;
const NONE = -1;

let room: usize = 0;
let pairGains: usize = 0; // i16 per link and pair of segments
// Link number `word * NEIGHBOURS + k` leads from that word, the nearest first.
let weights: usize = 0; // f64 per link; its similarity until all are found
let targets: usize = 0; // i32 per link
let nextIncoming: usize = 0; // i32 per link: another that leads to the same word
let firstIncoming: usize = 0; // i32 per word
let selfGains: usize = 0; // i32 per word

const bestOfPrefixes = memory.data(4 * (LONGEST_LINKED + 1), 4);

export function useLinks(linksAt: usize, pairGainsAt: usize): void {
  room = linksAt;
  pairGains = pairGainsAt;
}

export function findNeighbours(words: i32, firstFree: i32): void {
  const links = words * NEIGHBOURS;
  weights = room;
  targets = cell(weights, links);
  nextIncoming = targets + ((<usize>links) << 2);
  firstIncoming = nextIncoming + ((<usize>links) << 2);
  selfGains = firstIncoming + ((<usize>words) << 2);
  memory.fill(targets, 0xff, selfGains - targets);
  for (let word = 0; word < words; word++) {
    let gain = 0;
    for (let at = get(starts, word); at < get(starts, word + 1); at++) gain += pairGain(at, at);
    set(selfGains, word, max(gain, 1));
  }
  const window = (WINDOW * words) / (words - firstFree);
  for (let word = firstFree; word < words; word++) {
    if (lengthOf(word) > LONGEST_LINKED) continue;
    for (let other = max(0, word - window); other < word; other++) {
      if (lengthOf(other) > LONGEST_LINKED) continue;
      const similarity =
        (2.0 * bestGain(word, other)) / <f64>(get(selfGains, word) + get(selfGains, other));
      offer(word, other, similarity);
      offer(other, word, similarity);
    }
  }
  for (let link = 0; link < links; link++) {
    if (get(targets, link) == NONE) continue;
    // Of two words that choose each other, one link is enough.
    if (leadsTo(get(targets, link), link / NEIGHBOURS)) set(targets, link, NONE);
    else prepare(link);
  }
}

function leadsTo(word: i32, other: i32): bool {
  for (let link = word * NEIGHBOURS; link < (word + 1) * NEIGHBOURS; link++) {
    if (get(targets, link) == other) return true;
  }
  return false;
}

/** The gain of the best alignment of two words. */
function bestGain(one: i32, other: i32): i32 {
  const first = get(starts, other);
  const length = lengthOf(other);
  memory.fill(bestOfPrefixes, 0, (length + 1) << 2);
  for (let at = get(starts, one), end = get(starts, one + 1); at < end; at++) {
    let diagonal = 0;
    let best = 0;
    for (let column = 1; column <= length; column++) {
      const above = get(bestOfPrefixes, column);
      best = max(max(best, above), diagonal + pairGain(at, first + column - 1));
      set(bestOfPrefixes, column, best);
      diagonal = above;
    }
  }
  return get(bestOfPrefixes, length);
}

function offer(word: i32, other: i32, similarity: f64): void {
  const first = word * NEIGHBOURS;
  for (let link = first + NEIGHBOURS - 1; link >= first; link--) {
    if (get(targets, link) != NONE && load<f64>(cell(weights, link)) >= similarity) return;
    if (link + 1 < first + NEIGHBOURS) {
      set(targets, link + 1, get(targets, link));
      store<f64>(cell(weights, link + 1), load<f64>(cell(weights, link)));
    }
    set(targets, link, other);
    store<f64>(cell(weights, link), similarity);
  }
}

function prepare(link: i32): void {
  const word = link / NEIGHBOURS;
  const other = get(targets, link);
  const weight = cell(weights, link);
  store<f64>(weight, Math.exp(SHARPNESS * (min(load<f64>(weight), 1.0) - 1)));
  set(nextIncoming, link, get(firstIncoming, other));
  set(firstIncoming, other, link);
  writeLinkGains(word, other, gainsOf(link));
}

function gainsOf(link: i32): usize {
  const word = link / NEIGHBOURS;
  const rows = get(starts, word) * NEIGHBOURS + (link % NEIGHBOURS) * lengthOf(word);
  return pairGains + ((<usize>(rows * LONGEST_LINKED)) << 1);
}

/**
 * Adds the gains of a moving word's links with staying words to `gains`, whose rows and columns
 * are found by slot in `rows` and `columns`.
 */
export function addLinkGains(
  word: i32,
  moving: usize,
  rows: usize,
  columns: usize,
  gains: usize,
  stride: i32,
): void {
  for (let link = word * NEIGHBOURS; link < (word + 1) * NEIGHBOURS; link++) {
    const other = get(targets, link);
    if (other != NONE && !get(moving, other)) addLink(link, rows, stride, columns, 1, gains);
  }
  for (let link = get(firstIncoming, word); link != NONE; link = get(nextIncoming, link)) {
    if (!get(moving, link / NEIGHBOURS)) addLink(link, columns, 1, rows, stride, gains);
  }
}

function addLink(
  link: i32,
  sourcePlaces: usize,
  sourceStep: i32,
  targetPlaces: usize,
  targetStep: i32,
  gains: usize,
): void {
  const word = link / NEIGHBOURS;
  const first = get(starts, get(targets, link));
  const last = get(starts, get(targets, link) + 1);
  const weight = load<f64>(cell(weights, link));
  let from = gainsOf(link);
  for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
    const line = cell(gains, get(sourcePlaces, get(slots, at)) * sourceStep);
    for (let to = first; to < last; to++, from += 2) {
      const into = cell(line, get(targetPlaces, get(slots, to)) * targetStep);
      store<f64>(into, load<f64>(into) + weight * load<i16>(from));
    }
  }
}
