import type { Sequences } from '../aligner.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { alphabetOf, CLASSES, VOWEL_CLASSES } from './alphabet.ts';
import { informationOf } from './information.ts';

/** A word is compared by this many of its first sounds, so that a set of them fits one number. */
export const LONGEST = 30;
/** Each language's tones are numbered from 1, and any beyond the last share its number. */
export const TONES = 16;
export const MOST_MORPHEMES = 4;

/** The words of a corpus as `auto` sees them: no tones or boundaries, but facts about each sound. */
export interface Lexicon extends Sequences {
  /** The class of each symbol. */
  readonly classes: Uint8Array;
  /** For each sound: how much it says about its word (about 1), its morpheme, and a vowel's tone or 0. */
  readonly information: Float32Array;
  readonly morphemes: Uint8Array;
  readonly tones: Uint8Array;
  /** For each word: its total information and its syllables. */
  readonly weights: Float32Array;
  readonly syllables: Uint8Array;
}

export function lexiconOf(corpus: Corpus, spellings: Spellings): Lexicon {
  const { sounds, codes } = spellings;
  const { classes, spelled } = alphabetOf(spellings);
  const words = corpus.rows.length;
  let room = 0;
  for (let at = 0; at < codes.length; at++) room += spelled[codes[at]].length;
  const [symbols, morphemes, tones] = [
    new Uint16Array(room),
    new Uint8Array(room),
    new Uint8Array(room),
  ];
  const starts = new Int32Array(words + 1);
  const syllables = new Uint8Array(words);
  const toneNumbers = new Map<string, number>();
  let end = 0;
  for (let word = 0; word < words; word++) {
    if (corpus.languages[word] !== corpus.languages[word - 1]) toneNumbers.clear();
    let morpheme = 0;
    let ended = false;
    let nucleus = -1;
    let afterVowel = false;
    for (let at = spellings.starts[word]; at < spellings.starts[word + 1]; at++) {
      const { kind, symbol: name } = sounds[codes[at]];
      if (kind === 'tone' && end > starts[word]) {
        if (!toneNumbers.has(name))
          toneNumbers.set(name, Math.min(TONES - 1, toneNumbers.size + 1));
        tones[nucleus < 0 ? end - 1 : nucleus] ||= toneNumbers.get(name) as number;
      }
      if (kind === 'tone' || kind === 'boundary') ended = end > starts[word];
      for (const symbol of spelled[codes[at]]) {
        if (end - starts[word] === LONGEST) break;
        if (ended) {
          morpheme = Math.min(MOST_MORPHEMES - 1, morpheme + 1);
          nucleus = -1;
          ended = afterVowel = false;
        }
        const isVowel = classes[symbol] < VOWEL_CLASSES;
        if (isVowel && !afterVowel) {
          nucleus = end;
          syllables[word]++;
        }
        afterVowel = isVowel;
        morphemes[end] = morpheme;
        symbols[end++] = symbol;
      }
    }
    starts[word + 1] = end;
  }
  const classed = Uint8Array.from(symbols.subarray(0, end), (symbol) => classes[symbol]);
  const information = informationOf(corpus, classed, starts, CLASSES.length);
  const weights = new Float32Array(words);
  for (let word = 0; word < words; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++) weights[word] += information[at];
  }
  return {
    starts,
    symbols: symbols.subarray(0, end),
    symbolCount: classes.length,
    classes,
    information,
    morphemes,
    tones,
    weights,
    syllables,
  };
}
