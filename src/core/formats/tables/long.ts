// Tables with one word, or one value of a feature, in each row.
import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import type { Problem } from '../../wordlist/problem.ts';
import {
  cellsOf,
  findColumn,
  freeColumnName,
  withColumn,
  type Cells,
  type Table,
} from '../../wordlist/table.ts';
import { cellsIn, type Role, type Roles } from '../../wordlist/wordlist.ts';
import { assemble } from './assemble.ts';
import { areSegments, repetition, shareOf } from './cells.ts';
import { glossCount } from './glosses.ts';
import type { ColumnUse, TableReading } from './layout.ts';
import type { Notes } from './lingpy-notes.ts';
import { longRows } from './long-rows.ts';
import type { ReadOptions } from './options.ts';
import { ENTRY_ROLES, kindOf, rolesOf } from './roles.ts';
import { askedColumn, doubt, placeIn, stemOf, type Sheet } from './sheet.ts';

const USES = ['language', 'concept', 'form', 'segments', 'cognates'] as const;

export function readLong(
  sheet: Sheet,
  headerRow: number,
  notes: Notes,
  options: ReadOptions,
  saved: Partial<Roles> = {},
): TableReading {
  const header = sheet.rows[headerRow] ?? [];
  const first = options.firstRow === undefined ? headerRow + 1 : options.firstRow - 1;
  const table = longRows(sheet, header, first, notes);
  const place = placeIn(sheet, Math.max(0, Math.min(headerRow, sheet.rows.length - 1)));
  if (table.forms.size === 0) throw new DataError('There is a header, but no row below it.', place);
  let { forms } = table;
  const asked = (name?: string): string | undefined =>
    name && table.names[askedColumn(table.names, name)];
  const written = {
    cognates: notes.settings.get('formatter'),
    partial: notes.settings.get('root_formatter'),
    ...saved,
  };
  const skipped = (options.otherColumn ?? []).map((name) => asked(name) ?? '');
  const chosen = {
    language: asked(options.languageColumn),
    concept: asked(options.conceptColumn),
    form: asked(options.formColumn),
    segments: asked(options.segmentsColumn),
    cognates: asked(options.cognateColumn),
  };
  const given: Partial<Record<Role, string>> = {};
  for (const [role, name] of [...Object.entries(written), ...Object.entries(chosen)]) {
    const column = findColumn(forms, name)?.name;
    if (column && !skipped.includes(column)) given[role as Role] = column;
  }
  const roles = { ...rolesOf(forms, given, skipped) };
  const problems: Problem[] = [];
  const lacks = (what: string, flag: string): DataError =>
    new DataError(
      `No column is known to hold the ${what}. Say which does (${flag}). The columns are ${listed(table.names.filter(Boolean), 20)}.`,
      place,
    );
  if (!roles.concept) {
    roles.concept = columnOfGlosses(forms, roles);
    if (!roles.concept) throw lacks('concepts', '--concept-column');
    problems.push(
      doubt(sheet, `The column ${roles.concept} was taken for the concepts (--concept-column).`),
    );
    if (roles.form === roles.concept)
      roles.form = rolesOf(forms, { ...roles, form: undefined }, skipped).form;
  }
  if (!given.concept && !given.form && areSwapped(forms, roles)) {
    [roles.concept, roles.form] = [roles.form as string, roles.concept];
    const message = `${roles.concept} was taken for the concepts and ${roles.form} for the words, by what they hold (--concept-column, --form-column).`;
    problems.push(doubt(sheet, message));
  }
  if (!roles.segments && !saved.id && roles.form && areSegments(cellsOf(forms, roles.form))) {
    roles.segments = roles.form;
    delete roles.form;
  }
  if (!ENTRY_ROLES.some((role) => roles[role])) throw lacks('words', '--form-column');
  if (!roles.language) {
    if (repetition(cellsOf(forms, roles.concept)) >= 2)
      throw lacks('languages', '--language-column');
    const name =
      sheet.name === undefined || /^\p{L}+ ?1$/u.test(sheet.name) ? stemOf(sheet.file) : sheet.name;
    roles.language = freeColumnName(forms, 'DOCULECT');
    forms = withColumn(forms, roles.language, Array<string>(forms.size).fill(name));
    const message = `No column names a language, so all words were taken to be ${name} (--language-column).`;
    problems.push({ kind: 'one-language', message, forms: [], place });
  }
  for (const column of saved.id ? [] : [roles.language, roles.concept]) {
    const cells = filledDown(cellsOf(forms, column));
    if (!cells) continue;
    forms = withColumn(forms, column, cells);
    problems.push(
      doubt(sheet, `Most cells of ${column} are empty, and were read as the name above them.`),
    );
  }
  const kind = options.tableHolds ?? kindOf(forms, roles);
  if (kind === 'features') roles.form ??= roles.value;
  const parts = {
    sheet,
    kind,
    forms,
    roles: roles as Roles,
    origins: table.origins,
    isWide: false,
  };
  const { wordlist, problems: later, ...codes } = assemble(parts, options);
  const uses = table.names.map(
    (name): ColumnUse =>
      USES.find((use) => roles[use] === name) ??
      (name === roles.value && !roles.form ? 'form' : 'other'),
  );
  return {
    wordlist,
    problems: [...problems, ...table.problems(cellsIn(wordlist, 'id')), ...later],
    layout: {
      file: sheet.file,
      sheet: sheet.name,
      tableLayout: 'long',
      headerRow: headerRow + 1,
      firstRow: table.origins[0] + 1,
      uses,
      ...codes,
    },
  };
}

function columnOfGlosses(forms: Table, roles: Partial<Roles>): string | undefined {
  const others = forms.columns.filter(({ name }) => name !== roles.language);
  const counts = others.map(({ cells }) => glossCount(groupCells(cells).labels.slice(0, 3000)));
  const most = Math.max(1, ...counts);
  return others[counts.indexOf(most)]?.name;
}

/** In some files Word is the meaning, and Gloss the word for it. */
function areSwapped(forms: Table, { concept, form }: Partial<Roles>): boolean {
  const [concepts, words] = [concept, form].map((name) => cellsOf(forms, name).slice(0, 3000));
  return (
    repetition(words) > 2 * repetition(concepts) && glossCount(words) > 5 + glossCount(concepts)
  );
}

/** A name written once for a run of rows, as merged cells leave it. */
function filledDown(cells: Cells): Cells | undefined {
  if (cells[0] === '' || cells.length < 6 || shareOf(cells, (cell) => cell === '') < 0.5)
    return undefined;
  let above = '';
  return cells.map((cell) => (above = cell || above));
}
