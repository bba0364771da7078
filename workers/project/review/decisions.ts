import * as alignment from '../../../src/core/review/alignment-edits.ts';
import { differencesIn, keepOwn, takeTheirs } from '../../../src/core/review/differences.ts';
import { matrixFor, realigned, withMatrix } from '../../../src/core/review/hand-alignment.ts';
import * as judging from '../../../src/core/review/judging.ts';
import {
  membersOfRows,
  membersOfSet,
  setOf,
  type Member,
  type Reviewed,
} from '../../../src/core/review/members.ts';
import { withSetFacts, type SetFacts } from '../../../src/core/review/set-notes.ts';
import { conceptStates } from '../../../src/core/review/states.ts';
import { counted, listed } from '../../../src/core/wording.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { previewSets } from './preview.ts';
import { againstIn, keyOf, memberOf, reviewedIn, type Scope } from './scope.ts';

/** Into a set; with '' out of all sets; with undefined into a new one. It gives the set. */
export function move(
  session: Session,
  scope: Scope,
  keys: string[],
  set: string | undefined,
): string {
  const { wordlist, reviewed, members, named, concept } = chosen(session, scope, keys);
  const target = set ?? judging.nextSet(wordlist, reviewed);
  const moved =
    set === undefined ? `Split ${named} off as set ${target}` : `Moved ${named} to set ${set}`;
  session.edit(
    set === '' ? `Left ${named} unjudged` : moved,
    judging.move(wordlist, reviewed, members, target),
    concept,
  );
  return target;
}

export function merge(
  session: Session,
  scope: Scope,
  sets: readonly string[],
  target: string,
  concept: string,
): void {
  const sources = sets.filter((set) => set !== '' && set !== target);
  const merged = judging.merge(session.wordlist, reviewedIn(session, scope), sources, target);
  session.edit(`Merged ${listed(sources)} into ${target}`, merged, concept);
}

export function markLoan(session: Session, scope: Scope, keys: string[], loan: boolean): void {
  const { wordlist, reviewed, members, named, concept } = chosen(session, scope, keys);
  const marked = judging.markLoan(wordlist, reviewed, members, loan);
  session.edit(`Marked ${named} as ${loan ? 'borrowed' : 'inherited'}`, marked, concept);
}

export function markDoubtful(
  session: Session,
  scope: Scope,
  keys: string[],
  doubtful: boolean,
): void {
  const { wordlist, reviewed, members, named, concept } = chosen(session, scope, keys);
  const marked = judging.markDoubtful(wordlist, reviewed, members, doubtful);
  session.edit(
    `Marked ${named} as ${doubtful ? 'doubtful' : 'no longer doubtful'}`,
    marked,
    concept,
  );
}

/** Takes the other column's view of the words that it places elsewhere, or confirms them where they are. */
export function settle(
  session: Session,
  scope: Scope,
  keys: string[],
  choice: 'take' | 'keep',
): void {
  const { wordlist, reviewed, members, named, concept } = chosen(session, scope, keys);
  const against = againstIn(session, scope);
  const { codes } = conceptsOf(wordlist);
  const wanted = new Set(keys);
  const differences = [...new Set(members.map(({ row }) => codes[row]))]
    .flatMap((code) => (against ? differencesIn(wordlist, reviewed, against, code) : []))
    .filter((difference) => wanted.has(keyOf(wordlist, difference)));
  if (choice === 'keep') {
    const kept = keepOwn(
      judging.confirm(wordlist, reviewed, members),
      reviewed,
      against ?? '',
      differences,
    );
    session.edit(`Confirmed ${named}`, kept, concept);
  } else if (differences.length > 0) {
    const name = `Followed ${against} for ${nameOf(wordlist, differences)}`;
    session.edit(name, takeTheirs(wordlist, reviewed, differences), concept);
  } else {
    session.tell(
      against ? `${against} has no other set for ${named}.` : 'No other column is being compared.',
    );
  }
}

/** It gives the next concept that is not confirmed, going round to the start. */
export function confirmConcept(
  session: Session,
  scope: Scope,
  concept: string,
): string | undefined {
  const { wordlist, reviewed, members, code } = wholeConcept(session, scope, concept);
  const against = againstIn(session, scope);
  const differences = against ? differencesIn(wordlist, reviewed, against, code) : [];
  const confirmed = keepOwn(
    judging.confirm(wordlist, reviewed, members),
    reviewed,
    against ?? '',
    differences,
  );
  session.edit(`Confirmed ‘${concept}’`, confirmed, concept);
  const states = conceptStates(session.wordlist, reviewed);
  return [...states.slice(code), ...states.slice(0, code)].find(
    ({ review }) => review !== 'confirmed',
  )?.name;
}

export function acceptThreshold(
  session: Session,
  scope: Scope,
  concept: string,
  threshold: number,
): void {
  const { wordlist, reviewed, members } = wholeConcept(session, scope, concept);
  const sets = previewSets(session, reviewed, concept, members, threshold);
  const accepted = [...new Set(sets)].reduce(
    (moved, set) =>
      judging.move(
        moved,
        reviewed,
        members.filter((_, at) => sets[at] === set),
        set,
      ),
    wordlist,
  );
  session.edit(`Took the sets of ‘${concept}’ at threshold ${threshold}`, accepted, concept);
}

/** The words must be of one set. Aligning by hand confirms it. It gives the cursor's new column. */
export function editAlignment(
  session: Session,
  scope: Scope,
  keys: string[],
  edit: alignment.AlignmentEdit,
  column: number,
): number {
  const { wordlist, reviewed, set, all, concept } = wholeSet(session, scope, keys[0]);
  const rows = all.flatMap((member, at) => (keys.includes(keyOf(wordlist, member)) ? [at] : []));
  const shown = matrixFor(wordlist, reviewed, all);
  const edited = alignment.editAlignment(shown, edit, rows, column);
  if (edit !== 'toggle-ignored' && edited.matrix.rows.join('\n') === shown.rows.join('\n'))
    return column;
  const name = {
    'insert-gap': 'Added a gap in',
    'remove-gap': 'Removed a gap in',
    'toggle-ignored': 'Changed the ignored columns of',
  }[edit];
  const aligned = withMatrix(wordlist, reviewed, all, edited.matrix);
  session.edit(`${name} set ${set}`, judging.confirm(aligned, reviewed, all), concept);
  return edited.column;
}

export function realign(session: Session, scope: Scope, key: string): void {
  const { wordlist, reviewed, set, all, concept } = wholeSet(session, scope, key);
  session.edit(`Realigned set ${set}`, realigned(wordlist, reviewed, all), concept);
}

export function noteOnSet(
  session: Session,
  scope: Scope,
  set: string,
  facts: SetFacts,
  concept: string,
): void {
  const noted = withSetFacts(session.wordlist, reviewedIn(session, scope), set, facts);
  session.edit(
    `Wrote the ${Object.keys(facts).join(' and ').toLowerCase()} of set ${set}`,
    noted,
    concept,
  );
}

interface Subject {
  readonly wordlist: Wordlist;
  readonly reviewed: Reviewed;
  readonly members: readonly Member[];
}

function chosen(
  session: Session,
  scope: Scope,
  keys: readonly string[],
): Subject & { named: string; concept: string } {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const members = keys.map((key) => memberOf(wordlist, reviewed, key));
  const concept = cellsIn(wordlist, 'concept')[members[0].row];
  return { wordlist, reviewed, members, named: nameOf(wordlist, members), concept };
}

function wholeConcept(session: Session, scope: Scope, concept: string): Subject & { code: number } {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const { codeOf, rowsOf } = conceptsOf(wordlist);
  const code = codeOf(concept);
  return { wordlist, reviewed, code, members: membersOfRows(wordlist, reviewed, rowsOf(code)) };
}

function wholeSet(
  session: Session,
  scope: Scope,
  key: string,
): ReturnType<typeof chosen> & { set: string; all: Member[] } {
  const one = chosen(session, scope, [key]);
  const set = setOf(one.wordlist, one.reviewed, one.members[0]);
  return { ...one, set, all: membersOfSet(one.wordlist, one.reviewed, set) };
}

function nameOf(wordlist: Wordlist, members: readonly Member[]): string {
  const [{ row, morpheme }] = members;
  if (members.length > 1)
    return counted(members.length, morpheme === undefined ? 'word' : 'morpheme');
  const word = `${cellsIn(wordlist, 'language')[row]} ${formAt(wordlist, row)}`;
  return morpheme === undefined ? word : `morpheme ${morpheme + 1} of ${word}`;
}
