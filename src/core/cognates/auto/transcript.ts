import type { Sequences } from '../aligner.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { alphabetOf, VOWEL_CLASSES } from './alphabet.ts';

/** A word is compared by this many of its first sounds. */
const LONGEST = 30;
/** Each language's tones are numbered from 1, and any beyond the last share its number. */
const MOST_TONES = 15;
const MOST_MORPHEMES = 4;

/** The words of a corpus with their tones and boundaries taken out, and noted beside the sounds. */
export interface Transcript extends Sequences {
  /** The class of each symbol. */
  readonly classes: Uint8Array;
  /** For each sound: its morpheme, its place there (0 first, 2 last, else 1), and a vowel's tone or 0. */
  readonly morphemes: Uint8Array;
  readonly places: Uint8Array;
  readonly tones: Uint8Array;
}

export function transcriptOf({ languages }: Corpus, spellings: Spellings): Transcript {
  const { sounds, codes } = spellings;
  const { classes, spelled } = alphabetOf(spellings);
  const room = codes.length * spelled.reduce((most, { length }) => Math.max(most, length), 0);
  const symbols = new Uint16Array(Math.min(room, LONGEST * languages.length));
  const [morphemes, places, tones] = [0, 1, 2].map(() => new Uint8Array(symbols.length));
  const starts = new Int32Array(languages.length + 1);
  const toneNumbers = new Map<string, number>();
  const addWord = (word: number): void => {
    const start = starts[word];
    let end = start;
    let morpheme = -1;
    let ended = true;
    let nucleus = -1;
    for (let at = spellings.starts[word]; at < spellings.starts[word + 1]; at++) {
      const { kind, symbol: name } = sounds[codes[at]];
      if (kind === 'tone' && nucleus >= 0) {
        tones[nucleus] ||= toneNumbers.get(name) ?? Math.min(MOST_TONES, toneNumbers.size + 1);
        if (!toneNumbers.has(name)) toneNumbers.set(name, tones[nucleus]);
      }
      ended ||= kind === 'tone' || kind === 'boundary';
      const letters = spelled[codes[at]];
      for (let letter = 0; letter < letters.length && end - start < LONGEST; letter++, end++) {
        if (ended) {
          morpheme = Math.min(MOST_MORPHEMES - 1, morpheme + 1);
          nucleus = -1;
        } else if (places[end - 1] === 2) places[end - 1] = 1;
        const afterVowel = !ended && classes[symbols[end - 1]] < VOWEL_CLASSES;
        if (classes[letters[letter]] < VOWEL_CLASSES && !afterVowel) nucleus = end;
        places[end] = ended ? 0 : 2;
        morphemes[end] = morpheme;
        symbols[end] = letters[letter];
        ended = false;
      }
    }
    starts[word + 1] = end;
  };
  for (let word = 0; word < languages.length; word++) {
    if (word > 0 && languages[word] !== languages[word - 1]) toneNumbers.clear();
    addWord(word);
  }
  const used = starts[languages.length];
  return {
    starts,
    symbols: symbols.slice(0, used),
    symbolCount: classes.length,
    classes,
    morphemes,
    places: places.slice(0, used),
    tones,
  };
}
