import { pairCount } from '../../distances/matrix.ts';
import type { Corpus } from '../corpus.ts';
import { PROBABILITY } from './beliefs.ts';

/** What the beliefs so far say of whole languages and concepts. */
export interface Survey {
  /** At `languagePair`, the share of cognates. A language with itself has the mean. */
  readonly closeness: Float32Array;
  /** The same by the cube of each probability, to which chance resemblances add little. */
  readonly sureCloseness: Float32Array;
  /** The share of cognates in each concept. */
  readonly concepts: Float32Array;
}

/** `other` is not after `language`. */
export function languagePair(language: number, other: number): number {
  return pairCount(language + 1) + other;
}

/**
 * Of two languages' `m` by `n` words or morphemes for a concept, only about the root of `m × n`
 * pairs can be expected to match. So synonyms and compounds do not make languages seem far apart.
 */
export function surveyOf(corpus: Corpus, beliefs: Uint8Array): Survey {
  const { languages, members, conceptStarts, pairStarts, ranks } = corpus;
  const languageCount = corpus.languageStarts.length - 1;
  const [chances, believed, sure] = [0, 1, 2].map(
    () => new Float32Array(pairCount(languageCount + 1)),
  );
  const [conceptChances, concepts] = [0, 1].map(() => new Float32Array(conceptStarts.length - 1));
  const weights = sharesOf(corpus);
  const addPairs = (word: number): void => {
    const row = languagePair(languages[word], 0);
    const concept = corpus.concepts[word];
    let sum = 0;
    let sumOfChances = 0;
    for (let rank = 0, at = pairStarts[word]; rank < ranks[word]; rank++, at++) {
      const other = members[conceptStarts[concept] + rank];
      const weight = weights[word] * weights[other];
      const probability = PROBABILITY[beliefs[at]];
      const cell = row + languages[other];
      chances[cell] += weight * weight;
      believed[cell] += weight * probability;
      sure[cell] += weight * probability * probability * probability;
      sum += weight * probability;
      sumOfChances += weight * weight;
    }
    concepts[concept] += sum;
    conceptChances[concept] += sumOfChances;
  };
  for (let word = 0; word < languages.length; word++) addPairs(word);
  const total = (sums: Float32Array): number => sums.reduce((sum, part) => sum + part, 0);
  const share = (sum: number, of: number): number => Math.min(1, (sum + 1) / (of + 3));
  const mean = share(total(concepts), total(conceptChances));
  const [closeness, sureCloseness] = [believed, sure].map((sums) => {
    const shares = sums.map((sum, cell) => share(sum, chances[cell]));
    for (let own = 0; own < languageCount; own++) shares[languagePair(own, own)] = mean;
    return shares;
  });
  return {
    closeness,
    sureCloseness,
    concepts: concepts.map((sum, at) => Math.min(1, (sum + mean) / (conceptChances[at] + 1))),
  };
}

/** One over the root of how many words the language has for the word's concept. */
export function sharesOf({ languages, concepts }: Corpus): Float32Array {
  const weights = new Float32Array(languages.length);
  for (let from = 0, to = 0; from < weights.length; from = to) {
    while (languages[to] === languages[from] && concepts[to] === concepts[from]) to++;
    for (let word = from; word < to; word++) weights[word] = 1 / Math.sqrt(to - from);
  }
  return weights;
}
