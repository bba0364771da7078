// The workbook that Etymon writes. Its properties say which column is what, so it reads back exactly.
import { groupCells } from '../../wordlist/grouping.ts';
import { findColumn, tableFromRows, type Cells, type Table } from '../../wordlist/table.ts';
import { conceptsOf, languagesOf, type Roles, type Wordlist } from '../../wordlist/wordlist.ts';
import { checkLimit } from '../limits.ts';
import type { WordlistReading } from '../reading.ts';
import { notesIn } from './lingpy-notes.ts';
import { readLong } from './long.ts';
import type { ReadOptions } from './options.ts';
import { columnOf, filledIn, widthOf, type Sheet } from './sheet.ts';
import type { Workbook } from './workbook.ts';

const PREFIX = 'Etymon ';
const TABLES = {
  languages: 'Languages',
  concepts: 'Concepts',
  cognateSets: 'Cognate sets',
} as const;
const BIBLIOGRAPHY = 'Bibliography';
const NAMELESS = '(no name)';

/** The words on the first sheet, then what is known of languages, concepts, sets and sources. */
export function workbookOf(wordlist: Wordlist, isWide: boolean): Workbook {
  const { kind, roles, bibliography } = wordlist;
  const entries = bibliography.split(/^(?=\s*@)/m).filter((entry) => entry.trim() !== '');
  const sheets: [string, Cells[]][] = [
    [kind === 'words' ? 'Words' : 'Values', isWide ? wideRows(wordlist) : rowsOf(wordlist.forms)],
    ...(Object.keys(TABLES) as (keyof typeof TABLES)[])
      .filter((table) => wordlist[table].size > 0)
      .map((table): [string, Cells[]] => [TABLES[table], rowsOf(wordlist[table])]),
    [BIBLIOGRAPHY, entries.map((entry) => [entry.trim()])],
  ];
  const saved = { ...roles, kind, layout: isWide ? 'wide' : 'long' };
  return {
    sheets: sheets
      .filter(([, rows]) => rows.length > 0)
      .map(([name, rows]) => ({ file: '', name, rows })),
    properties: Object.fromEntries(
      Object.entries(saved).flatMap(([key, text]) => (text ? [[PREFIX + key, text]] : [])),
    ),
  };
}

interface OwnWorkbook {
  /** The words, one in each row. */
  readonly sheet: Sheet;
  readonly read: (options: ReadOptions) => WordlistReading;
}

/** Nothing for another program's workbook, or for one that has since been laid out anew. */
export function ownWorkbook({ sheets, properties }: Workbook): OwnWorkbook | undefined {
  const own = Object.entries(properties).filter(([key]) => key.startsWith(PREFIX));
  const saved = Object.fromEntries(
    own.map(([key, text]) => [key.slice(PREFIX.length), String(text)]),
  );
  const { kind, layout, ...roles } = saved;
  const [first] = sheets;
  const header = first?.rows.findIndex((row) => row.includes(roles.concept)) ?? -1;
  if (header < 0 || (layout === 'long' && !first.rows[header].includes(roles.language)))
    return undefined;
  const isWide = layout === 'wide';
  const sheet = isWide ? { ...first, rows: longRows(first.rows.slice(header), roles) } : first;
  const read = (options: ReadOptions): WordlistReading => {
    const usual = {
      tableHolds: kind === 'features' ? kind : 'words',
      cognateCodes: 'global',
    } as const;
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const settings = { ...usual, ...Object.fromEntries(given) };
    const reading = readLong(sheet, isWide ? 0 : header, notesIn([]), settings, roles);
    let { wordlist } = reading;
    for (const { name, rows } of sheets.slice(1)) {
      const filled = rows.filter((row) => filledIn(row) > 0);
      const [table] = Object.entries(TABLES).find(([, title]) => title === name) ?? [];
      if (name === BIBLIOGRAPHY)
        wordlist = { ...wordlist, bibliography: `${columnOf(filled, 0).join('\n')}\n` };
      else if (table && filled.length > 1) wordlist = { ...wordlist, [table]: tableOf(filled) };
    }
    return { kind: 'wordlist', ...reading, wordlist, format: 'a workbook that Etymon wrote' };
  };
  return { sheet, read };
}

function rowsOf({ size, columns }: Table): Cells[] {
  const body = Array.from({ length: size }, (_, row) => columns.map(({ cells }) => cells[row]));
  return [columns.map(({ name }) => name), ...body];
}

function tableOf([header, ...body]: readonly Cells[]): Table {
  const columns = [...header.keys()].filter(
    (at) => header[at] && header.indexOf(header[at]) === at,
  );
  const rows = body.map((row) => columns.map((at) => row[at] ?? ''));
  return tableFromRows(
    columns.map((at) => header[at]),
    rows,
  );
}

/** Each language has the columns that it fills, and each concept a row for each synonym. */
function wideRows(wordlist: Wordlist): Cells[] {
  const { forms, roles } = wordlist;
  const [languages, concepts] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const leading = [roles.form ?? roles.segments ?? roles.value, roles.cognates].flatMap(
    (name) => findColumn(forms, name) ?? [],
  );
  const others = forms.columns.filter(
    (column) =>
      !leading.includes(column) && ![roles.id, roles.language, roles.concept].includes(column.name),
  );
  const [names, parts] = [[roles.concept], ['']];
  const spans = languages.labels.map((language, code) => {
    const filled = others.filter(({ cells }) =>
      languages.rowsOf(code).some((row) => cells[row] !== ''),
    );
    const span = { start: names.length, columns: [...leading, ...filled] };
    for (const [at, { name }] of span.columns.entries()) {
      names.push(at === 0 ? language || NAMELESS : '');
      parts.push(name);
    }
    return span;
  });
  checkLimit('cells', names.length * concepts.labels.length);
  const rows: string[][] = [names, parts];
  for (const [code, concept] of concepts.labels.entries()) {
    const top = rows.length;
    const taken = new Int32Array(spans.length);
    for (const row of concepts.rowsOf(code)) {
      const language = languages.codes[row];
      const line = (rows[top + taken[language]++] ??= names.map((_, at) =>
        at === 0 ? concept : '',
      ));
      const { start, columns } = spans[language];
      for (const [at, { cells }] of columns.entries()) line[start + at] = cells[row];
    }
  }
  return rows;
}

/** Undoes `wideRows`. A language that was added with no second heading has words alone. */
function longRows([names, parts = [], ...body]: readonly Cells[], roles: Partial<Roles>): Cells[] {
  const label = names.indexOf(roles.concept as string);
  const starts = [...names.keys()].filter((at) => at > label && names[at] !== '');
  const width = widthOf([names, parts, ...body]);
  const partAt = (at: number): string => parts[at] || (names[at] ? parts[starts[0]] : 'NOTE');
  const own = groupCells(Array.from({ length: width }, (_, at) => (at > label ? partAt(at) : '')));
  const header = [roles.language as string, roles.concept as string, ...own.labels.slice(1)];
  const rows: Cells[] = [header];
  for (const cells of body) {
    for (const [span, start] of starts.entries()) {
      const entry = cells.slice(start, starts[span + 1]);
      if (filledIn(entry) === 0) continue;
      const row = header.map(() => '');
      [row[0], row[1]] = [names[start] === NAMELESS ? '' : names[start], cells[label] ?? ''];
      for (const [at, cell] of entry.entries()) row[own.codes[start + at] + 1] ||= cell;
      rows.push(row);
    }
  }
  return rows;
}
