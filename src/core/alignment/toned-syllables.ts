// A syllable with a tone is aligned as a whole: another word's tone never falls inside it.
import type { Sound } from '../phonetics/sound.ts';

// As in the kernel.
const TONE = 1;
const OPENS = 2;

/** Marks each segment that is a tone, and each that opens a tone's syllable. */
export function writeSyllableEdges(
  sounds: readonly Sound[],
  edges: Int32Array,
  first: number,
): void {
  edges.fill(0, first, first + sounds.length);
  for (let tone = 0; tone < sounds.length; tone++) {
    if (sounds[tone].kind !== 'tone') continue;
    edges[first + tone] = TONE;
    edges[first + syllableStart(sounds, tone)] |= OPENS;
  }
}

function syllableStart(sounds: readonly Sound[], tone: number): number {
  const isNucleus = (at: number): boolean => sounds[at]?.sonority === 7;
  const isMargin = (at: number): boolean => sounds[at]?.sonority > 0 && !isNucleus(at);
  let start = tone;
  while (isMargin(start - 1)) start--;
  while (isNucleus(start - 1)) start--;
  const nucleus = start;
  while (isMargin(start - 1)) start--;
  // After a syllable with no tone, only the last consonant surely belongs to this one.
  return isNucleus(start - 1) ? nucleus - 1 : start;
}
