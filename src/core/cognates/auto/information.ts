import type { Corpus } from '../corpus.ts';
import { CLASSES } from './alphabet.ts';
import type { Transcript } from './transcript.ts';

const SMOOTHING = 6;
/** A sound that is more common than this says less for that alone. */
const COMMON = 0.1;
const KINDS = CLASSES.length;
const EDGE = KINDS;
const SIZE = KINDS + 1;

/**
 * How much each sound tells of its word, after Dellert (2018). A sound weighs 1 unless its two
 * neighbours on one side, or one on each, predict it in the language's other words: so the sounds
 * of common affixes, which say nothing about cognacy, weigh little.
 */
export function informationOf(
  { languageStarts, concepts }: Corpus,
  { starts, symbols, classes }: Transcript,
): Float32Array {
  const information = new Float32Array(symbols.length);
  const sounds = new Uint8Array(symbols.length);
  // For each sound, its three contexts: the two sounds before, those around, and the two after.
  const contexts = new Int16Array(3 * symbols.length);
  const findContexts = (from: number, to: number): void => {
    for (let at = from; at < to; at++) sounds[at] = classes[symbols[at]];
    for (let at = from; at < to; at++) {
      const before = at > from ? sounds[at - 1] : EDGE;
      const after = at + 1 < to ? sounds[at + 1] : EDGE;
      contexts[3 * at] = before * SIZE + (at - 1 > from ? sounds[at - 2] : EDGE);
      contexts[3 * at + 1] = (SIZE + before) * SIZE + after;
      contexts[3 * at + 2] = (2 * SIZE + after) * SIZE + (at + 2 < to ? sounds[at + 2] : EDGE);
    }
  };
  const seen = new Int32Array(3 * SIZE * SIZE);
  const filled = new Int32Array(seen.length * KINDS);
  const singles = new Int32Array(KINDS);
  const count = (from: number, to: number, step: number): void => {
    for (let at = from; at < to; at++) {
      singles[sounds[at]] += step;
      for (let side = 3 * at; side < 3 * at + 3; side++) {
        seen[contexts[side]] += step;
        filled[contexts[side] * KINDS + sounds[at]] += step;
      }
    }
  };
  const weigh = (from: number, to: number, total: number): void => {
    for (let at = from; at < to; at++) {
      const share = (singles[sounds[at]] + 1) / total;
      let best = 0;
      for (let side = 3 * at; side < 3 * at + 3; side++) {
        const found = filled[contexts[side] * KINDS + sounds[at]] + SMOOTHING * share;
        best = Math.max(best, found / (seen[contexts[side]] + SMOOTHING));
      }
      information[at] = Math.min(1, Math.log(best) / Math.log(Math.min(share, COMMON)));
    }
  };
  const weighLanguage = (first: number, last: number): void => {
    for (let word = first; word < last; word++) findContexts(starts[word], starts[word + 1]);
    count(starts[first], starts[last], 1);
    for (let word = first, next = first; word < last; word = next) {
      // Synonyms are often variants of one word, which must not predict each other.
      while (next < last && concepts[next] === concepts[word]) next++;
      count(starts[word], starts[next], -1);
      weigh(starts[word], starts[next], starts[last] - starts[first] + KINDS);
      count(starts[word], starts[next], 1);
    }
    count(starts[first], starts[last], -1);
  };
  for (let language = 0; language + 1 < languageStarts.length; language++) {
    weighLanguage(languageStarts[language], languageStarts[language + 1]);
  }
  return information;
}
