// From each column's chances to whole words, of shapes that the protolanguage allows.
import { CLASSES, EDGE, GAP } from './alphabet.ts';
import type { Candidates } from './reconstruction.ts';

/** How vowels, consonants and the word's edges follow one another. */
export interface Shapes {
  readonly classes: ArrayLike<number>;
  /** A factor for each pair of classes: 1 unless the pair is rare. */
  readonly fit: readonly number[];
}

export interface Spelled {
  /** One for each column. */
  readonly sounds: readonly number[];
  readonly chance: number;
}

/** A class that follows another less often than this is held against a word. */
const RARE = 0.1;
const BEAM = 12;

/** A word counts by the number of languages that confirm it. */
export function shapesOf(
  words: readonly (readonly number[])[],
  languages: readonly number[],
  classes: ArrayLike<number>,
): Shapes {
  const counts = Array.from({ length: CLASSES }, () => Array<number>(CLASSES).fill(1));
  for (const [index, word] of words.entries()) {
    const weight = languages[index] - 1;
    let last = EDGE;
    for (const sound of word) if (sound !== GAP) counts[last][(last = classes[sound])] += weight;
    counts[last][EDGE] += weight;
  }
  const fit = counts.flatMap((row) => {
    const total = row.reduce((sum, count) => sum + count);
    return row.map((count) => Math.min(1, count / total / RARE));
  });
  return { classes, fit };
}

/** The best first, by beam search. None is empty, unless no column has a sound. */
export function likeliestWords(
  columns: readonly Candidates[],
  { classes, fit }: Shapes,
): Spelled[] {
  type Start = { before?: Start; sound: number; last: number; chance: number; score: number };
  const byScore = (one: Start, other: Start): number => other.score - one.score;
  let starts: Start[] = [{ sound: GAP, last: EDGE, chance: 1, score: 1 }];
  for (const candidates of columns) {
    const longer: Start[] = [];
    for (const before of starts) {
      for (const [sound, chance] of candidates.slice(0, 4)) {
        const last = sound === GAP ? before.last : classes[sound];
        const factor = sound === GAP ? 1 : fit[before.last * CLASSES + last];
        const score = (before.score / starts[0].score) * chance * factor;
        longer.push({ before, sound, last, chance: before.chance * chance, score });
      }
    }
    starts = longer.sort(byScore).slice(0, BEAM);
  }
  for (const word of starts)
    word.score *= word.last === EDGE ? -1 : fit[word.last * CLASSES + EDGE];
  return starts.sort(byScore).map((word) => {
    const sounds: number[] = [];
    for (let at = word; at.before; at = at.before) sounds.push(at.sound);
    return { sounds: sounds.reverse(), chance: word.chance };
  });
}
