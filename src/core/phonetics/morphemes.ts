import { soundOf, type Sound } from './sound.ts';

/** The segments from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** A word's morphemes, without the marks between them. See `morphemeSpans`. */
export function morphemesOf(tokens: readonly string[], expectedCount?: number): string[][] {
  return morphemeSpans(tokens, expectedCount).map(([start, end]) => tokens.slice(start, end));
}

/**
 * Where a word's morphemes lie. They end at `+`, `_` and `#`, and after a tone; none is empty.
 * Given how many there should be, tones and then some of the marks are passed over if that gives
 * the count. Failing that, the last morpheme takes in any surplus, and a shortfall stays one.
 */
export function morphemeSpans(tokens: readonly string[], expectedCount?: number): Span[] {
  const sounds = tokens.map(soundOf);
  const finest = split(sounds, '+_', true);
  if (!expectedCount || finest.length <= expectedCount) return finest;
  for (const marks of ['+_', '+', '_']) {
    const spans = split(sounds, marks, false);
    if (spans.length === expectedCount) return spans;
  }
  const rest: Span = [finest[expectedCount - 1][0], finest[finest.length - 1][1]];
  return [...finest.slice(0, expectedCount - 1), rest];
}

function split(sounds: readonly Sound[], marks: string, atTones: boolean): Span[] {
  const spans: Span[] = [];
  let start = -1;
  let end = -1;
  for (let at = 0; at < sounds.length; at++) {
    const { kind, symbol } = sounds[at];
    if (kind !== 'boundary') {
      if (start < 0) start = at;
      end = at + 1;
    }
    const ends =
      kind === 'boundary'
        ? marks.includes(symbol)
        : atTones && kind === 'tone' && at > start && syllableFollows(sounds, at + 1);
    if (ends && start >= 0) {
      spans.push([start, end]);
      start = -1;
    }
  }
  if (start >= 0) spans.push([start, end]);
  return spans;
}

/** A second tone, or a coda written after the tone, is no new syllable. */
function syllableFollows(sounds: readonly Sound[], from: number): boolean {
  for (let at = from; at < sounds.length && sounds[at].kind !== 'boundary'; at++) {
    if (sounds[at].kind === 'tone') return at > from;
    if (sounds[at].sonority === 7) return true;
  }
  return false;
}
