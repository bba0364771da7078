import { alignWords } from '../../alignment/align-words.ts';
import { isPartial, membersOf, storedRows } from '../../alignment/sets.ts';
import { morphemeSpans } from '../../phonetics/morphemes.ts';
import type { RunContext } from '../../run/context.ts';
import { judgementsOf, UNJUDGED } from '../../wordlist/judgements.ts';
import { segmentsAt } from '../../wordlist/segments.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';

/** That a form, or one of its morphemes, is in a set. */
export interface Judgement {
  readonly column: string;
  readonly row: number;
  readonly label: string;
  readonly alignment: string;
  /** Whether the alignment is other than what the wordlist holds. */
  readonly isComputed: boolean;
  /** Of a morpheme: its number, the word's count of them, and its segments. */
  readonly part?: readonly [index: string, count: string, slice: string];
}

type Aligned = Pick<Judgement, 'alignment' | 'isComputed'>;

const UNALIGNED: Aligned = { alignment: '', isComputed: false };

/** A column's judgements in the order of the forms. A word in several sets is aligned in the first. */
export function alignedJudgements(
  wordlist: Wordlist,
  column: string,
  context: RunContext,
): Judgement[] {
  const { labels, setsOf } = judgementsOf(wordlist, column);
  const aligned = Array.from({ length: wordlist.forms.size }, (): Aligned[] => []);
  for (const set of labels.keys()) {
    if (set % 256 === 0) context.progress(set / labels.length, 'Aligning');
    const members = membersOf(wordlist, column, set);
    const { words, stored } = storedRows(wordlist, members, column);
    for (const [at, tokens] of alignWords(words, stored).entries()) {
      const alignment = words[at].length > 0 ? tokens.join(' ') : '';
      const isComputed = alignment !== (stored[at]?.join(' ') ?? '');
      aligned[members[at].row][members[at].morpheme ?? 0] = { alignment, isComputed };
    }
  }
  const inParts = isPartial(wordlist, column);
  return aligned.flatMap((rows, row) => {
    const sets = inParts
      ? setsOf(row)
      : [...new Set(setsOf(row))].filter((set) => set !== UNJUDGED);
    const spans = inParts ? morphemeSpans(segmentsAt(wordlist, row), sets.length) : [];
    return sets.flatMap((set, at): Judgement[] => {
      if (set === UNJUDGED) return [];
      const slice = spans[at] ? `${spans[at][0] + 1}:${spans[at][1]}` : '';
      const part = inParts ? ([String(at + 1), String(sets.length), slice] as const) : undefined;
      return [{ column, row, label: labels[set], ...(rows[at] ?? UNALIGNED), part }];
    });
  });
}
