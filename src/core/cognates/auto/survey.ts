import { pairCount } from '../../distances/matrix.ts';
import type { Corpus } from '../corpus.ts';
import { PROBABILITY } from './beliefs.ts';

/** What the beliefs so far say of whole languages and concepts. */
export interface Survey {
  /** For each two languages, at `languagePair`: their word pairs, and the sums of belief and its cube. */
  readonly pairs: Float32Array;
  readonly believed: Float32Array;
  readonly sure: Float32Array;
  /** The mean belief in each concept, and in the list. */
  readonly concepts: Float32Array;
  readonly mean: number;
}

/** `other` is not after `language`. */
export function languagePair(language: number, other: number): number {
  return pairCount(language + 1) + other;
}

export function surveyOf(corpus: Corpus, beliefs: Uint8Array): Survey {
  const { languages, members, conceptStarts, pairStarts, ranks } = corpus;
  const size = pairCount(corpus.languageStarts.length);
  const [pairs, believed, sure] = [0, 1, 2].map(() => new Float32Array(size));
  const concepts = new Float32Array(conceptStarts.length - 1);
  let total = 0;
  for (let word = 0; word < languages.length; word++) {
    const row = languagePair(languages[word], 0);
    const first = conceptStarts[corpus.concepts[word]];
    let sum = 0;
    for (let rank = 0; rank < ranks[word]; rank++) {
      const belief = PROBABILITY[beliefs[pairStarts[word] + rank]];
      const cell = row + languages[members[first + rank]];
      pairs[cell]++;
      believed[cell] += belief;
      sure[cell] += belief * belief * belief;
      sum += belief;
    }
    concepts[corpus.concepts[word]] += sum;
    total += sum;
  }
  const mean = (total + 1) / (beliefs.length + 3);
  concepts.forEach((sum, concept) => {
    concepts[concept] =
      (sum + mean) / (pairCount(conceptStarts[concept + 1] - conceptStarts[concept]) + 1);
  });
  return { pairs, believed, sure, concepts, mean };
}

/** The share of two languages' pairs that `sums` counts, drawn towards a third when they are few. */
export function closeness({ pairs }: Survey, sums: Float32Array, cell: number): number {
  return (sums[cell] + 1) / (pairs[cell] + 3);
}
