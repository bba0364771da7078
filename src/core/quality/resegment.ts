import { soundOf } from '../phonetics/sound.ts';
import { segmentsAt, splitSegments } from '../wordlist/segments.ts';
import { withCells } from '../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';

/** Neither a gap, a bracket around ignored columns, nor a boundary. */
export function isAlignedSound(token: string): boolean {
  return token !== '-' && token !== '(' && token !== ')' && soundOf(token).kind !== 'boundary';
}

/**
 * Writes the rows' segments into their alignments, between the same gaps. An alignment with
 * another number of sounds is someone's work that cannot be carried over, and is left as it is.
 */
export function withAlignmentsInStep(wordlist: Wordlist, rows: readonly number[]): Wordlist {
  if (!wordlist.roles.alignment) return wordlist;
  const alignments = cellsIn(wordlist, 'alignment');
  const changes = rows.flatMap((row) => {
    const aligned = splitSegments(alignments[row]);
    const sounds = segmentsAt(wordlist, row).filter(isAlignedSound);
    if (aligned.filter(isAlignedSound).length !== sounds.length) return [];
    const tokens = aligned.map((token) => (isAlignedSound(token) ? sounds.shift() : token));
    return [[row, tokens.join(' ')] as const];
  });
  return { ...wordlist, forms: withCells(wordlist.forms, wordlist.roles.alignment, changes) };
}
