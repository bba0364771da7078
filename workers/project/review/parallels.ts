import { evidenceFor } from '../../../src/core/alignment/correspondences/evidence.ts';
import { matrixFor } from '../../../src/core/review/hand-alignment.ts';
import { membersOfSet, setOf, type Member } from '../../../src/core/review/members.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import { findColumn } from '../../../src/core/wordlist/table.ts';
import { cellsIn } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { keyOf, memberOf, reviewedIn, type Scope } from './scope.ts';

/** One pair of sounds in two words, with the other cognates of their languages that have it. */
export interface Parallel {
  readonly sounds: readonly [string, string];
  readonly count: number;
  readonly examples: readonly { key: string; concept: string; forms: readonly string[] }[];
}

const MOST_EXAMPLES = 12;

/** Two words of one set are compared as they are shown aligned; any others are aligned as a pair. */
export function parallels(
  session: Session,
  scope: Scope,
  key: string,
  otherKey: string,
): Parallel[] {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  if (!findColumn(wordlist.forms, reviewed.column)) return [];
  const pair = [memberOf(wordlist, reviewed, key), memberOf(wordlist, reviewed, otherKey)] as const;
  const [set, otherSet] = pair.map((member) => setOf(wordlist, reviewed, member));
  const members = set !== '' && set === otherSet ? membersOfSet(wordlist, reviewed, set) : pair;
  const { rows } = matrixFor(wordlist, reviewed, members);
  const rowOf = (wanted: Member): readonly string[] =>
    rows[
      members.findIndex(({ row, morpheme }) => row === wanted.row && morpheme === wanted.morpheme)
    ];
  return evidenceFor(wordlist, reviewed.column, pair, pair.map(rowOf)).map(
    ({ first, second, support }) => ({
      sounds: [first, second],
      count: support.length,
      examples: support.slice(0, MOST_EXAMPLES).map(({ pair: { members: words } }) => ({
        key: keyOf(wordlist, words[0]),
        concept: cellsIn(wordlist, 'concept')[words[0].row],
        forms: words.map(({ row }) => formAt(wordlist, row)),
      })),
    }),
  );
}
