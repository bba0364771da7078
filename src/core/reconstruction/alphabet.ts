import { GAP as GAP_SIGN } from '../alignment/marks.ts';
import { soundOf, type Sound } from '../phonetics/sound.ts';
import { changeCost } from './change-cost.ts';

/** No sound: a gap in a column, and the edge of a word. */
export const GAP = 0;
export const [EDGE, VOWEL, CONSONANT] = [0, 1, 2];
export const CLASSES = 3;

/** The models' tables grow with the square of this. */
const MOST_MODELLED = 96;

/** The sounds of a family by number: the protolanguage's first, then the others by frequency. */
export interface Alphabet {
  /** Each in its commonest spelling. */
  readonly tokens: readonly string[];
  readonly sounds: readonly Sound[];
  readonly classes: Uint8Array;
  /** How many the models tell apart, the gap included. */
  readonly size: number;
  /** For each sound itself, or if it is too rare the nearest of the first `size`. */
  readonly modelled: Uint16Array;
  /** Sounds 1 to this were given as the protolanguage's. */
  readonly given: number;
  /** The share of each modelled sound in the modern words. */
  readonly shares: Float64Array;
  /** The phonetic cost of `x` becoming `y`, at `x * size + y`. */
  readonly costs: Float32Array;
  readonly codeOf: (token: string) => number;
}

/** Tones and boundaries are not reconstructed. */
export function isSegment(token: string): boolean {
  const { kind } = soundOf(token);
  return kind !== 'tone' && kind !== 'boundary';
}

export function classOf(token: string, code: number): number {
  return code === GAP ? EDGE : soundOf(token).sonority === 7 ? VOWEL : CONSONANT;
}

export function createAlphabet(modern: Iterable<string>, proto: readonly string[]): Alphabet {
  const written = new Map<string, number>();
  for (const token of modern) written.set(token, (written.get(token) ?? 0) + 1);
  const spellings = new Map<string, string>();
  for (const token of proto) if (!spellings.has(keyOf(token))) spellings.set(keyOf(token), token);
  const given = spellings.size;
  const counts = new Map<string, number>();
  for (const [token, count] of [...written].sort(byCount)) {
    const key = keyOf(token);
    counts.set(key, (counts.get(key) ?? 0) + count);
    if (!spellings.has(key)) spellings.set(key, bare(token));
  }
  const byFrequency = [...counts].sort(byCount).map(([key]) => key);
  const keys = [...new Set([...[...spellings.keys()].slice(0, given), ...byFrequency])];
  const codes = new Map(keys.map((key, index) => [key, index + 1]));
  for (const token of [...written.keys(), ...proto]) {
    codes.set(` ${token}`, codes.get(keyOf(token)) as number);
  }
  const tokens = [GAP_SIGN, ...keys.map((key) => spellings.get(key) as string)];
  const sounds = tokens.map(soundOf);
  const size = Math.min(tokens.length, Math.max(MOST_MODELLED, given + MOST_MODELLED / 2));
  const modelled = Uint16Array.from(sounds, (sound, code) => {
    if (code < size) return code;
    const costs = sounds.slice(1, size).map((other) => changeCost(other, sound));
    return 1 + costs.indexOf(Math.min(...costs));
  });
  const shares = new Float64Array(size).fill(1, 1);
  for (const [key, count] of counts) shares[modelled[codes.get(key) as number]] += count;
  const total = shares.reduce((sum, count) => sum + count);
  return {
    tokens,
    sounds,
    classes: Uint8Array.from(tokens, classOf),
    size,
    modelled,
    given,
    shares: shares.map((count) => count / total),
    costs: new Float32Array(size * size).map((_, at) => {
      const [from, to] = [Math.floor(at / size), at % size];
      return from === to ? 0 : Math.max(0.5, changeCost(sounds[from], sounds[to]));
    }),
    codeOf: (token) => codes.get(` ${token}`) as number,
  };
}

function byCount(one: [string, number], other: [string, number]): number {
  return other[1] - one[1] || (one[0] < other[0] ? -1 : 1);
}

/** A capital, as in Proto-Austronesian *R, is a sound apart from its small letter. */
function keyOf(token: string): string {
  return /\p{Lu}/u.test(bare(token)) ? bare(token) : soundOf(token).symbol;
}

function bare(token: string): string {
  return (token.slice(token.lastIndexOf('/') + 1).replace(/^[ˈˌ]+(?=.)/, '') || token).normalize();
}
