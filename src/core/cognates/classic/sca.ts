// Sound-class-based alignment (SCA), after List (2012).
import { createAligner, setGap, type Aligner } from '../aligner.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { classedWords, similarityOf, type ClassedWords } from './classed.ts';
import { scoreDistances, type Measure } from './measure.ts';

/** The aligner counts in whole numbers: this many to a point of class similarity. */
export const SCORE_STEPS = 20;
/** A match counts this much more where the two sounds are in the same prosodic position. */
export const SAME_POSITION = 1.3;
export const GAP = -2;
export const GAP_EXTENSION = 0.5;

/** Sounds in strong positions are lost less often, so a gap against them costs more. */
const STRENGTHS: Readonly<Record<string, number>> = {
  '#': 2,
  C: 1.5,
  c: 1.1,
  $: 0.8,
  V: 1.4,
  '>': 0.8,
  T: 1,
  _: 0,
};

export function scaMeasure({ mostPairs }: Corpus, spellings: Spellings): Measure {
  const words = classedWords(spellings);
  const aligner = scaAligner(words, mostPairs, 0);
  const selfScores = selfScoresOf(words, aligner.table);
  return {
    first: aligner.first,
    second: aligner.second,
    compare: (count, distances) => scoreDistances(aligner, selfScores, count, distances),
  };
}

/** An aligner with SCA's scores. A gap before or after a word costs `edges` times one within it. */
export function scaAligner(words: ClassedWords, capacity: number, edges: number): Aligner {
  const { classes, positions, symbolCount } = words;
  const aligner = createAligner(words, { capacity });
  for (let symbol = 0; symbol < symbolCount; symbol++) {
    for (let other = 0; other < symbolCount; other++) {
      const weight = positions[symbol] === positions[other] ? SAME_POSITION : 1;
      aligner.table[symbol * symbolCount + other] = Math.round(
        SCORE_STEPS * weight * similarityOf(classes[symbol], classes[other]),
      );
    }
    const gap = SCORE_STEPS * GAP * STRENGTHS[positions[symbol]];
    setGap(aligner.firstGaps, symbol, gap, gap * GAP_EXTENSION, gap * edges);
  }
  aligner.secondGaps.set(aligner.firstGaps);
  return aligner;
}

/** The score of each word with itself, for the words from `from` up to `to`. */
export function selfScoresOf(
  { starts, symbols, symbolCount }: ClassedWords,
  table: Int16Array,
  from = 0,
  to = starts.length - 1,
): Int32Array {
  const scores = new Int32Array(to - from);
  for (let word = from; word < to; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      scores[word - from] += table[symbols[at] * (symbolCount + 1)];
    }
  }
  return scores;
}
