import { withPlace } from '../../../src/core/errors.ts';
import { rowsWhere } from '../../../src/core/quality/check.ts';
import { fixProblem, problemRows, type Finding } from '../../../src/core/quality/problems.ts';
import { cellsIn } from '../../../src/core/wordlist/wordlist.ts';
import { readingProblems } from '../importing/origin.ts';
import type { Session } from '../session.ts';

/** Names a problem across edits. */
export interface ProblemKey extends Pick<Finding, 'kind' | 'about'> {
  /** Its place among those met while the file was read, which are not looked for again. */
  readonly reading?: number;
}

export type ProblemSummary = ProblemKey & Omit<Finding, 'forms'> & { readonly count: number };

/** The problems in the data as it is now, then those met while it was read. */
export function problemSummary(session: Session): ProblemSummary[] {
  const present = problemRows(session.wordlist).map(({ rows, ...finding }) => ({
    ...finding,
    count: rows.length,
  }));
  const read = readingProblems(session).map(({ kind, message, place, forms }, reading) => ({
    kind,
    reading,
    message: withPlace(message, place),
    level: 'note' as const,
    count: forms.length,
  }));
  return [...present, ...read];
}

export function rowsOfProblem(
  session: Session,
  { kind, about, reading }: ProblemKey,
): readonly number[] {
  if (reading === undefined) {
    return (
      problemRows(session.wordlist).find((each) => each.kind === kind && each.about === about)
        ?.rows ?? []
    );
  }
  const wanted = new Set(readingProblems(session).at(reading)?.forms);
  const ids = cellsIn(session.wordlist, 'id');
  return rowsWhere(ids.length, (row) => wanted.has(ids[row]));
}

export function fix(session: Session, kind: string): void {
  const step = `Mended: ${kind.replaceAll('-', ' ')}`;
  session.edit(step, fixProblem(session.wordlist, kind));
  session.tell(step);
}
