// LexStat (List 2012): scores for each pair of languages, from how much more often two sounds are
// aligned in words with the same meaning than in words paired at random.
import { classSimilarity } from '../../phonetics/similarity.ts';
import { randomStream } from '../../statistics/random.ts';
import { createAligner, setGap } from '../aligner.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { classedWords, withPositions } from './classed.ts';
import { scoreDistance, type Measure } from './measure.ts';
import { correspondenceCounter } from './permutation.ts';
import { GAP, GAP_EXTENSION, SAME_POSITION, SCORE_STEPS, selfScoresOf } from './sca.ts';

/** A wordlist is too short to count by more than onset, coda and vowel. */
const MERGED_POSITIONS = { '#': 'C', $: 'c', '>': 'V' };
/** The share of a score that comes from the counts. The rest is the similarity of the classes. */
const LEARNED_SHARE = 2 / 3;
/** The log-odds of a correspondence that is seen at most once. */
const UNATTESTED = -5;
const LEAST_EXPECTED = 0.05;

/** It keeps nothing from one pair of languages to the next, so any thread may take any pair. */
export function lexStatMeasure(corpus: Corpus, spellings: Spellings, seed: number): Measure {
  const classed = classedWords(spellings);
  const words = withPositions(classed, MERGED_POSITIONS);
  const { classes, positions, symbolCount } = words;
  const aligner = createAligner(words, { capacity: corpus.mostPairs });
  const { first, second, scores, table, firstGaps, secondGaps } = aligner;
  const counter = correspondenceCounter(classed, words, corpus.mostPairs);
  const { attested, expected } = counter;
  const width = symbolCount + 1;

  const similarities = new Float32Array(table.length);
  const weights = new Float32Array(table.length);
  for (let symbol = 0, cell = 0; symbol < symbolCount; symbol++) {
    for (let other = 0; other < symbolCount; other++, cell++) {
      similarities[cell] = classSimilarity(classes[symbol], classes[other]);
      weights[cell] = positions[symbol] === positions[other] ? SAME_POSITION : 1;
    }
  }
  const unattested = table.map((_, cell) =>
    Math.round(weights[cell] * blend(UNATTESTED, similarities[cell])),
  );

  const learn = (count: number, language: number, other: number): void => {
    counter.count(first, second, count, randomStream(seed, language, other));
    const least = language === other ? 0 : 1;
    const logOdds = (cell: number): number =>
      attested[cell] > least
        ? 2 * Math.log2(attested[cell] / Math.max(expected[cell], LEAST_EXPECTED))
        : UNATTESTED;
    const learnGap = (gaps: Int16Array, symbol: number, cell: number): void => {
      const gap = blend(logOdds(cell), GAP);
      setGap(gaps, symbol, gap, gap * GAP_EXTENSION, 0);
    };
    table.set(unattested);
    for (let symbol = 0; symbol < symbolCount; symbol++) {
      for (let partner = 0; partner < symbolCount; partner++) {
        if (attested[symbol * width + partner] <= least) continue;
        const cell = symbol * symbolCount + partner;
        table[cell] = Math.round(
          weights[cell] * blend(logOdds(symbol * width + partner), similarities[cell]),
        );
      }
      learnGap(firstGaps, symbol, symbol * width + symbolCount);
      learnGap(secondGaps, symbol, symbolCount * width + symbol);
    }
  };
  const learnFromItself = (language: number): void => {
    const [from, to] = corpus.languageStarts.subarray(language);
    for (let word = from; word < to; word++) first[word - from] = second[word - from] = word;
    learn(to - from, language, language);
  };

  const selfScores = new Int32Array(corpus.rows.length);
  for (let language = 0; language + 1 < corpus.languageStarts.length; language++) {
    const [from, to] = corpus.languageStarts.subarray(language);
    learnFromItself(language);
    selfScores.set(selfScoresOf(words, table, from, to), from);
  }
  return {
    first,
    second,
    compare(count, distances, language, other) {
      if (language === other) {
        const synonyms = [first.slice(0, count), second.slice(0, count)];
        learnFromItself(language);
        first.set(synonyms[0]);
        second.set(synonyms[1]);
      } else learn(count, language, other);
      aligner.align(count, 'global', 'scores');
      for (let pair = 0; pair < count; pair++) {
        distances[pair] = scoreDistance(
          scores[pair],
          selfScores[first[pair]] + selfScores[second[pair]],
        );
      }
    },
  };
}

function blend(logOdds: number, similarity: number): number {
  return SCORE_STEPS * (LEARNED_SHARE * logOdds + (1 - LEARNED_SHARE) * similarity);
}
