import type { Corpus } from '../corpus.ts';

const SMOOTHING = 6;

/**
 * How much each sound tells of its word, after Dellert (2018). A sound weighs 1 unless its two
 * neighbours on one side, or one on each, predict it in the language's other words: so the sounds
 * of common affixes, which say nothing about cognacy, weigh little.
 */
export function informationOf(
  { languageStarts, concepts }: Corpus,
  sounds: Uint8Array,
  starts: Int32Array,
  kinds: number,
): Float32Array {
  const edge = kinds;
  const size = kinds + 1;
  const information = new Float32Array(sounds.length);
  // For each sound, its three contexts: the two sounds before, those around, and the two after.
  const contexts = new Int32Array(3 * sounds.length);
  for (let word = 0; word + 1 < starts.length; word++) {
    const [from, to] = [starts[word], starts[word + 1]];
    for (let at = from; at < to; at++) {
      const before = at > from ? sounds[at - 1] : edge;
      const after = at + 1 < to ? sounds[at + 1] : edge;
      contexts[3 * at] = before * size + (at - 1 > from ? sounds[at - 2] : edge);
      contexts[3 * at + 1] = (size + before) * size + after;
      contexts[3 * at + 2] = (2 * size + after) * size + (at + 2 < to ? sounds[at + 2] : edge);
    }
  }
  const seen = new Int32Array(3 * size * size);
  const filled = new Int32Array(seen.length * kinds);
  const singles = new Int32Array(kinds);
  const count = (from: number, to: number, step: number): void => {
    for (let at = starts[from]; at < starts[to]; at++) {
      singles[sounds[at]] += step;
      for (let side = 3 * at; side < 3 * at + 3; side++) {
        seen[contexts[side]] += step;
        filled[contexts[side] * kinds + sounds[at]] += step;
      }
    }
  };
  for (let language = 0; language + 1 < languageStarts.length; language++) {
    const [first, last] = [languageStarts[language], languageStarts[language + 1]];
    const total = starts[last] - starts[first] + kinds;
    count(first, last, 1);
    for (let word = first, next = first; word < last; word = next) {
      // Synonyms are often variants of one word, which must not predict each other.
      while (next < last && concepts[next] === concepts[word]) next++;
      count(word, next, -1);
      for (let at = starts[word]; at < starts[next]; at++) {
        const share = (singles[sounds[at]] + 1) / total;
        let best = 0;
        for (let side = 3 * at; side < 3 * at + 3; side++) {
          const context = contexts[side];
          best = Math.max(
            best,
            (filled[context * kinds + sounds[at]] + SMOOTHING * share) /
              (seen[context] + SMOOTHING),
          );
        }
        information[at] = Math.min(1, Math.log(best) / Math.log(Math.min(share, 0.2)));
      }
      count(word, next, 1);
    }
    count(first, last, -1);
  }
  return information;
}
