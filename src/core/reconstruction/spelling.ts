import { isMark } from '../alignment/marks.ts';
import { segmentIpa } from '../phonetics/segment.ts';
import { splitSegments } from '../wordlist/segments.ts';

/** The sounds of a form as typed: with spaces between them or none, with or without its star. */
export function protoTokens(text: string): string[] {
  const bare = text.replace(/^[\s*]+/, '').trim();
  // The segmenter takes a first capital for spelling, but in a protoform it is a symbol.
  const tokens = /\s/.test(bare)
    ? splitSegments(bare)
    : /^\p{Lu}/u.test(bare)
      ? segmentIpa(`ʘ${bare}`).slice(1)
      : segmentIpa(bare);
  return tokens.filter((token) => !isMark(token));
}

/** How `protoTokens` will find the same sounds again. */
export function protoText(tokens: readonly string[]): string {
  const text = tokens.join(' ');
  return protoTokens(text).length === tokens.length ? text : `${text} -`;
}
