import {
  companionColumn,
  isLoan,
  PERSON,
  withoutLoanSign,
  type Companion,
} from '../wordlist/judgements.ts';
import { LOAN_COLUMN, loanMarks } from '../wordlist/loans.ts';
import { cellsOf, withCells, type Cells } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { withoutAlignments } from './hand-alignment.ts';
import {
  highestSet,
  labelIn,
  labelOf,
  membersOfSet,
  setOf,
  withLabels,
  type Member,
  type Reviewed,
} from './members.ts';
import { withMergedNotes } from './set-notes.ts';

export function companionCells(
  wordlist: Wordlist,
  { column }: Reviewed,
  companion: Companion,
): Cells {
  return cellsOf(wordlist.forms, companionColumn(column, companion));
}

/** The label for a new set. */
export function nextSet(wordlist: Wordlist, reviewed: Reviewed): string {
  return String(highestSet(wordlist, reviewed) + 1);
}

/** Records the judgements as a person's. A method's doubts about them no longer apply. */
export function confirm(
  wordlist: Wordlist,
  reviewed: Reviewed,
  members: readonly Member[],
): Wordlist {
  return withCompanions(wordlist, reviewed, members, { BY: PERSON, CONFIDENCE: '', RUNNER_UP: '' });
}

/** Moves members into a set, or with '' makes them unjudged. */
export function move(
  wordlist: Wordlist,
  reviewed: Reviewed,
  members: readonly Member[],
  set: string,
): Wordlist {
  const moving = members.filter((member) => setOf(wordlist, reviewed, member) !== set);
  const labels = moving.map(
    (member) => [member, labelIn(set, labelOf(wordlist, reviewed, member))] as const,
  );
  const moved = withLabels(withoutAlignments(wordlist, reviewed, moving), reviewed, labels);
  return confirm(moved, reviewed, members);
}

/** Moves whole sets, in all their concepts, into `target`, which gains their notes and sources. */
export function merge(
  wordlist: Wordlist,
  reviewed: Reviewed,
  sets: readonly string[],
  target: string,
): Wordlist {
  const sources = sets.filter((set) => set !== target);
  const members = sources.flatMap((set) => membersOfSet(wordlist, reviewed, set));
  return sources.reduce(
    (merged, set) => withMergedNotes(merged, reviewed, set, target),
    move(wordlist, reviewed, members, target),
  );
}

/** The sign needs a number, so a loan that is unjudged, or in a set named by text, gets a new set. */
export function markLoan(
  wordlist: Wordlist,
  reviewed: Reviewed,
  members: readonly Member[],
  loan: boolean,
): Wordlist {
  let highest = highestSet(wordlist, reviewed);
  const labels = members.map((member) => {
    const set = withoutLoanSign(labelOf(wordlist, reviewed, member));
    if (!loan) return [member, set] as const;
    return [member, isLoan(`-${set}`) ? `-${set}` : `-${++highest}`] as const;
  });
  const marked = loanMarks(wordlist.forms);
  const unmarked = members
    .filter(({ row }) => !loan && marked(row))
    .map(({ row }) => [row, ''] as const);
  const forms = withCells(wordlist.forms, LOAN_COLUMN, unmarked);
  return confirm(withLabels({ ...wordlist, forms }, reviewed, labels), reviewed, members);
}

export function markDoubtful(
  wordlist: Wordlist,
  reviewed: Reviewed,
  members: readonly Member[],
  doubtful: boolean,
): Wordlist {
  return withCompanions(wordlist, reviewed, members, { DOUBT: doubtful ? 'yes' : '' });
}

export function withCompanions(
  wordlist: Wordlist,
  { column }: Reviewed,
  members: readonly Member[],
  texts: Partial<Record<Companion, string>>,
): Wordlist {
  let { forms } = wordlist;
  for (const [companion, text] of Object.entries(texts)) {
    const changes = members.map(({ row }) => [row, text] as const);
    forms = withCells(forms, companionColumn(column, companion as Companion), changes);
  }
  return forms === wordlist.forms ? wordlist : { ...wordlist, forms };
}
