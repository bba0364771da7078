import { randomStream } from '../../statistics/random.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { classedWords } from './classed.ts';
import { scoreDistances, type Measure } from './measure.ts';
import { selfScoresOf } from './sca.ts';
import { createScorer } from './scorer.ts';

/** One match between two languages may be chance, so a correspondence needs two. */
const LEAST_ATTESTED = 2;

/** LexStat (List 2012). A pair of languages gives the same distances whatever came before it. */
export function lexStatMeasure(corpus: Corpus, spellings: Spellings, seed: number): Measure {
  const { words, aligner, learn } = createScorer(classedWords(spellings), corpus);
  const { first, second, table } = aligner;
  const selfScores = new Int32Array(corpus.rows.length);
  const hasSelfScores = new Uint8Array(corpus.languageStarts.length);

  // Pairs each word with itself, and then puts back the `count` pairs that are waiting.
  const learnWithin = (language: number, count: number): void => {
    const waiting = [first.slice(0, count), second.slice(0, count)];
    const [from, to] = corpus.languageStarts.subarray(language);
    for (let word = from; word < to; word++) first[word - from] = second[word - from] = word;
    learn(to - from, 1, randomStream(seed, language, language));
    selfScores.set(selfScoresOf(words, table, from, to), from);
    hasSelfScores[language] = 1;
    first.set(waiting[0]);
    second.set(waiting[1]);
  };

  return {
    first,
    second,
    compare(count, distances, language, other) {
      if (!hasSelfScores[language]) learnWithin(language, count);
      if (!hasSelfScores[other] || other === language) learnWithin(other, count);
      if (other !== language) learn(count, LEAST_ATTESTED, randomStream(seed, language, other));
      scoreDistances(aligner, selfScores, count, distances);
    },
  };
}
