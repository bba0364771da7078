import type { Aligner } from '../aligner.ts';

/** A distance between words, taken for one pair of languages at a time. */
export interface Measure {
  /** The words of the pairs to compare, as `listPairs` writes them. */
  readonly first: Int32Array;
  readonly second: Int32Array;
  /** Writes the distances of the first `count` pairs. They are 0 for like words, about 1 for unlike. */
  compare(count: number, distances: Float32Array, language: number, other: number): void;
}

/** Downey et al. (2008): an alignment's score against those of the two words with themselves. */
export function scoreDistance(score: number, selfScores: number): number {
  return selfScores > 0 ? 1 - (2 * score) / selfScores : 1;
}

export function scoreDistances(
  aligner: Aligner,
  selfScores: Int32Array,
  count: number,
  distances: Float32Array,
): void {
  const { first, second, scores } = aligner;
  aligner.align(count, 'global', 'scores');
  for (let pair = 0; pair < count; pair++) {
    distances[pair] = scoreDistance(
      scores[pair],
      selfScores[first[pair]] + selfScores[second[pair]],
    );
  }
}
