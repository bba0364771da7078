import { memoize } from '../memoize.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';

/** Which languages have a form for which concepts. Both are in order of first appearance. */
export interface Coverage {
  readonly languages: readonly string[];
  readonly concepts: readonly string[];
  readonly conceptsPerLanguage: Int32Array;
  readonly languagesPerConcept: Int32Array;
  /** The share of all pairs of a language and a concept that have a form. */
  readonly filled: number;
  /** The share of the concepts that two languages both have, averaged over all pairs. */
  readonly averageMutual: number;
  /** For each language, how many concepts it shares with another on average. */
  readonly meanMutual: Float64Array;
  /** The concepts that a language has, as indices into `concepts`. */
  readonly conceptsIn: (language: number) => Int32Array;
}

/** Takes time in proportion to the forms, however many pairs of languages there are. */
export const coverageOf = memoize((wordlist: Wordlist): Coverage => {
  const languages = languagesOf(wordlist);
  const concepts = conceptsOf(wordlist);
  const languagesPerConcept = new Int32Array(concepts.labels.length);
  const lastLanguage = new Int32Array(concepts.labels.length).fill(-1);
  const lists = languages.labels.map((_, language) => {
    const list: number[] = [];
    for (const row of languages.rowsOf(language)) {
      const concept = concepts.codes[row];
      if (lastLanguage[concept] === language) continue;
      lastLanguage[concept] = language;
      languagesPerConcept[concept]++;
      list.push(concept);
    }
    return Int32Array.from(list);
  });
  const others = Math.max(1, lists.length - 1);
  const meanMutual = Float64Array.from(
    lists,
    (list) => list.reduce((sum, concept) => sum + languagesPerConcept[concept] - 1, 0) / others,
  );
  const slots = Math.max(1, lists.length * concepts.labels.length);
  return {
    languages: languages.labels,
    concepts: concepts.labels,
    conceptsPerLanguage: Int32Array.from(lists, (list) => list.length),
    languagesPerConcept,
    filled: languagesPerConcept.reduce((sum, count) => sum + count, 0) / slots,
    averageMutual: meanMutual.reduce((sum, mean) => sum + mean, 0) / slots,
    meanMutual,
    conceptsIn: (language) => lists[language],
  };
});

/** How many concepts one language shares with each of `others`: by default all, itself included. */
export function mutualCoverage(
  coverage: Coverage,
  language: number,
  others: Iterable<number> = coverage.languages.keys(),
): Int32Array {
  const has = new Uint8Array(coverage.concepts.length);
  for (const concept of coverage.conceptsIn(language)) has[concept] = 1;
  return Int32Array.from(others, (other) =>
    coverage.conceptsIn(other).reduce((sum, concept) => sum + has[concept], 0),
  );
}
