import { commonest } from '../alignment/kept-rows.ts';

/**
 * Of words that share a set though their languages are unrelated, those outside the set's commonest
 * family. `sets` and `families` run over the same words, with '' where one is not known.
 */
export function likelyLoans(sets: readonly string[], families: readonly string[]): boolean[] {
  const familiesBySet = new Map<string, string[]>();
  sets.forEach((set, word) => {
    if (set === '' || families[word] === '') return;
    if (!familiesBySet.get(set)?.push(families[word])) familiesBySet.set(set, [families[word]]);
  });
  const home = new Map(Array.from(familiesBySet, ([set, found]) => [set, commonest(found)]));
  return sets.map(
    (set, word) => set !== '' && families[word] !== '' && families[word] !== home.get(set),
  );
}
