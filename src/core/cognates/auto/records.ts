// Lays the sounds and words of a lexicon out as the `word-pairs` kernel reads them.
import type { Corpus } from '../corpus.ts';
import { CLASSES, VOWEL_CLASSES } from './alphabet.ts';
import type { Transcript } from './transcript.ts';

/**
 * Correspondences are counted in three views of a sound: itself; its class and place; and a
 * vowel's tone, or a consonant's class and whether a front vowel, another or none follows.
 */
export const VIEWS = 3;
export const CODES = 128;
const SOUND_BYTES = 32;
const WORD_FIELDS = 6;
/** Added to a language's sounds, so that the shares of a short list are not extreme. */
const UNSEEN_SOUNDS = 20;
const FRONT_VOWELS = 3;
const FIRST_TONE_CODE = 1 + 3 * (CLASSES.length - VOWEL_CLASSES);

export function soundRecords(
  { languageStarts }: Corpus,
  { starts, symbols, classes, morphemes, places, tones }: Transcript,
  information: Float32Array,
): Uint8Array {
  const bytes = new Uint8Array(SOUND_BYTES * (symbols.length + 1));
  const floats = new Float32Array(bytes.buffer);
  const uses = new Float32Array(VIEWS * CODES);
  const addWord = (from: number, to: number): void => {
    let hasHead = false;
    for (let at = from; at < to; at++) {
      const kind = classes[symbols[at]];
      const isVowel = kind < VOWEL_CLASSES;
      const next = at + 1 < to ? classes[symbols[at + 1]] : VOWEL_CLASSES;
      const after = Number(next >= FRONT_VOWELS) + Number(next >= VOWEL_CLASSES);
      const record = SOUND_BYTES * at;
      bytes[record + 16] = 1 + symbols[at];
      bytes[record + 17] = 1 + 3 * kind + places[at];
      bytes[record + 18] = isVowel
        ? FIRST_TONE_CODE + tones[at]
        : 1 + 3 * (kind - VOWEL_CLASSES) + after;
      floats[record / 4 + VIEWS] = 1;
      floats[record / 4 + 5] = information[at];
      bytes[record + 24] = symbols[at];
      bytes[record + 25] = morphemes[at];
      bytes[record + 26] = Number(isVowel);
      bytes[record + 27] = places[at];
      bytes[record + 28] = Number(!isVowel && !hasHead);
      hasHead ||= !isVowel;
      for (let view = 0; view < VIEWS; view++) uses[view * CODES + bytes[record + 16 + view]]++;
    }
  };
  const addRoots = (from: number, to: number): void => {
    const vowels = uses.subarray(2 * CODES + FIRST_TONE_CODE).reduce((sum, used) => sum + used);
    for (let code = 0; code < uses.length; code++) {
      const all = code < 2 * CODES + FIRST_TONE_CODE ? to - from + UNSEEN_SOUNDS : vowels + 1;
      uses[code] = Math.sqrt(uses[code] / all);
    }
    for (let record = SOUND_BYTES * from; record < SOUND_BYTES * to; record += SOUND_BYTES) {
      for (let view = 0; view < VIEWS; view++) {
        floats[record / 4 + view] = uses[view * CODES + bytes[record + 16 + view]];
      }
    }
  };
  for (let language = 0; language + 1 < languageStarts.length; language++) {
    const [first, last] = [languageStarts[language], languageStarts[language + 1]];
    uses.fill(0);
    for (let word = first; word < last; word++) addWord(starts[word], starts[word + 1]);
    addRoots(starts[first], starts[last]);
  }
  return bytes;
}

export function wordRecords(
  { concepts, rows }: Corpus,
  { starts, morphemes, tones }: Transcript,
  weights: Float32Array,
  shares: Float32Array,
): Uint8Array {
  const floats = new Float32Array(WORD_FIELDS * weights.length);
  const integers = new Int32Array(floats.buffer);
  weights.forEach((weight, word) => {
    const record = WORD_FIELDS * word;
    floats[record] = weight;
    floats[record + 1] = starts[word + 1] > starts[word] ? morphemes[starts[word + 1] - 1] + 1 : 1;
    for (let at = starts[word]; at < starts[word + 1]; at++) if (tones[at]) floats[record + 2] = 1;
    integers[record + 3] = concepts[word];
    floats[record + 4] = shares[word];
    floats[record + 5] = Number(rows[word - 1] === rows[word] || rows[word + 1] === rows[word]);
  });
  return new Uint8Array(floats.buffer);
}
