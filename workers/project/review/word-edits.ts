import { DataError } from '../../../src/core/errors.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import { freeColumnName, withCells } from '../../../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { rowOf } from './scope.ts';

/** The cells of a word that the review can edit, by role, each with the column to add for it. */
const USUAL_COLUMNS = { form: 'IPA', segments: 'TOKENS', concept: 'CONCEPT', comment: 'NOTE' };

export type WordDraft = Readonly<Record<keyof typeof USUAL_COLUMNS, string>>;

const FIELDS = Object.keys(USUAL_COLUMNS) as (keyof WordDraft)[];

export function draftOf(wordlist: Wordlist, row: number): WordDraft {
  const [form, segments, concept, comment] = FIELDS.map((role) => cellsIn(wordlist, role)[row]);
  return { form, segments, concept, comment };
}

export function editWord(session: Session, key: string, draft: WordDraft): void {
  let { wordlist } = session;
  const row = rowOf(wordlist, key);
  const old = draftOf(wordlist, row);
  // A field cannot hold a line break, so a cell that has one would look changed when it is not.
  const changed = FIELDS.filter(
    (role) => ![old[role], old[role].replace(/[\r\n]/g, '')].includes(draft[role]),
  );
  if (changed.includes('concept') && draft.concept.trim() === '')
    throw new DataError('A word needs a concept.');
  const word = `${cellsIn(wordlist, 'language')[row]} ${formAt(wordlist, row)}`;
  for (const role of changed) {
    const column = wordlist.roles[role] ?? freeColumnName(wordlist.forms, USUAL_COLUMNS[role]);
    const forms = withCells(wordlist.forms, column, [[row, draft[role].trim()]]);
    if (forms !== wordlist.forms)
      wordlist = { ...wordlist, forms, roles: { ...wordlist.roles, [role]: column } };
  }
  const name = changed.join() === 'comment' ? `Commented on ${word}` : `Edited ${word}`;
  session.edit(name, wordlist, old.concept);
}
