import { UsageError } from '../../../src/core/errors.ts';
import { checkLimit } from '../../../src/core/formats/limits.ts';
import { rowsWhere, withoutRows } from '../../../src/core/quality/check.ts';
import { withAlignmentsInStep } from '../../../src/core/quality/resegment.ts';
import { counted, listed } from '../../../src/core/wording.ts';
import { withFacts } from '../../../src/core/wordlist/facts.ts';
import {
  companionColumn,
  judgementsOf,
  PERSON,
  withoutLoanSign,
} from '../../../src/core/wordlist/judgements.ts';
import { nextNumber } from '../../../src/core/wordlist/merge-apart.ts';
import { FACT_TABLES, withNames, type Named } from '../../../src/core/wordlist/names.ts';
import {
  appendRows,
  cellsOf,
  findColumn,
  selectRows,
  tableFromRows,
  withCells,
  withColumn,
  type Table,
} from '../../../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { editProfile } from './profile.ts';
import { sheetOf, type SheetName } from './sheets.ts';
import { revealRow, rowsInView, type View } from './views.ts';

export function setCell(
  session: Session,
  sheet: SheetName,
  key: string,
  column: string,
  typed: string,
): void {
  const { wordlist } = session;
  const text = typed.replace(/[\t\r\n]+/g, ' ').trim();
  const row = sheetOf(session, sheet).keys.indexOf(key);
  if (row < 0) throw new UsageError(`That ${sheet} is no longer there, so “${text}” was not kept.`);
  if (sheet === 'grapheme') {
    editProfile(session, (table) => withCells(table, column, [[row, text]]));
  } else if (sheet === 'form') {
    session.edit(
      `Set ${column} of form ${key} to “${text}”`,
      withFormCell(wordlist, row, column, text),
    );
  } else if (column === 'NAME') {
    if (text === '') throw new UsageError(`A ${sheet} needs a name.`);
    const joins = text !== key && sheetOf(session, sheet).keys.includes(text);
    const step = joins ? `Joined ${key} with ${text}` : `Renamed ${key} to ${text}`;
    session.edit(step, withNames(wordlist, sheet, new Map([[key, text]])));
    if (joins) session.tell(`${step}. Undo parts them again.`);
  } else {
    const facts = withFacts(wordlist[FACT_TABLES[sheet]], column, [[key, text]]);
    session.edit(`Set ${column} of ${key} to “${text}”`, {
      ...wordlist,
      [FACT_TABLES[sheet]]: facts,
    });
  }
}

/** Adds a row, to be shown after the one at `position`. A form gets that one's language and concept. */
export function addRow(session: Session, view: View, position: number): void {
  const { wordlist } = session;
  const { sheet } = view;
  const { keys } = sheetOf(session, sheet);
  const model = rowsInView(session, view).at(position) ?? keys.length - 1;
  revealRow(session, view, position, () => {
    if (sheet === 'grapheme') {
      editProfile(session, (table) => appendRows(table, { size: 1, columns: [] }));
    } else if (sheet === 'form') {
      const id = String(nextNumber(keys));
      const known = new Map([[wordlist.roles.id, id]]);
      for (const role of ['language', 'concept'] as const)
        known.set(wordlist.roles[role], cellsIn(wordlist, role)[model] ?? '');
      const columns = wordlist.forms.columns.map(({ name, cells }) => ({
        name,
        cells: cells.toSpliced(model + 1, 0, known.get(name) ?? ''),
      }));
      session.edit(`Added form ${id}`, { ...wordlist, forms: { size: keys.length + 1, columns } });
      return model + 1;
    } else {
      let name = `New ${sheet}`;
      for (let number = 2; keys.includes(name); number++) name = `New ${sheet} ${number}`;
      const facts = appendRows(wordlist[FACT_TABLES[sheet]], tableFromRows(['NAME'], [[name]]));
      session.edit(`Added a ${sheet}`, { ...wordlist, [FACT_TABLES[sheet]]: facts });
    }
    return keys.length;
  });
}

/** Deletes the rows shown from `first` to `last`. A language or concept takes its forms along. */
export function deleteRows(session: Session, view: View, first: number, last: number): void {
  const { wordlist } = session;
  const { keys } = sheetOf(session, view.sheet);
  const rows = rowsInView(session, view).slice(first, last + 1);
  if (rows.length === 0) return;
  if (view.sheet === 'grapheme') {
    const gone = new Set(rows);
    return editProfile(session, (table) =>
      selectRows(
        table,
        rowsWhere(table.size, (row) => !gone.has(row)),
      ),
    );
  }
  const names = rows.map((row) => keys[row]);
  const next =
    view.sheet === 'form'
      ? withoutRows(wordlist, rows)
      : withoutNames(wordlist, view.sheet, new Set(names));
  const forms = counted(wordlist.forms.size - next.forms.size, 'form');
  const step =
    view.sheet === 'form' ? `Deleted ${forms}` : `Deleted ${listed(names, 3)}, with ${forms}`;
  session.edit(step, next);
  session.tell(step);
}

export function addColumn(session: Session, sheet: SheetName, typed: string): void {
  const name = typed.trim();
  if (name === '') throw new UsageError('A column needs a name.');
  if (
    sheetOf(session, sheet).columns.some(
      (column) => column.name.toUpperCase() === name.toUpperCase(),
    )
  ) {
    throw new UsageError(`There is a column ${name} already.`);
  }
  const grown = (table: Table): Table => withColumn(table, name, cellsOf(table, name));
  if (sheet === 'grapheme') return editProfile(session, grown);
  const table = sheet === 'form' ? 'forms' : FACT_TABLES[sheet];
  session.edit(`Added the column ${name}`, {
    ...session.wordlist,
    [table]: grown(session.wordlist[table]),
  });
}

function withFormCell(wordlist: Wordlist, row: number, column: string, typed: string): Wordlist {
  const { roles } = wordlist;
  let { forms, highestSet } = wordlist;
  let text = typed;
  // As in EDICTOR, letters in a column of numbered sets ask for a new set.
  if (column === roles.cognates && /^\p{L}+$/u.test(text)) {
    const labels = judgementsOf(wordlist).labels.map(withoutLoanSign);
    if (labels.every((label) => /^\d+$/.test(label))) {
      highestSet = Math.max(nextNumber(labels), highestSet + 1);
      text = String(highestSet);
    }
  }
  if (column === roles.form) checkLimit('wordLength', text.length);
  if (column === roles.segments) checkLimit('wordLength', text.split(' ').length);
  forms = withCells(forms, column, [[row, text]]);
  const judge = findColumn(forms, companionColumn(column, 'BY'));
  if (judge) forms = withCells(forms, judge.name, [[row, PERSON]]);
  const edited = { ...wordlist, forms, highestSet };
  return column === roles.form || column === roles.segments
    ? withAlignmentsInStep(edited, [row])
    : edited;
}

function withoutNames(wordlist: Wordlist, named: Named, names: ReadonlySet<string>): Wordlist {
  const cells = cellsIn(wordlist, named);
  const facts = wordlist[FACT_TABLES[named]];
  const known = cellsOf(facts, 'NAME');
  return {
    ...withoutRows(
      wordlist,
      rowsWhere(cells.length, (row) => names.has(cells[row])),
    ),
    [FACT_TABLES[named]]: selectRows(
      facts,
      rowsWhere(facts.size, (row) => !names.has(known[row])),
    ),
  };
}
