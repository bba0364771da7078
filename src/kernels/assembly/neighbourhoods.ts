// Describes each pair of a concept's words by what the other words say of it. A link between two
// words is four numbers, one in each lane: their probability, their log odds, the
// log of their languages' closeness, and how much better one of them fits a synonym of the other.
import { Lanes } from './shared/lanes';

/** A neighbourhood is summed up by about this many words, so the work is quadratic. */
const NEIGHBOURS = 24;
const RELATIVES = 6;

/** One of the words that stand for a neighbourhood. */
@unmanaged
class Witness {
  /** Of its link, in bytes, within a row of links. */
  offset: usize;
  weight: f32;
}

@unmanaged
class Word {
  /** The mean link among its neighbours. */
  cohesion: v128;
  language: i32;
  /** While sets are joined: the next word of its set, or -1. */
  next: i32;
  neighboursEnd: usize;
  relativesEnd: usize;
}
// After its fields, a word has its neighbours (likely cognates) and relatives (of close languages).
const NEIGHBOURS_AT = 32;
const RELATIVES_AT = NEIGHBOURS_AT + 8 * (NEIGHBOURS + 2);
export const wordBytes = RELATIVES_AT + 8 * (RELATIVES + 2);

/** The step of average linkage that puts two words together. */
@unmanaged
class Join {
  meanLink: v128;
  bestLink: v128;
  /** Its log odds, one over the root of each set's size, and the smaller one's share. */
  shape: v128;
}
export const joinBytes: i32 = offsetof<Join>();

/** What the network sees of a pair. What each word has apart comes as the lesser and the greater. */
@unmanaged
class Features {
  link: v128;
  /** The mean link of one word with the other's neighbours. */
  lesserReach: v128;
  greaterReach: v128;
  /** The mean link between the two words' neighbours. */
  between: v128;
  lesserCohesion: v128;
  greaterCohesion: v128;
  /** The mean link of one word with the other's relatives. */
  lesserKin: v128;
  greaterKin: v128;
  meanLink: v128;
  bestLink: v128;
  shape: v128;
  /** The log odds of the greater reach, and of `between`. */
  reachLogOdds: f32;
  betweenLogOdds: f32;
  likeness: f32;
  sameLanguage: f32;
}
export const width: i32 = offsetof<Features>() / 4;

let probabilities: usize, logOdds: usize, closeness: usize;
let words: usize, links: usize, joins: usize, joinOf: usize, rows: usize;
let count: i32;

/** `rows` is room for two rows of links, and `joinOf` for two bytes a pair. */
export function useMemory(
  probabilitiesAt: usize,
  logOddsAt: usize,
  closenessAt: usize,
  wordsAt: usize,
  linksAt: usize,
  joinsAt: usize,
  joinOfAt: usize,
  rowsAt: usize,
): void {
  probabilities = probabilitiesAt;
  logOdds = logOddsAt;
  closeness = closenessAt;
  words = wordsAt;
  links = linksAt;
  joins = joinsAt;
  joinOf = joinOfAt;
  rows = rowsAt;
}

function wordAt(word: i32): Word {
  return changetype<Word>(words + word * wordBytes);
}

function linkAt(one: i32, other: i32): usize {
  return links + 16 * <usize>(one * count + other);
}

function triangle(row: i32): i32 {
  return (row * (row - 1)) >> 1;
}

function closenessOf(one: i32, other: i32): f32 {
  return load<f32>(closeness + 4 * (triangle(max(one, other) + 1) + min(one, other)));
}

export function setWord(word: i32, language: i32): void {
  wordAt(word).language = language;
  wordAt(word).next = -1;
}

/** Starts a concept whose words are set, and writes the triangle of distances to join them by. */
export function link(size: i32, beliefs: usize, distances: usize): void {
  count = size;
  for (let one = 0, pair = 0; one < count; one++) {
    v128.store(linkAt(one, one), f32x4(1, 5, 0, 0));
    for (let other = 0; other < one; other++, pair++) {
      const probability = load<f32>(probabilities + 4 * load<u8>(beliefs + pair));
      const close = closenessOf(wordAt(one).language, wordAt(other).language);
      const odds = load<f32>(logOdds + 4 * load<u8>(beliefs + pair));
      const link = f32x4(probability, odds, Lanes.log(close), 0);
      v128.store(linkAt(one, other), link);
      v128.store(linkAt(other, one), link);
      store<f32>(distances + 4 * pair, 1 - probability);
    }
  }
  for (let word = 0; word < count; word++) {
    markRivals(word);
    surround(word);
  }
}

function markRivals(word: i32): void {
  for (let from = 0, to = 0; from < count; from = to) {
    while (to < count && wordAt(to).language == wordAt(from).language) to++;
    if (to - from == 1) continue;
    let best: f32 = 0;
    for (let other = from; other < to; other++) {
      if (other != word) best = Lanes.greater(best, load<f32>(linkAt(word, other)));
    }
    for (let other = from; other < to; other++) {
      const at = linkAt(word, other);
      const lead = Lanes.greater(load<f32>(at, 12), best - load<f32>(at));
      store<f32>(at, lead, 12);
      store<f32>(linkAt(other, word), lead, 12);
    }
  }
}

function surround(index: i32): void {
  const word = wordAt(index);
  const kinship = rows + 4 * count;
  for (let other = 0; other < count; other++) {
    const probability = load<f32>(linkAt(index, other));
    store<f32>(rows + 4 * other, probability * probability);
    const language = wordAt(other).language;
    const close = closenessOf(word.language, language) * f32(language != word.language);
    store<f32>(kinship + 4 * other, close * close * close * close);
  }
  word.neighboursEnd = summon(rows, NEIGHBOURS, changetype<usize>(word) + NEIGHBOURS_AT);
  word.relativesEnd = summon(kinship, RELATIVES, changetype<usize>(word) + RELATIVES_AT);
}

/** Cuts the weights into runs of about equal sum, for each of which the heaviest word stands. */
function summon(weights: usize, runs: i32, out: usize): usize {
  let total: f32 = 1e-20;
  for (let word = 0; word < count; word++) total += load<f32>(weights + 4 * word);
  let sum: f32 = 0;
  let most: f32 = 0;
  let heaviest = 0;
  for (let word = 0; word < count; word++) {
    const weight = load<f32>(weights + 4 * word);
    sum += weight;
    heaviest = select(word, heaviest, weight >= most);
    most = Lanes.greater(most, weight);
    if (sum * <f32>runs < total && word + 1 < count) continue;
    changetype<Witness>(out).offset = 16 * heaviest;
    changetype<Witness>(out).weight = sum / total;
    out += 8;
    sum = most = 0;
  }
  return out;
}

/** Takes the steps of average linkage in order. A set goes by its first word. */
export function join(step: i32, kept: i32, joined: i32): void {
  let sum = f32x4.splat(0);
  let best = f32x4.splat(-99);
  let size = 0;
  let pairs = 0;
  let last = kept;
  for (let one = kept; one >= 0; one = wordAt((last = one)).next, size++) {
    for (let other = joined; other >= 0; other = wordAt(other).next, pairs++) {
      const link = v128.load(linkAt(one, other));
      sum = f32x4.add(sum, link);
      best = f32x4.pmax(best, link);
      store<u16>(joinOf + 2 * (triangle(max(one, other)) + min(one, other)), step);
    }
  }
  wordAt(last).next = joined;
  const record = changetype<Join>(joins + step * joinBytes);
  record.meanLink = f32x4.div(sum, f32x4.splat(<f32>pairs));
  record.bestLink = best;
  const smaller = <f32>min(size, pairs / size);
  const larger = <f32>max(size, pairs / size);
  const odds = logit(f32x4.extract_lane(record.meanLink, 0));
  record.shape = f32x4(odds, 1 / sqrt(smaller), 1 / sqrt(larger), smaller / <f32>count);
}

function logit(probability: f32): f32 {
  return Lanes.log((probability + 0.003) / (1.003 - probability));
}

/** Describes a word's pairs with all earlier words, which must have had their turn. */
export function describe(index: i32, out: usize): void {
  const word = wordAt(index);
  const own = linkAt(index, 0);
  const reach = rows;
  const kin = rows + 16 * count;
  averageRows(changetype<usize>(word) + NEIGHBOURS_AT, word.neighboursEnd, count, reach);
  averageRows(changetype<usize>(word) + RELATIVES_AT, word.relativesEnd, index, kin);
  word.cohesion = average(changetype<usize>(word) + NEIGHBOURS_AT, word.neighboursEnd, reach);
  for (let earlier = 0; earlier < index; earlier++, out += offsetof<Features>()) {
    const other = wordAt(earlier);
    const features = changetype<Features>(out);
    let reached = f32x4.splat(0);
    let between = reached;
    for (let at = changetype<usize>(other) + NEIGHBOURS_AT; at < other.neighboursEnd; at += 8) {
      const witness = changetype<Witness>(at);
      reached = Lanes.plusTimes(reached, witness.weight, v128.load(own + witness.offset));
      between = Lanes.plusTimes(between, witness.weight, v128.load(reach + witness.offset));
    }
    const related = average(changetype<usize>(other) + RELATIVES_AT, other.relativesEnd, own);
    const pair = triangle(index) + earlier;
    const joined = changetype<Join>(joins + joinBytes * <i32>load<u16>(joinOf + 2 * pair));
    features.link = v128.load(own + 16 * earlier);
    features.lesserReach = f32x4.pmin(reached, v128.load(reach + 16 * earlier));
    features.greaterReach = f32x4.pmax(reached, v128.load(reach + 16 * earlier));
    features.between = between;
    features.lesserCohesion = f32x4.pmin(word.cohesion, other.cohesion);
    features.greaterCohesion = f32x4.pmax(word.cohesion, other.cohesion);
    features.lesserKin = f32x4.pmin(related, v128.load(kin + 16 * earlier));
    features.greaterKin = f32x4.pmax(related, v128.load(kin + 16 * earlier));
    features.meanLink = joined.meanLink;
    features.bestLink = joined.bestLink;
    features.shape = joined.shape;
    features.reachLogOdds = logit(f32x4.extract_lane(features.greaterReach, 0));
    const shared = f32x4.extract_lane(between, 0);
    features.betweenLogOdds = logit(shared);
    features.likeness =
      shared / sqrt(f32x4.extract_lane(f32x4.mul(word.cohesion, other.cohesion), 0));
    features.sameLanguage = f32(word.language == other.language);
  }
}

/** The witnesses' mean of one row of links. */
function average(witnesses: usize, end: usize, row: usize): v128 {
  let sum = f32x4.splat(0);
  for (; witnesses < end; witnesses += 8) {
    const witness = changetype<Witness>(witnesses);
    sum = Lanes.plusTimes(sum, witness.weight, v128.load(row + witness.offset));
  }
  return sum;
}

/** The mean of the witnesses' own rows, as far as `length`. */
function averageRows(witnesses: usize, end: usize, length: i32, out: usize): void {
  memory.fill(out, 0, 16 * length);
  for (; witnesses < end; witnesses += 8) {
    const weight = changetype<Witness>(witnesses).weight;
    const row = links + changetype<Witness>(witnesses).offset * count;
    for (let at = 0; at < 16 * length; at += 16) {
      v128.store(out + at, Lanes.plusTimes(v128.load(out + at), weight, v128.load(row + at)));
    }
  }
}
