// LexStat's scorer (List 2012): scores for one pair of languages, from how much more often two
// sounds are aligned in words with the same meaning than in words paired at random.
import type { Random } from '../../statistics/random.ts';
import { createAligner, setGap, type Aligner } from '../aligner.ts';
import type { Corpus } from '../corpus.ts';
import { similarityOf, withPositions, type ClassedWords } from './classed.ts';
import { correspondenceCounter } from './permutation.ts';
import { GAP, GAP_EXTENSION, SAME_POSITION, SCORE_STEPS } from './sca.ts';

/** A wordlist is too short to count by more than onset, coda and vowel. */
const MERGED_POSITIONS = { '#': 'C', $: 'c', '>': 'V' };
/** The share of a score that comes from the counts. The rest is the similarity of the classes. */
const LEARNED_SHARE = 0.7;
/** With fewer concepts in common that share shrinks in proportion, towards the classes alone. */
const ENOUGH_CONCEPTS = 10;
/** The log-odds of a correspondence that is not seen often enough. */
const UNATTESTED = -3;
/** Added to each expected count, so that a rare sound cannot score high by luck. */
const SMOOTHING = 1;

export interface Scorer {
  readonly words: ClassedWords;
  readonly aligner: Aligner;
  /** Sets the aligner's scores from its first `count` pairs. Correspondences seen less than `least` times are ignored. */
  learn(count: number, least: number, random: Random): void;
}

export function createScorer(classed: ClassedWords, { concepts, mostPairs }: Corpus): Scorer {
  const words = withPositions(classed, MERGED_POSITIONS);
  const { classes, positions, symbolCount } = words;
  const aligner = createAligner(words, { capacity: mostPairs });
  const { first, second, table, firstGaps, secondGaps } = aligner;
  const counter = correspondenceCounter(classed, words, mostPairs);
  const { attested, shuffled } = counter;
  const width = symbolCount + 1;

  const similarities = new Float32Array(table.length);
  const weights = new Float32Array(table.length);
  const unattested = new Int16Array(table.length);
  for (let symbol = 0, cell = 0; symbol < symbolCount; symbol++) {
    for (let other = 0; other < symbolCount; other++, cell++) {
      similarities[cell] = similarityOf(classes[symbol], classes[other]);
      weights[cell] = positions[symbol] === positions[other] ? SAME_POSITION : 1;
    }
  }
  let share = NaN;
  const blend = (logOdds: number, similarity: number): number =>
    SCORE_STEPS * (share * logOdds + (1 - share) * similarity);
  const setShare = (wanted: number): void => {
    if (wanted === share) return;
    share = wanted;
    for (let cell = 0; cell < table.length; cell++) {
      unattested[cell] = Math.round(weights[cell] * blend(UNATTESTED, similarities[cell]));
    }
  };
  const logOdds = (cell: number, chance: number): number =>
    2 * Math.log2(attested[cell] / (chance * shuffled[cell] + SMOOTHING));
  const learnGap = (
    gaps: Int16Array,
    symbol: number,
    cell: number,
    least: number,
    chance: number,
  ): void => {
    const gap = blend(attested[cell] < least ? UNATTESTED : logOdds(cell, chance), GAP);
    setGap(gaps, symbol, gap, gap * GAP_EXTENSION, 0);
  };

  return {
    words,
    aligner,
    learn(count, least, random) {
      const chance = counter.count(first, second, count, random);
      let common = 1;
      for (let pair = 1; pair < count && common < ENOUGH_CONCEPTS; pair++) {
        if (concepts[first[pair]] !== concepts[first[pair - 1]]) common++;
      }
      setShare(LEARNED_SHARE * (common / ENOUGH_CONCEPTS));
      table.set(unattested);
      for (let symbol = 0; symbol < symbolCount; symbol++) {
        for (let other = 0; other < symbolCount; other++) {
          if (attested[symbol * width + other] < least) continue;
          const cell = symbol * symbolCount + other;
          table[cell] = Math.round(
            weights[cell] * blend(logOdds(symbol * width + other, chance), similarities[cell]),
          );
        }
        learnGap(firstGaps, symbol, symbol * width + symbolCount, least, chance);
        learnGap(secondGaps, symbol, symbolCount * width + symbol, least, chance);
      }
    },
  };
}
