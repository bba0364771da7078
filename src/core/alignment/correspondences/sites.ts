import type { RunContext } from '../../run/context.ts';
import { judgementsOf } from '../../wordlist/judgements.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { GAP } from '../marks.ts';
import { alignmentOf, membersOf } from '../sets.ts';
import { countedColumns, isSound, symbolOf } from './columns.ts';

/** One column of a cognate set's alignment. */
export interface Site {
  /** The label of the set. */
  readonly set: string;
  readonly column: number;
  /** The forms, and what each has there: a sound's `symbol`, or `-`. */
  readonly rows: readonly number[];
  readonly sounds: readonly string[];
}

/** A column that fewer words fill is taken for an affix, not a sound that the others lost. */
const LEAST_FILLED = 1 / 3;

/** The sites of all sets that span two languages or more. */
export function sitesOf(wordlist: Wordlist, column: string, context: RunContext): Site[] {
  const { labels } = judgementsOf(wordlist, column);
  const languages = languagesOf(wordlist).codes;
  const spansLanguages = (rows: readonly number[]): boolean =>
    rows.some((row) => languages[row] !== languages[rows[0]]);
  return labels.flatMap((set, index) => {
    if (index % 64 === 0) context.progress(index / labels.length, 'Aligning');
    const members = membersOf(wordlist, column, index);
    if (!spansLanguages(members.map(({ row }) => row))) return [];
    const aligned = alignmentOf(wordlist, members, column);
    const spoken = [...members.keys()].filter((member) => aligned[member].some(isSound));
    return countedColumns(aligned).flatMap((at): Site[] => {
      const known = spoken.filter(
        (member) => aligned[member][at] === GAP || isSound(aligned[member][at]),
      );
      const rows = known.map((member) => members[member].row);
      const sounds = known.map((member) => symbolOf(aligned[member][at]));
      const filled = sounds.filter((sound) => sound !== GAP).length / sounds.length;
      return filled >= LEAST_FILLED && spansLanguages(rows)
        ? [{ set, column: at, rows, sounds }]
        : [];
    });
  });
}
