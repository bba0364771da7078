import { judgementsOf } from '../../wordlist/judgements.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import type { Word } from '../marks.ts';
import { alignmentOf, type Member } from '../sets.ts';
import { matchesOf, type Match } from './columns.ts';
import { wordPairsOf, type WordPair } from './word-pairs.ts';

/** One column of two aligned words, with the other cognates of their languages that show it too. */
export interface Evidence extends Match {
  /** One pair for each other cognate set, those with the same position first. */
  readonly support: readonly { pair: WordPair; column: number; samePosition: boolean }[];
}

/**
 * What speaks for two words being cognate, sound by sound. `rows` are the two as they are shown
 * aligned; without them they are aligned as a pair. The words need not be in one set yet.
 */
export function evidenceFor(
  wordlist: Wordlist,
  column: string,
  members: readonly [Member, Member],
  rows: readonly Word[] = alignmentOf(wordlist, members, column),
): Evidence[] {
  const languages = cellsIn(wordlist, 'language');
  const { labels, setsOf } = judgementsOf(wordlist, column);
  // A set cannot vouch for itself.
  const own = members.map(({ row, morpheme = 0 }) => labels[setsOf(row)[morpheme]]);
  const [first, second] = members.map(({ row }) => languages[row]);
  const pairs = wordPairsOf(wordlist, column, first, second).filter(
    ({ set }) => !own.includes(set),
  );
  return matchesOf(rows[0], rows[1]).map((match) => {
    const bySet = new Map<string, Evidence['support'][number]>();
    for (const pair of pairs) {
      for (const other of pair.matches) {
        if (other.first !== match.first || other.second !== match.second) continue;
        if (bySet.get(pair.set)?.samePosition) continue;
        bySet.set(pair.set, {
          pair,
          column: other.column,
          samePosition: other.position === match.position,
        });
      }
    }
    const support = [...bySet.values()].sort(
      (one, other) => Number(other.samePosition) - Number(one.samePosition),
    );
    return { ...match, support };
  });
}
