// Tables with one word, or one value of a feature, in each row.
import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import {
  cellsOf,
  findColumn,
  freeColumnName,
  withColumn,
  type Cells,
  type Table,
} from '../../wordlist/table.ts';
import { cellsIn, type Roles } from '../../wordlist/wordlist.ts';
import { assemble } from './assemble.ts';
import { sampleOf, shareOf } from './cells.ts';
import { glossesAmong } from './glosses.ts';
import { columnsHeaded, HEADINGS } from './headings.ts';
import type { ColumnUse, TableReading } from './layout.ts';
import type { Notes } from './lingpy-notes.ts';
import { longRows } from './long-rows.ts';
import type { ReadOptions } from './options.ts';
import { kindOf, rolesOf } from './roles.ts';
import { askedColumn, doubt, placeIn, stemOf, type Sheet } from './sheet.ts';

const USES = ['language', 'concept', 'form', 'segments', 'cognates'] as const;
const ENTRY_ROLES = ['form', 'segments', 'asjp', 'value', 'cognates', 'partial'] as const;
const ROWS_SEARCHED = 50;

/** The row that heads a long table, if the sheet is one. */
export function findLongHeader(
  { rows }: Sheet,
  notes: Notes,
  options: ReadOptions,
): number | undefined {
  const { languageColumn, conceptColumn, formColumn, headerRow } = options;
  const asked = [languageColumn, conceptColumn, formColumn].filter(Boolean).length;
  if (options.tableLayout && options.tableLayout !== 'long') return undefined;
  const isLong =
    options.tableLayout === 'long' || headerRow === 0 || (languageColumn && conceptColumn);
  const candidates: number[] = [];
  for (let row = 0; row < rows.length && candidates.length < ROWS_SEARCHED; row++) {
    if (!notes.rows.has(row) && rows[row].filter(Boolean).length > 1) candidates.push(row);
  }
  const searched = headerRow === undefined ? candidates : [headerRow - 1];
  const found = searched.find((row) => {
    const header = rows[row] ?? [];
    if (
      /^#./.test(header[0] ?? '') &&
      headerRow === undefined &&
      header.length < rows[row + 1]?.length
    )
      return false;
    const [languages, concepts] = [HEADINGS.language, HEADINGS.concept].map((headings) =>
      columnsHeaded(header, headings),
    );
    const entries = columnsHeaded(
      header,
      ENTRY_ROLES.flatMap((role) => HEADINGS[role]),
    );
    const below = (column: number): Cells =>
      rows.slice(row + 1).map((cells) => cells[column] ?? '');
    if (languages.length > 0) {
      const isComplete = concepts.length > 0 && entries.length > 0;
      return (
        (isComplete && header.length < 50) ||
        (repeats(below(languages[0]), 4) && !hasGlosses(header))
      );
    }
    // One language's list: all else in it is a number or a note, and no column is another language.
    const known = columnsHeaded(header, Object.values(HEADINGS).flat()).length;
    const words = columnsHeaded(header, [...HEADINGS.form, ...HEADINGS.segments]).length;
    const isAlone = concepts.length > 0 && words > 0 && known + 1 >= header.filter(Boolean).length;
    return (
      row === searched[0] &&
      isAlone &&
      (known === header.filter(Boolean).length || /^(?:no|nr|num|#)/i.test(header[0]))
    );
  });
  if (found !== undefined || !(isLong || asked > 1)) return found;
  const width = Math.max(...candidates.map((row) => rows[row].filter(Boolean).length));
  return headerRow === undefined
    ? candidates.find((row) => rows[row].filter(Boolean).length === width)
    : headerRow - 1;
}

export function readLong(
  sheet: Sheet,
  headerRow: number,
  notes: Notes,
  options: ReadOptions,
): TableReading {
  const header = sheet.rows[headerRow] ?? [];
  const first = options.firstRow === undefined ? headerRow + 1 : options.firstRow - 1;
  const table = longRows(sheet, header, first, notes);
  const place = placeIn(sheet, Math.max(0, Math.min(headerRow, sheet.rows.length - 1)));
  if (table.forms.size === 0) throw new DataError('There is a header, but no row below it.', place);
  let { forms } = table;
  const asked = (name?: string): string | undefined =>
    name && table.names[askedColumn(table.names, name)];
  const set = (setting: string): string | undefined =>
    findColumn(forms, notes.settings.get(setting))?.name;
  const roles = {
    ...rolesOf(forms, {
      language: asked(options.languageColumn),
      concept: asked(options.conceptColumn),
      form: asked(options.formColumn),
      segments: asked(options.segmentsColumn),
      cognates: asked(options.cognateColumn) ?? set('formatter'),
      partial: set('root_formatter'),
    }),
  };
  const problems: Problem[] = [];
  const lacks = (what: string, flag: string): DataError =>
    new DataError(
      `No column is known to hold the ${what}. Name it with ${flag}. The columns are ${listed(table.names.filter(Boolean), 20)}.`,
      place,
    );
  if (!roles.concept) {
    roles.concept = columnOfGlosses(forms, roles);
    if (!roles.concept) throw lacks('concepts', '--concept-column');
    problems.push(
      doubt(sheet, `The column ${roles.concept} was taken for the concepts (--concept-column).`),
    );
    if (roles.form === roles.concept)
      roles.form = rolesOf(forms, { ...roles, form: undefined }).form;
  }
  if (!ENTRY_ROLES.some((role) => roles[role])) throw lacks('words', '--form-column');
  if (!roles.language) {
    if (repeats(cellsOf(forms, roles.concept), 2)) throw lacks('languages', '--language-column');
    const name =
      sheet.name === undefined || /^\p{L}+ ?1$/u.test(sheet.name) ? stemOf(sheet.file) : sheet.name;
    roles.language = freeColumnName(forms, 'DOCULECT');
    forms = withColumn(forms, roles.language, Array<string>(forms.size).fill(name));
    const message = `No column names a language, so all words were taken to be ${name} (--language-column).`;
    problems.push({ kind: 'one-language', message, forms: [], place });
  }
  for (const column of [roles.language, roles.concept]) {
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

/** Whether the column's texts occur at least `times` times each, on average. */
export function repeats(cells: Cells, times: number): boolean {
  const filled = cells.filter(Boolean);
  return filled.length > 0 && filled.length >= new Set(filled).size * times;
}

function hasGlosses(labels: Cells): boolean {
  const { count, share } = glossesAmong(labels);
  return count >= 2 && share >= 0.2;
}

function columnOfGlosses(forms: Table, roles: Partial<Roles>): string | undefined {
  const scored = forms.columns
    .filter(({ name }) => name !== roles.language)
    .map(({ name, cells }) => ({ name, sample: sampleOf(cells) }))
    .filter(({ sample }) => hasGlosses(sample))
    .map(({ name, sample }) => ({ name, share: glossesAmong(sample).share }));
  return scored.sort((one, other) => other.share - one.share)[0]?.name;
}

/** A name written once for a run of rows, as merged cells leave it. */
function filledDown(cells: Cells): Cells | undefined {
  if (cells[0] === '' || cells.length < 6 || shareOf(cells, (cell) => cell === '') < 0.5)
    return undefined;
  let above = '';
  return cells.map((cell) => (above = cell || above));
}
