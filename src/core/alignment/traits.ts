// What the aligner knows of a segment: traits of its sound, and of its place in the word.
import { memoize } from '../memoize.ts';
import { SCA_CLASSES } from '../phonetics/classes.ts';
import { BACKNESSES, HEIGHTS, PLACES } from '../phonetics/features.ts';
import { PROSODIC_POSITIONS, prosodyOfSounds } from '../phonetics/prosody.ts';
import type { Sound } from '../phonetics/sound.ts';

const ASJP = 'pbfvmw8tdszcnrlSZCjT54ykgxNqGXh7L!ieE3auo';
const DOLGOPOLSKY = '_PTSKMNRWJHV1';
const VOWEL_CLASSES = 'AEIOUY';
const SPELLINGS = 31;
const MOST_SYLLABLES = 4;
const FRACTIONS = 8;

/** How many values each trait has. Two segments are scored by one table per trait. */
export const TRAITS = {
  sca: SCA_CLASSES.length,
  asjp: ASJP.length + 1,
  /** A hash of the symbol: only equality means anything. */
  spelling: SPELLINGS,
  /** Place of a consonant, or backness and rounding of a vowel. */
  place: 1 + PLACES.length + 2 * BACKNESSES.length,
  /** Sonority and voice of a consonant, or height of a vowel. */
  manner: 16 + HEIGHTS.length,
  colouring: 12,
  position: PROSODIC_POSITIONS.length,
  syllableFromStart: 3 * MOST_SYLLABLES,
  syllableFromEnd: 3 * MOST_SYLLABLES,
  fraction: FRACTIONS,
  previous: DOLGOPOLSKY.length,
  next: DOLGOPOLSKY.length,
  previousConsonant: DOLGOPOLSKY.length,
  nextConsonant: DOLGOPOLSKY.length,
  /** In a syllable with a tone, the classes of its first sound and its vowel, which keep it whole. */
  tonedOnset: DOLGOPOLSKY.length,
  tonedVowel: VOWEL_CLASSES.length + 1,
};

export const TRAIT_SIZES: readonly number[] = Object.values(TRAITS);
export const TRAIT_COUNT = TRAIT_SIZES.length;

/** Where each trait's values begin when all are numbered through, padded to whole SIMD vectors. */
export const TRAIT_STARTS: readonly number[] = TRAIT_SIZES.reduce(
  (starts, size, trait) => [...starts, starts[trait] + Math.ceil(size / 4) * 4],
  [0],
);

/** A segment's readiness to stand opposite a gap depends on its class at its position, and beside its neighbours. */
export const BIAS_COUNT = 3;
export const BIAS_SIZE = TRAITS.sca * (TRAITS.position + TRAITS.previous + TRAITS.next);

const SOUND_TRAITS = 6;

/** Writes the numbered values of a word's segments into `values`, `TRAIT_COUNT` for each. */
export function writeTraits(sounds: readonly Sound[], values: Uint16Array, first: number): void {
  const { length } = sounds;
  const prosody = prosodyOfSounds(sounds);
  const known = sounds.map(traitsOfSound);
  let syllables = 0;
  let consonant = 0;
  for (let at = length - 1; at >= 0; at--) {
    const into = (first + at) * TRAIT_COUNT;
    const { sonority, kind } = sounds[at];
    values[into + 8] = TRAIT_STARTS[8] + syllableSlot(syllables, sonority, prosody[at]);
    values[into + 11] = TRAIT_STARTS[11] + (at + 1 < length ? known[at + 1][SOUND_TRAITS] : 0);
    values[into + 13] = TRAIT_STARTS[13] + consonant;
    if (sonority === 7) syllables++;
    if (kind === 'consonant') consonant = known[at][SOUND_TRAITS];
  }
  syllables = consonant = 0;
  for (let at = 0; at < length; at++) {
    const into = (first + at) * TRAIT_COUNT;
    const { sonority, kind } = sounds[at];
    for (let trait = 0; trait < SOUND_TRAITS; trait++) values[into + trait] = known[at][trait];
    values[into + 6] = TRAIT_STARTS[6] + PROSODIC_POSITIONS.indexOf(prosody[at]);
    values[into + 7] = TRAIT_STARTS[7] + syllableSlot(syllables, sonority, prosody[at]);
    values[into + 9] = TRAIT_STARTS[9] + Math.floor((FRACTIONS * (at + 0.5)) / length);
    values[into + 10] = TRAIT_STARTS[10] + (at > 0 ? known[at - 1][SOUND_TRAITS] : 0);
    values[into + 12] = TRAIT_STARTS[12] + consonant;
    if (sonority === 7) syllables++;
    if (kind === 'consonant') consonant = known[at][SOUND_TRAITS];
  }
  for (let start = 0, end = 0; start < length; start = end) {
    let vowel = 0;
    for (; end < length && sounds[end].sonority > 0; end++) {
      vowel ||= VOWEL_CLASSES.indexOf(sounds[end].sca) + 1;
    }
    const toned = prosody[end] === 'T';
    while (end < length && sounds[end].sonority === 0) end++;
    for (let at = start; at < end; at++) {
      const into = (first + at) * TRAIT_COUNT;
      values[into + 14] = TRAIT_STARTS[14] + (toned ? known[start][SOUND_TRAITS] : 0);
      values[into + 15] = TRAIT_STARTS[15] + (toned ? vowel : 0);
    }
  }
}

/** The index of one of a segment's `BIAS_COUNT` biases. */
export function biasIndex(values: Uint16Array, segment: number, which: number): number {
  const at = segment * TRAIT_COUNT;
  const context =
    which === 0
      ? values[at + 6] - TRAIT_STARTS[6]
      : TRAITS.position +
        (which - 1) * TRAITS.previous +
        values[at + 9 + which] -
        TRAIT_STARTS[9 + which];
  return context * TRAITS.sca + values[at];
}

function syllableSlot(syllables: number, sonority: number, position: string): number {
  const part = sonority === 7 ? 1 : position === '#' || position === 'C' ? 0 : 2;
  return 3 * Math.min(syllables, MOST_SYLLABLES - 1) + part;
}

/** The numbered values of the traits that need no context, then the class that neighbours see. */
const traitsOfSound = memoize((sound: Sound): number[] => {
  const { features, sonority } = sound;
  let place = 0;
  let manner = 0;
  if (features.kind === 'consonant') {
    place = 1 + PLACES.indexOf(features.place);
    manner = 2 * sonority + Number(features.voiced);
  } else if (features.kind === 'vowel') {
    place =
      1 + PLACES.length + 2 * BACKNESSES.indexOf(features.backness) + Number(features.rounded);
    manner = 16 + HEIGHTS.indexOf(features.height);
  }
  const own = [
    SCA_CLASSES.indexOf(sound.sca),
    sound.asjp === '' ? ASJP.length : ASJP.indexOf(sound.asjp),
    Array.from(sound.symbol).reduce((hash, sign) => (hash * 7 + sign.charCodeAt(0)) % SPELLINGS, 0),
    place,
    manner,
    colouringOf(sound),
  ];
  const numbered = own.map((value, trait) => TRAIT_STARTS[trait] + value);
  return [...numbered, Math.max(0, DOLGOPOLSKY.indexOf(sound.dolgopolsky))];
});

/** The most telling thing about a sound beyond its main letter. */
function colouringOf({ kind, modifiers, parts, stressed }: Sound): number {
  const has = (...names: string[]): boolean => modifiers.some((name) => names.includes(name));
  if (kind !== 'vowel' && kind !== 'consonant') return 0;
  const ranked =
    kind === 'vowel'
      ? [has('non-syllabic'), has('nasalized'), parts.length > 1, has('long') || stressed]
      : [has('syllabic'), stressed, has('palatalized'), has('long'), modifiers.length > 0];
  return (kind === 'vowel' ? 2 : 7) + ranked.indexOf(true);
}
