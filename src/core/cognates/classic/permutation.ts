import { randomBelow, type Random } from '../../statistics/random.ts';
import { LONGEST_WORD, type Aligner, type Sequences } from '../aligner.ts';
import type { ClassedWords } from './classed.ts';
import { scoreDistance } from './measure.ts';
import { scaAligner, selfScoresOf } from './sca.ts';

/** Only words within this SCA distance attest correspondences. */
const LIKELY_COGNATE = 0.7;
/** The words are shuffled often enough to give about this many pairs. */
const SHUFFLED_PAIRS = 400;

/** Counts have a row for each symbol of the first language, and a last row and column for gaps. */
export interface CorrespondenceCounter {
  readonly attested: Int32Array;
  /** The counts in shuffled pairs. */
  readonly shuffled: Int32Array;
  /** Fills both. Gives the factor that makes `shuffled` what as many pairs would attest by chance. */
  count(first: Int32Array, second: Int32Array, pairs: number, random: Random): number;
}

/** Aligns `classed` words with SCA, and counts their sounds as the symbols of `counted`. */
export function correspondenceCounter(
  classed: ClassedWords,
  counted: Sequences,
  mostPairs: number,
): CorrespondenceCounter {
  const aligner = scaAligner(classed, mostPairs + SHUFFLED_PAIRS, 1);
  const { first, second, scores, partners } = aligner;
  const selfScores = selfScoresOf(classed, aligner.table);
  const { starts, symbols } = withLeadingGaps(counted);
  const width = counted.symbolCount + 1;
  const gapRow = counted.symbolCount * width;
  const [attested, shuffled] = [new Int32Array(width ** 2), new Int32Array(width ** 2)];

  // Every sound of the second word counts as facing a gap, until it is met as a partner.
  const tally = (counts: Int32Array, pair: number): void => {
    const other = starts[second[pair]];
    for (let at = other, end = starts[second[pair] + 1] - 1; at < end; at++)
      counts[gapRow + symbols[at]]++;
    const end = starts[first[pair] + 1] - 1;
    for (let at = starts[first[pair]], place = pair * LONGEST_WORD; at < end; at++, place++) {
      const partner = symbols[other + partners[place]];
      counts[symbols[at] * width + partner]++;
      counts[gapRow + partner]--;
    }
  };

  return {
    attested,
    shuffled,
    count(firstWords, secondWords, pairs, random) {
      attested.fill(0);
      shuffled.fill(0);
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
        tally(attested, pair);
        likely++;
      }
      if (likely === 0) return 0;
      const count = permute(aligner, pairs, random);
      aligner.align(count, 'global', 'partners');
      for (let pair = 0; pair < count; pair++) tally(shuffled, pair);
      return likely / count;
    },
  };
}

/** Shuffles the second words, and adds rounds in which they move on by one. Gives the new count. */
function permute({ first, second }: Aligner, pairs: number, random: Random): number {
  for (let pair = 1; pair < pairs; pair++) {
    const place = randomBelow(random, pair + 1);
    const word = second[pair];
    second[pair] = second[place];
    second[place] = word;
  }
  const rounds = Math.min(pairs, Math.max(1, Math.round(SHUFFLED_PAIRS / pairs)));
  for (let round = 1; round < rounds; round++) {
    first.copyWithin(round * pairs, 0, pairs);
    second.copyWithin(round * pairs, round, pairs);
    second.copyWithin((round + 1) * pairs - round, 0, round);
  }
  return rounds * pairs;
}

/** Puts the gap's symbol before each word, so that a partner of -1 is read without a branch. */
function withLeadingGaps({
  starts,
  symbols,
  symbolCount,
}: Sequences): Omit<Sequences, 'symbolCount'> {
  const spaced = new Uint16Array(symbols.length + starts.length).fill(symbolCount);
  for (let word = 0; word + 1 < starts.length; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++) spaced[at + word + 1] = symbols[at];
  }
  return { starts: starts.map((start, word) => start + word + 1), symbols: spaced };
}
