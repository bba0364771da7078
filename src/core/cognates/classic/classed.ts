import { PROSODIC_POSITIONS, prosodyOfSounds } from '../../phonetics/prosody.ts';
import { classSimilarity } from '../../phonetics/similarity.ts';
import type { Sequences } from '../aligner.ts';
import type { Spellings } from '../corpus.ts';
import { numberOf } from '../numbering.ts';

/** Unknown sounds take these classes in turn: enough for an alphabet, and few enough for a table. */
const UNKNOWN_CLASSES = 'abcdefghijklmnopqrstuvwxyz!%&*=?';

/** Words whose symbols each stand for a sound class in a prosodic position. */
export interface ClassedWords extends Sequences {
  /** For each symbol, its class and its letter of `PROSODIC_POSITIONS`. */
  readonly classes: readonly string[];
  readonly positions: readonly string[];
}

export function classedWords({ sounds, codes, starts }: Spellings): ClassedWords {
  const numbers = new Map<string, number>();
  const unknown = new Map<string, number>();
  const classes = sounds.map(({ kind, symbol, sca }) =>
    kind === 'unknown' ? UNKNOWN_CLASSES[numberOf(unknown, symbol) % UNKNOWN_CLASSES.length] : sca,
  );
  const symbols = new Uint16Array(codes.length);
  const symbolOf = new Int32Array(sounds.length * PROSODIC_POSITIONS.length).fill(-1);
  for (let word = 0; word + 1 < starts.length; word++) {
    const spelling = [];
    for (let at = starts[word]; at < starts[word + 1]; at++) spelling.push(sounds[codes[at]]);
    const prosody = prosodyOfSounds(spelling);
    for (let at = 0; at < spelling.length; at++) {
      const code = codes[starts[word] + at];
      const key = code * PROSODIC_POSITIONS.length + PROSODIC_POSITIONS.indexOf(prosody[at]);
      if (symbolOf[key] < 0) symbolOf[key] = numberOf(numbers, classes[code] + prosody[at]);
      symbols[starts[word] + at] = symbolOf[key];
    }
  }
  return withKeys(starts, symbols, numbers);
}

/** An unknown sound is as like itself as any consonant is, and neither like nor unlike the rest. */
export function similarityOf(one: string, other: string): number {
  const known = (letter: string): string => (UNKNOWN_CLASSES.includes(letter) ? '0' : letter);
  const same = one === other && known(one) !== one;
  return same ? classSimilarity('T', 'T') : classSimilarity(known(one), known(other));
}

/** The same words with fewer positions: `merged` gives the one that stands for each. */
export function withPositions(
  words: ClassedWords,
  merged: Readonly<Record<string, string>>,
): ClassedWords {
  const numbers = new Map<string, number>();
  const symbolOf = words.positions.map((position, symbol) =>
    numberOf(numbers, words.classes[symbol] + (merged[position] ?? position)),
  );
  return withKeys(
    words.starts,
    words.symbols.map((symbol) => symbolOf[symbol]),
    numbers,
  );
}

function withKeys(
  starts: Int32Array,
  symbols: Uint16Array,
  numbers: Map<string, number>,
): ClassedWords {
  const keys = [...numbers.keys()];
  return {
    starts,
    symbols,
    symbolCount: keys.length,
    classes: keys.map((key) => key[0]),
    positions: keys.map((key) => key[1]),
  };
}
