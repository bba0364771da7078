import { DataError } from '../../errors.ts';
import { memoize } from '../../memoize.ts';
import { listed } from '../../wording.ts';
import { judgementsOf, UNJUDGED } from '../../wordlist/judgements.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { alignWords } from '../align-words.ts';
import type { Word } from '../marks.ts';
import { isPartial, storedRows, type Member } from '../sets.ts';
import { matchesOf, type Match } from './columns.ts';

/** Two cognate words, or morphemes, of two languages. */
export interface WordPair {
  /** The label of their set. */
  readonly set: string;
  readonly members: readonly [Member, Member];
  /** As stored for both, else aligned as a pair. */
  readonly rows: readonly Word[];
  readonly matches: readonly Match[];
}

const MOST_REMEMBERED = 64;
const remembered = memoize<Wordlist, Map<string, WordPair[]>>(() => new Map());

/** The cognates of two languages. It reads only their rows, so the size of the list is no matter. */
export function wordPairsOf(
  wordlist: Wordlist,
  column: string,
  first: string,
  second: string,
): readonly WordPair[] {
  const known = remembered(wordlist);
  const key = JSON.stringify([column, first, second]);
  if (!known.has(key)) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, findPairs(wordlist, column, first, second));
  }
  return known.get(key) as WordPair[];
}

/** A language's words or morphemes, each with its set or `UNJUDGED`. */
export function membersIn(
  wordlist: Wordlist,
  column: string,
  language: string,
): [Member, number][] {
  const { codeOf, rowsOf, labels } = languagesOf(wordlist);
  if (codeOf(language) < 0) {
    throw new DataError(
      `There is no language ${language}. The languages are ${listed(labels, 20)}.`,
    );
  }
  const { main, setsOf } = judgementsOf(wordlist, column);
  const partial = isPartial(wordlist, column);
  return [...rowsOf(codeOf(language))].flatMap((row): [Member, number][] =>
    partial ? setsOf(row).map((set, morpheme) => [{ row, morpheme }, set]) : [[{ row }, main[row]]],
  );
}

function findPairs(wordlist: Wordlist, column: string, first: string, second: string): WordPair[] {
  const { labels } = judgementsOf(wordlist, column);
  const bySet = new Map<number, Member[]>();
  for (const [member, set] of membersIn(wordlist, column, second)) {
    if (set !== UNJUDGED) bySet.set(set, [...(bySet.get(set) ?? []), member]);
  }
  return membersIn(wordlist, column, first).flatMap(([one, set]) =>
    (bySet.get(set) ?? []).flatMap((other): WordPair[] => {
      if (one.row === other.row) return [];
      const { words, stored } = storedRows(wordlist, [one, other], column);
      if (words.some((word) => word.length === 0)) return [];
      const rows = alignWords(words, stored);
      return [
        { set: labels[set], members: [one, other], rows, matches: matchesOf(rows[0], rows[1]) },
      ];
    }),
  );
}
