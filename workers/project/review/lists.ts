import { wordsBasis } from '../../../src/core/project/result.ts';
import { allDifferences, type Difference } from '../../../src/core/review/differences.ts';
import irregularityTask from '../../../src/core/review/irregularity.task.ts';
import { membersOfRows, setOf, type Member } from '../../../src/core/review/members.ts';
import { reviewQueue } from '../../../src/core/review/queue.ts';
import { searchConcepts, searchForms } from '../../../src/core/review/search.ts';
import { emptiedSets } from '../../../src/core/review/set-notes.ts';
import { conceptStates, wordStates, type ConceptState } from '../../../src/core/review/states.ts';
import { percent } from '../../../src/core/wording.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import { cellsOf, findColumn } from '../../../src/core/wordlist/table.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { ResultKind, Session } from '../session.ts';
import { againstIn, keyOf, reviewedIn, type Scope } from './scope.ts';

export interface Found {
  readonly concept: string;
  /** These are there for a word, and not for a concept. */
  readonly key?: string;
  readonly language?: string;
  readonly form?: string;
  readonly set?: string;
}

export type Listed = Required<Omit<Found, 'set'>> & { readonly why: string };

/** The lists refill as words are dealt with, so their heads are enough. */
const MOST_LISTED = 300;
const MOST_FOUND = 40;

export function concepts(session: Session, scope: Scope): ConceptState[] {
  return conceptStates(session.wordlist, reviewedIn(session, scope));
}

export function conceptNames({ wordlist }: Session): readonly string[] {
  return conceptsOf(wordlist).labels;
}

export function emptied(session: Session, scope: Scope): ReturnType<typeof emptiedSets> {
  return emptiedSets(session.wordlist, reviewedIn(session, scope));
}

export function queue(
  session: Session,
  scope: Scope,
): { count: number; words: Listed[]; weighsSounds: boolean } {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const differing = new Map(openDifferences(session, scope).map((each) => [each.row, each]));
  const measured = session.result(irregularityIn(reviewed.column));
  const irregularity = measured?.stale ? undefined : measured?.value;
  const misgivings = {
    differing,
    other: againstIn(session, scope),
    irregularity: (row: number) => irregularity?.[row] || 0,
  };
  const { count, first } = reviewQueue(wordlist, reviewed, misgivings, MOST_LISTED);
  const stateOf = wordStates(wordlist, reviewed);
  const words = first.map(({ row, reason }) => {
    const { confidence } = stateOf({ row });
    const why =
      reason === 'unsure' && confidence !== undefined ? `${percent(confidence)} sure` : reason;
    return { ...describe(wordlist, differing.get(row) ?? { row }), why };
  });
  return {
    count,
    words,
    weighsSounds: irregularity !== undefined || !findColumn(wordlist.forms, reviewed.column),
  };
}

export async function measureIrregularity(session: Session, scope: Scope): Promise<void> {
  const { wordlist } = session;
  const { column } = reviewedIn(session, scope);
  const job = {
    label: 'Looking for irregular sounds',
    task: irregularityTask,
    input: { wordlist, column },
  };
  await session.analyse(irregularityIn(column), job, { options: {}, command: '' });
}

/** The open differences, from a concept onwards and then from the start. */
export function differences(
  session: Session,
  scope: Scope,
  from: string | undefined,
): { count: number; words: Listed[] } {
  const { wordlist } = session;
  const { codes, codeOf } = conceptsOf(wordlist);
  const all = openDifferences(session, scope);
  const start =
    from === undefined
      ? 0
      : Math.max(
          0,
          all.findIndex(({ row }) => codes[row] >= codeOf(from)),
        );
  const words = [...all.slice(start), ...all.slice(0, start)]
    .slice(0, MOST_LISTED)
    .map((each) => ({ ...describe(wordlist, each), why: `→ ${each.suggested ?? 'new'}` }));
  return { count: all.length, words };
}

/** Concepts and then words; or, to choose a set, one word of each. */
export function search(session: Session, scope: Scope, text: string, forSets: boolean): Found[] {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const rows = searchForms(
    wordlist,
    cellsOf(wordlist.forms, reviewed.column),
    text,
    (forSets ? 50 : 1) * MOST_FOUND,
  );
  const words = membersOfRows(wordlist, reviewed, rows).map((member) => ({
    ...describe(wordlist, member),
    set: setOf(wordlist, reviewed, member),
  }));
  const isExact = ({ set }: Found): number => Number(set === text.trim());
  const found = forSets
    ? [...new Map(words.toReversed().map((word) => [word.set, word])).values()]
        .filter(({ set }) => set !== '')
        .reverse()
        .sort((one, other) => isExact(other) - isExact(one))
    : [...searchConcepts(wordlist, text).map((concept) => ({ concept })), ...words];
  return found.slice(0, MOST_FOUND);
}

/** It only orders the queue, so it is measured again when words change and not at every judgement. */
function irregularityIn(column: string): ResultKind<Float32Array> {
  return { name: `irregularity/${column}`, basis: wordsBasis, transient: true };
}

function openDifferences(session: Session, scope: Scope): Difference[] {
  const against = againstIn(session, scope);
  return against ? allDifferences(session.wordlist, reviewedIn(session, scope), against) : [];
}

function describe(wordlist: Wordlist, member: Member): Omit<Listed, 'why'> {
  return {
    key: keyOf(wordlist, member),
    concept: cellsIn(wordlist, 'concept')[member.row],
    language: cellsIn(wordlist, 'language')[member.row],
    form: formAt(wordlist, member.row),
  };
}
