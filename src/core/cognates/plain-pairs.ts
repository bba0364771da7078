import { pairIndex } from '../distances/matrix.ts';
import type { Corpus, Spellings } from './corpus.ts';

const FARTHEST = 255;

/**
 * Overrules any method where the answer is plain. A form without sounds is like no other, a word
 * that one language has twice is itself, and two morphemes of one word differ unless they repeat.
 */
export function settlePlainPairs(
  triangle: Uint8Array,
  words: Int32Array,
  { rows, languages }: Corpus,
  { sounds, codes, starts }: Spellings,
): void {
  const spelling = (word: number, tones: boolean): string => {
    let text = '';
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const { kind, symbol } = sounds[codes[at]];
      if (kind !== 'boundary' && (tones || kind !== 'tone')) text += symbol;
    }
    return text;
  };
  words.forEach((word, rank) => {
    let silent = true;
    for (let at = starts[word]; silent && at < starts[word + 1]; at++) {
      silent = sounds[codes[at]].sonority === 0;
    }
    for (let other = 0; silent && other < words.length; other++) {
      if (other !== rank) triangle[pairIndex(rank, other)] = FARTHEST;
    }
    if (silent) return;
    for (let other = rank - 1; other >= 0 && languages[words[other]] === languages[word]; other--) {
      const alike = (tones: boolean): boolean =>
        spelling(word, tones) === spelling(words[other], tones);
      const pair = pairIndex(rank, other);
      if (alike(true)) triangle[pair] = 0;
      else if (rows[words[other]] === rows[word] && !alike(false)) triangle[pair] = FARTHEST;
    }
  });
}
