import { DataError, UsageError } from '../../../src/core/errors.ts';
import { checkLimit } from '../../../src/core/formats/limits.ts';
import { isSegment } from '../../../src/core/reconstruction/alphabet.ts';
import {
  knownTable,
  readKnownForms,
  withFixedForms,
} from '../../../src/core/reconstruction/known.ts';
import { protoTokens } from '../../../src/core/reconstruction/spelling.ts';
import { counted, listed } from '../../../src/core/wording.ts';
import { judgementsOf } from '../../../src/core/wordlist/judgements.ts';
import type { DroppedFile } from '../importing.ts';
import type { Session } from '../session.ts';
import { fixedIn, requireResult, setsByLabel } from './kept.ts';

/** Fixes a set's form at the ancestor where it is shown. */
export function fix(session: Session, label: string, text: string): void {
  const result = requireResult(session);
  const tokens = protoTokens(text);
  if (!tokens.some(isSegment)) throw new UsageError('A protoform needs at least one sound.');
  checkLimit('wordLength', tokens.length);
  const ofSubgroup =
    fixedIn(session.wordlist, result.column).forms.get(label)?.ofSubgroup ??
    (setsByLabel(result).get(label)?.top ?? 0) > 0;
  const forms = new Map([[label, { tokens, ofSubgroup }]]);
  session.edit(`Fixed *${tokens.join('')}`, withFixedForms(session.wordlist, result.column, forms));
}

export function release(session: Session, label: string): void {
  const forms = new Map([[label, { tokens: [] }]]);
  const next = withFixedForms(session.wordlist, requireResult(session).column, forms);
  session.edit(`Released the protoform of set ${label}`, next);
}

/** Fixes the forms of a table. Those that the user has already fixed stay as they are. */
export async function addKnown(
  session: Session,
  column: string,
  [{ name, file }]: DroppedFile[],
): Promise<void> {
  const tell = (message: string): void => session.tell(message);
  const known = [...(await readKnownForms({ name, bytes: await file.bytes() }, tell))];
  const { setOf } = judgementsOf(session.wordlist, column);
  const { forms } = fixedIn(session.wordlist, column);
  const strays = known.map(([set]) => set).filter((set) => setOf(set) < 0);
  if (strays.length === known.length) {
    throw new DataError(`None of these protoforms belongs to a set of ${column}.`, { file: name });
  }
  const fresh = known.filter(([set]) => setOf(set) >= 0 && !forms.has(set));
  const done = `Fixed ${counted(fresh.length, 'protoform')}`;
  if (fresh.length > 0)
    session.edit(done, withFixedForms(session.wordlist, column, new Map(fresh)));
  const kept = known.length - strays.length - fresh.length;
  tell(
    `${done}.${kept > 0 ? ` Kept ${kept} that you had already fixed.` : ''}` +
      (strays.length > 0 ? ` There is no set ${listed(strays)}.` : ''),
  );
}

export function fixedTable(session: Session): string[][] {
  return knownTable(fixedIn(session.wordlist, requireResult(session).column).forms);
}
