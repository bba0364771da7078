import { UsageError } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { listed } from '../wording.ts';
import type { Problem } from '../wordlist/problem.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import type { Check, Found } from './check.ts';
import { JUDGEMENT_CHECKS } from './judgements.ts';
import { LIST_CHECKS } from './lists.ts';
import { ROW_CHECKS } from './rows.ts';
import { SOUND_CHECKS } from './sounds.ts';
import { WRITING_CHECKS } from './writing.ts';

/** A problem that can be seen in the data itself, and that goes away when the data is mended. */
export interface Finding extends Problem {
  /** A `warning` can change results. A `note` is only untidy, or worth knowing. */
  readonly level: Check['level'];
  /** What tells apart the problems of one kind, such as the unknown sound. */
  readonly about?: string;
  /** What `fixProblem` would do about it, if there is a safe fix. */
  readonly fix?: string;
}

/** Warnings come first. Time is linear in the number of forms. */
export function findProblems(wordlist: Wordlist): Finding[] {
  const ids = cellsIn(wordlist, 'id');
  return problemRows(wordlist).map(({ rows, ...finding }) => ({
    ...finding,
    forms: rows.map((row) => ids[row]),
  }));
}

/** Applies the fix for one kind of problem to all forms that have it. */
export function fixProblem(wordlist: Wordlist, kind: string): Wordlist {
  const fixable = checksFor(wordlist).filter(({ fix }) => fix);
  const check = fixable.find((each) => each.kind === kind);
  if (!check?.fix) {
    const kinds = listed(
      fixable.map((each) => each.kind),
      fixable.length,
    );
    throw new UsageError(`There is no fix for “${kind}”. There are fixes for ${kinds}.`);
  }
  const rows = check.find(wordlist).flatMap((each) => each.rows);
  return rows.length > 0 ? check.fix.apply(wordlist, rows) : wordlist;
}

/** The findings with row numbers for IDs. */
export const problemRows = memoize((wordlist: Wordlist): (Omit<Finding, 'forms'> & Found)[] =>
  checksFor(wordlist)
    .toSorted((one, other) => Number(one.level === 'note') - Number(other.level === 'note'))
    .flatMap(({ kind, level, find, fix }) =>
      find(wordlist).map((each) => ({ kind, level, ...each, ...(fix && { fix: fix.label }) })),
    ),
);

function checksFor({ kind }: Wordlist): Check[] {
  const ofWords = kind === 'words' ? [...SOUND_CHECKS, ...WRITING_CHECKS, ...JUDGEMENT_CHECKS] : [];
  return [...ROW_CHECKS, ...LIST_CHECKS, ...ofWords];
}
