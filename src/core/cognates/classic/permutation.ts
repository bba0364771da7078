import { randomBelow, type Random } from '../../statistics/random.ts';
import { LONGEST_WORD, type Sequences } from '../aligner.ts';
import type { ClassedWords } from './classed.ts';
import { scoreDistance } from './measure.ts';
import { scaAligner, selfScoresOf } from './sca.ts';

/** Only words within this SCA distance attest correspondences. */
const LIKELY_COGNATE = 0.7;
const RANDOM_PAIRS = 1000;

/** Counts have a row for each symbol of the first language, and a last row and column for gaps. */
export interface CorrespondenceCounter {
  readonly attested: Float32Array;
  /** What as many pairs of words would attest by chance. */
  readonly expected: Float32Array;
  count(first: Int32Array, second: Int32Array, pairs: number, random: Random): void;
}

/** Aligns `classed` words with SCA, and counts their sounds as the symbols of `counted`. */
export function correspondenceCounter(
  classed: ClassedWords,
  { starts, symbols, symbolCount }: Sequences,
  mostPairs: number,
): CorrespondenceCounter {
  const aligner = scaAligner(classed, Math.max(mostPairs, RANDOM_PAIRS), 1);
  const { first, second, scores, partners } = aligner;
  const selfScores = selfScoresOf(classed, aligner.table);
  const width = symbolCount + 1;
  const [attested, expected] = [new Float32Array(width ** 2), new Float32Array(width ** 2)];
  const gapRow = symbolCount * width;

  const tally = (counts: Float32Array, pair: number, weight: number): void => {
    const from = starts[first[pair]];
    const length = starts[first[pair] + 1] - from;
    const otherFrom = starts[second[pair]];
    const otherEnd = starts[second[pair] + 1];
    let next = otherFrom;
    for (let at = 0; at < length; at++) {
      const partner = partners[pair * LONGEST_WORD + at];
      if (partner < 0) {
        counts[symbols[from + at] * width + symbolCount] += weight;
        continue;
      }
      while (next < otherFrom + partner) counts[gapRow + symbols[next++]] += weight;
      counts[symbols[from + at] * width + symbols[next++]] += weight;
    }
    while (next < otherEnd) counts[gapRow + symbols[next++]] += weight;
  };

  return {
    attested,
    expected,
    count(firstWords, secondWords, pairs, random) {
      attested.fill(0);
      expected.fill(0);
      first.set(firstWords.subarray(0, pairs));
      second.set(secondWords.subarray(0, pairs));
      aligner.align(pairs, 'global', 'partners');
      let likely = 0;
      for (let pair = 0; pair < pairs; pair++) {
        const distance = scoreDistance(
          scores[pair],
          selfScores[first[pair]] + selfScores[second[pair]],
        );
        if (distance > LIKELY_COGNATE) continue;
        tally(attested, pair, 1);
        likely++;
      }
      if (likely === 0) return;
      for (let pair = 0; pair < RANDOM_PAIRS; pair++) {
        first[pair] = firstWords[randomBelow(random, pairs)];
        second[pair] = secondWords[randomBelow(random, pairs)];
      }
      aligner.align(RANDOM_PAIRS, 'global', 'partners');
      for (let pair = 0; pair < RANDOM_PAIRS; pair++) tally(expected, pair, likely / RANDOM_PAIRS);
    },
  };
}
