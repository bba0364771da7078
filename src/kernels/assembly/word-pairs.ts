// Describes the aligned words of two languages by how regular their sound correspondences are.
// Correspondences are counted in three views of a sound at once, one view in each lane.
import { Lanes } from './shared/lanes';

/** `LONGEST_WORD` of the aligner. */
const PARTNERS = 48;
/** Each view has this many codes. Code 0 is a gap. */
const CODES = 128;
const VIEWS = 3;
const MORPHEMES = 4;
/** Counts are whole numbers, so that taking a pair out again leaves no trace. */
const WHOLE = 64;
const LEAST_PROBABILITY: f32 = 0.1;
/** The list's scores weigh as much as this many of the two languages' own matches, or gaps. */
const MATCH_PRIOR: f32 = 8;
const GAP_PRIOR: f32 = 3;

/** As `Lexicon.sounds` lays it out. */
@unmanaged
class Sound {
  /** In each view, the root of its code's share of the language; and 1. */
  roots: v128;
  codes: u32;
  information: f32;
  symbol: u8;
  morpheme: u8;
  isVowel: u8;
  /** 0 at the start of a morpheme, 2 at its end, else 1. */
  place: u8;
  isHead: u8;
}
const SOUND = 32;

/** As `Lexicon.words` lays it out. */
@unmanaged
class Word {
  information: f32;
  morphemes: f32;
  /** 1 if it has a tone. */
  tonal: f32;
  concept: i32;
  /** One over the root of how many words its language has for the concept, and 1 if it is part of a compound. */
  share: f32;
  isPart: f32;
}

/** Sums over the vowels, or the consonants, of a pair. Each sound counts by its information. */
@unmanaged
class Sums {
  /** The score in each view of the two languages, and in the list. */
  views: v128;
  /** The general score, its negative part, 1, and 1 if the sounds are the same. */
  general: v128;
  /** For gaps: the score in the two languages and in the list, 1, and 1 if inside both words. */
  gaps: v128;
}

/** What the network sees of a pair. */
@unmanaged
class Features {
  consonantViews: v128;
  consonantGeneral: v128;
  consonantGaps: v128;
  vowelViews: v128;
  vowelGeneral: v128;
  vowelGaps: v128;
  /** The negative parts of the consonants' scores. */
  doubts: v128;
  /** The same for all pairs of the two languages. */
  languages: v128;
  /** What is left unmatched before the first match and after the last, in the word with more. */
  lead: f32;
  leadConsonants: f32;
  leadScore: f32;
  trail: f32;
  trailConsonants: f32;
  bothEnds: f32;
  meanScore: f32;
  bestRun: f32;
  bestRunShare: f32;
  bestStart: f32;
  bestEnd: f32;
  earlyScore: f32;
  worstConsonant: f32;
  /** The first consonants, if they are matched with each other. */
  headsMatch: f32;
  headScore: f32;
  headGeneralScore: f32;
  worstMorpheme: f32;
  bestMorpheme: f32;
  tonalWorstMorpheme: f32;
  tonalSurplus: f32;
  meanGeneralScore: f32;
  matchedShare: f32;
  conceptMean: f32;
  hasSynonyms: f32;
  earlierLogOdds: f32;
  bothTonal: f32;
  lesserShare: f32;
  greaterShare: f32;
  eitherIsPart: f32;
  bothAreParts: f32;
  identicalShare: f32;
  lesserInformation: f32;
}

export const width: i32 = offsetof<Features>() / 4;

const firstTotals = memory.data(VIEWS * CODES * 4, 16);
const secondTotals = memory.data(VIEWS * CODES * 4, 16);
const morphemeScores = memory.data(2 * MORPHEMES * 4, 16);

let sounds: usize, starts: usize, words: usize, confirmed: usize, conceptMeans: usize;
let counts: usize, scores: usize, gapRates: usize, symbolCount: i32, folds: i32;
let first: usize, second: usize, partners: usize, earlier: usize;

export function useLexicon(
  soundsAt: usize,
  startsAt: usize,
  wordsAt: usize,
  confirmedAt: usize,
  conceptMeansAt: usize,
): void {
  sounds = soundsAt;
  starts = startsAt;
  words = wordsAt;
  confirmed = confirmedAt;
  conceptMeans = conceptMeansAt;
}

/** Each fold's table has, for two symbols, the general score and the list's ratio. */
export function useScores(
  countsAt: usize,
  scoresAt: usize,
  gapRatesAt: usize,
  symbols: i32,
  foldCount: i32,
): void {
  counts = countsAt;
  scores = scoresAt;
  gapRates = gapRatesAt;
  symbolCount = symbols;
  folds = foldCount;
}

/** `earlier` has two floats for each pair: the probability so far, and its log odds. */
export function usePairs(
  firstAt: usize,
  secondAt: usize,
  partnersAt: usize,
  earlierAt: usize,
): void {
  first = firstAt;
  second = secondAt;
  partners = partnersAt;
  earlier = earlierAt;
}

/** The pairs come concept by concept, and each concept is judged by what the others show. */
export function describe(pairs: i32, languages: usize, out: usize): void {
  countPairs(0, pairs, 1);
  for (let from = 0, to = 0; from < pairs; from = to) {
    const concept = wordOf(first, from).concept;
    while (to < pairs && wordOf(first, to).concept == concept) to++;
    countPairs(from, to, -1);
    for (let pair = from; pair < to; pair++) {
      const features = changetype<Features>(out + pair * offsetof<Features>());
      for (let at: usize = 0; at < offsetof<Features>(); at += 16) {
        v128.store(changetype<usize>(features) + at, f32x4.splat(0));
      }
      features.languages = v128.load(languages);
      features.conceptMean = load<f32>(conceptMeans + 4 * concept);
      features.hasSynonyms = f32(to - from > 1);
      describeColumns(pair, scores + 8 * (concept % folds) * symbolCount * symbolCount, features);
      describeWords(pair, features);
    }
    countPairs(from, to, 1);
  }
  countPairs(0, pairs, -1);
}

function wordOf(side: usize, pair: i32): Word {
  return changetype<Word>(words + offsetof<Word>() * load<i32>(side + 4 * pair));
}

function startOf(side: usize, pair: i32, next: i32): usize {
  return sounds + SOUND * load<i32>(starts + 4 * (load<i32>(side + 4 * pair) + next));
}

/** Adds the columns of likely cognates to the counts, or takes them out. */
function countPairs(from: i32, to: i32, sign: i32): void {
  for (let pair = from; pair < to; pair++) {
    const set = load<i32>(confirmed + 4 * load<i32>(first + 4 * pair));
    const otherSet = load<i32>(confirmed + 4 * load<i32>(second + 4 * pair));
    const probability = (set | otherSet) < 0 ? load<f32>(earlier + 8 * pair) : f32(set == otherSet);
    if (probability < LEAST_PROBABILITY) continue;
    const weight = sign * i32(probability * <f32>WHOLE);
    const end = startOf(first, pair, 1);
    const otherStart = startOf(second, pair, 0);
    const otherEnd = startOf(second, pair, 1);
    let partner = partners + PARTNERS * pair;
    for (let one = startOf(first, pair, 0), other = otherStart; one < end || other < otherEnd;) {
      const match = one < end ? otherStart + SOUND * load<i8>(partner) : otherEnd;
      const takesOne = match <= other;
      const takesOther = match >= other;
      let codes = select<u32>(changetype<Sound>(one).codes, 0, takesOne);
      let otherCodes = select<u32>(changetype<Sound>(other).codes, 0, takesOther);
      for (let view = 0; view < VIEWS; view++, codes >>= 8, otherCodes >>= 8) {
        add(counts + 4 * ((view * CODES + (codes & 255)) * CODES + (otherCodes & 255)), weight);
        add(firstTotals + 4 * (view * CODES + (codes & 255)), weight);
        add(secondTotals + 4 * (view * CODES + (otherCodes & 255)), weight);
      }
      partner += i32(takesOne);
      one += SOUND * i32(takesOne);
      other += SOUND * i32(takesOther);
    }
  }
}

function add(at: usize, weight: i32): void {
  store<i32>(at, load<i32>(at) + weight);
}

class Counts {
  @inline static ofPair(codes: u32, other: u32): v128 {
    return Counts.gather(
      counts + 4 * ((codes & 255) * CODES + (other & 255)),
      counts + 4 * ((CODES + ((codes >> 8) & 255)) * CODES + ((other >> 8) & 255)),
      counts + 4 * ((2 * CODES + (codes >> 16)) * CODES + (other >> 16)),
    );
  }

  @inline static ofSound(totals: usize, codes: u32): v128 {
    return Counts.gather(
      totals + 4 * (codes & 255),
      totals + 4 * (CODES + ((codes >> 8) & 255)),
      totals + 4 * (2 * CODES + (codes >> 16)),
    );
  }

  @inline static gather(a: usize, b: usize, c: usize): v128 {
    const two = v128.load32_lane(b, v128.load32_zero(a), 1);
    const three = v128.load32_lane(c, two, 2);
    return f32x4.mul(f32x4.convert_i32x4_s(three), f32x4.splat(1 / <f32>WHOLE));
  }

  /**
   * The log of how much more often the two languages match these sounds than chance would. The last
   * lane has no counts, so it keeps the list's ratio.
   */
  @inline static matchScores(one: Sound, other: Sound, ratio: f32): v128 {
    // A vowel's last view is its tone, of which the list's scores say nothing.
    const ratios = f32x4.replace_lane(f32x4.splat(ratio), 2, select<f32>(1, ratio, one.isVowel));
    const attested = f32x4.div(
      Counts.ofPair(one.codes, other.codes),
      f32x4.mul(one.roots, other.roots),
    );
    const totals = f32x4.mul(
      Counts.ofSound(firstTotals, one.codes),
      Counts.ofSound(secondTotals, other.codes),
    );
    return Lanes.logs(
      f32x4.div(
        Lanes.plusTimes(attested, MATCH_PRIOR, ratios),
        f32x4.add(f32x4.sqrt(totals), f32x4.splat(MATCH_PRIOR)),
      ),
    );
  }

  /** The log of how often the sound has no partner: in the two languages, and then in the list. */
  @inline static gapScores(sound: Sound, isFirst: bool): v128 {
    const code = (<i32>(sound.codes >> 8)) & 255;
    const lost = load<i32>(counts + 4 * (CODES * CODES + code * select(CODES, 1, isFirst)));
    const total = load<i32>(select(firstTotals, secondTotals, isFirst) + 4 * (CODES + code));
    const rate = load<f32>(gapRates + 4 * (3 * <i32>sound.symbol + <i32>sound.place));
    const prior = GAP_PRIOR * <f32>WHOLE;
    const here = (<f32>lost + prior * rate) / (<f32>total + prior);
    return Lanes.logs(f32x4.replace_lane(f32x4.splat(rate), 0, here));
  }
}

function describeColumns(pair: i32, table: usize, features: Features): void {
  const zero = f32x4.splat(0);
  const start = startOf(first, pair, 0);
  const end = startOf(first, pair, 1);
  const otherStart = startOf(second, pair, 0);
  const otherEnd = startOf(second, pair, 1);
  v128.store(morphemeScores, zero);
  v128.store(morphemeScores, zero, 16);
  // Since the last match: the information skipped in each word, in consonants and in vowels.
  let skipped = zero;
  let matched = false;
  let total: f32 = 0;
  let run: f32 = 0;
  let partner = partners + PARTNERS * pair;
  for (let at = start, otherAt = otherStart; at < end || otherAt < otherEnd;) {
    const match = at < end ? otherStart + SOUND * load<i8>(partner) : otherEnd;
    if (match != otherAt) {
      const isFirst = match < otherAt;
      const sound = changetype<Sound>(select(at, otherAt, isFirst));
      const weight = sound.information;
      const gap = Counts.gapScores(sound, isFirst);
      const sums = sumsOf(features, sound.isVowel);
      sums.gaps = Lanes.plusTimes(
        sums.gaps,
        weight,
        f32x4.shuffle(gap, f32x4(1, 0, 0, 0), 0, 1, 4, 5),
      );
      const kinds = i32x4.splat(select(1, 2, isFirst) | (4 << sound.isVowel));
      const lanes = i32x4.ne(v128.and(kinds, i32x4(1, 2, 4, 8)), zero);
      skipped = f32x4.add(skipped, v128.and(lanes, f32x4.splat(weight)));
      const score = weight * 0.5 * f32x4.extract_lane(gap, 0);
      addScore(select(0, MORPHEMES, isFirst) + sound.morpheme, score);
      total += score;
      if (at < end && otherAt < otherEnd) run = Lanes.greater(0, run + score);
      partner += i32(isFirst);
      at += SOUND * i32(isFirst);
      otherAt += SOUND * i32(!isFirst);
      continue;
    }
    if (matched) {
      const inside = f32x4.shuffle(zero, skipped, 0, 0, 0, 6);
      features.consonantGaps = f32x4.add(features.consonantGaps, inside);
      features.vowelGaps = f32x4.add(features.vowelGaps, f32x4.shuffle(zero, skipped, 0, 0, 0, 7));
    } else {
      features.lead = Lanes.greater(f32x4.extract_lane(skipped, 0), f32x4.extract_lane(skipped, 1));
      features.leadConsonants = f32x4.extract_lane(skipped, 2);
      features.leadScore = total;
    }
    matched = true;
    skipped = zero;
    const one = changetype<Sound>(at);
    const other = changetype<Sound>(otherAt);
    const cell = table + 8 * (<i32>one.symbol * symbolCount + <i32>other.symbol);
    const general = load<f32>(cell);
    const views = Counts.matchScores(one, other, load<f32>(cell, 4));
    const weight = (one.information + other.information) * 0.5;
    const isVowel = one.isVowel | other.isVowel;
    const sums = sumsOf(features, isVowel);
    sums.views = Lanes.plusTimes(sums.views, weight, views);
    const plain = f32x4(general, Lanes.lesser(general, 0), 1, f32(one.symbol == other.symbol));
    sums.general = Lanes.plusTimes(sums.general, weight, plain);
    const consonantWeight = weight * f32(1 - isVowel);
    features.doubts = Lanes.plusTimes(features.doubts, consonantWeight, f32x4.pmin(views, zero));
    const mean = (f32x4.extract_lane(views, 0) + f32x4.extract_lane(views, 1)) * 0.5;
    const score = weight * mean;
    features.worstConsonant = Lanes.lesser(features.worstConsonant, consonantWeight * mean);
    total += score;
    run = Lanes.greater(0, run + score);
    features.bestRun = Lanes.greater(features.bestRun, run);
    features.bestStart = Lanes.greater(features.bestStart, total);
    features.earlyScore += score * f32(max(at - start, otherAt - otherStart) < 3 * SOUND);
    const heads = f32(one.isHead & other.isHead);
    features.headsMatch += heads;
    features.headScore += heads * score;
    features.headGeneralScore += heads * general;
    addScore(one.morpheme, score);
    addScore(MORPHEMES + other.morpheme, score);
    partner++;
    at += SOUND;
    otherAt += SOUND;
  }
  features.trail = Lanes.greater(f32x4.extract_lane(skipped, 0), f32x4.extract_lane(skipped, 1));
  features.trailConsonants = f32x4.extract_lane(skipped, 2);
  features.bothEnds = Lanes.lesser(features.lead, features.trail);
  features.bestEnd = run;
  features.meanScore = total;
}

function sumsOf(features: Features, isVowel: i32): Sums {
  return changetype<Sums>(changetype<usize>(features) + isVowel * offsetof<Sums>());
}

function addScore(morpheme: i32, score: f32): void {
  store<f32>(morphemeScores + 4 * morpheme, load<f32>(morphemeScores + 4 * morpheme) + score);
}

/** Adds what holds for the whole words, and turns some of the columns' sums into means. */
function describeWords(pair: i32, features: Features): void {
  const one = wordOf(first, pair);
  const other = wordOf(second, pair);
  const shorter = (features.lesserInformation = Lanes.lesser(one.information, other.information));
  const information = one.information + other.information + 1;
  const tonal = (features.bothTonal = one.tonal * other.tonal);
  features.lesserShare = Lanes.lesser(one.share, other.share);
  features.greaterShare = Lanes.greater(one.share, other.share);
  features.eitherIsPart = Lanes.greater(one.isPart, other.isPart);
  features.bothAreParts = one.isPart * other.isPart;
  let worst: f32 = 3;
  let best: f32 = -99;
  for (let side = 0; side < 2; side++) {
    for (let morpheme = 0; morpheme < i32((side ? other : one).morphemes); morpheme++) {
      const score = load<f32>(morphemeScores + 4 * (side * MORPHEMES + morpheme));
      worst = Lanes.lesser(worst, score);
      best = Lanes.greater(best, score);
    }
  }
  const compound = f32(one.morphemes + other.morphemes > 2);
  features.worstMorpheme = compound * worst;
  features.bestMorpheme = compound * (best - features.meanScore);
  features.tonalWorstMorpheme = tonal * worst;
  features.tonalSurplus = tonal * abs(one.morphemes - other.morphemes);
  features.meanScore /= information;
  features.bestRunShare = features.bestRun / (shorter + 1);
  const general = f32x4.add(features.consonantGeneral, features.vowelGeneral);
  features.meanGeneralScore = f32x4.extract_lane(general, 0) / information;
  features.matchedShare = f32x4.extract_lane(general, 2) / (shorter + 0.5);
  features.identicalShare = f32x4.extract_lane(general, 3) / information;
  features.earlierLogOdds = load<f32>(earlier + 8 * pair, 4);
}
