import { DataError } from '../../errors.ts';
import { counted } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import type { Cells } from '../../wordlist/table.ts';
import { checkLimit } from '../limits.ts';
import { decodeText, parseDelimited } from '../text.ts';
import type { ColumnDescription, TableDescription } from './metadata.ts';
import { COMPONENTS, type Component, type Term } from './terms.ts';

export interface CsvTable {
  readonly file: string;
  readonly size: number;
  readonly columns: readonly CsvColumn[];
}

export interface CsvColumn {
  readonly name: string;
  readonly cells: Cells;
  readonly term?: string;
  readonly separator?: string;
  /** The column's name in the wordlist that Etymon exported. */
  readonly alias?: string;
  /** Its role there, where no term of the standard says so. */
  readonly role?: string;
}

/** The last part of a CLDF term's address. */
export function termOf(url: string | null | undefined): string | undefined {
  return /cldf\.clld\.org\/.*#(\w+)$/.exec(url ?? '')?.[1];
}

export function termColumn(table: CsvTable | undefined, term: Term): CsvColumn | undefined {
  return table?.columns.find((column) => column.term === term);
}

export function namedColumn(table: CsvTable | undefined, name: RegExp): CsvColumn | undefined {
  return table?.columns.find((column) => name.test(column.name));
}

export function requiredCells(table: CsvTable, term: Term): Cells {
  const column = termColumn(table, term);
  if (column) return column.cells;
  const usual = Object.values(COMPONENTS).find(({ columns }) => term in columns)?.columns;
  const name = (usual as Record<Term, string>)[term];
  throw new DataError(`The table needs a column for ${term}, usually ${name}.`, {
    file: table.file,
  });
}

/** A table as its description says to read it. Columns with no term are known by their default names. */
export function readCsvTable(
  bytes: Uint8Array,
  description: TableDescription,
  problems: Problem[],
): CsvTable {
  const { url: file, tableSchema } = description;
  const { header, rows } = readRows(bytes, description);
  const described = tableSchema.columns.filter((column) => !column.virtual);
  const names = header ?? described.map((column) => headingsOf(column)[0] ?? '');
  checkLimit('columns', names.length, { file });
  checkLimit('cells', names.length * rows.length, { file });
  const long = rows.filter((row) => row.length > names.length && row.slice(names.length).join(''));
  if (long.length > 0) {
    const message = `${counted(long.length, 'row')} with more cells than the header, first "${long[0][0]}". Look for a cell that lacks its quotes.`;
    throw new DataError(message, { file });
  }
  const short = rows.filter((row) => row.length < names.length);
  if (short.length > 0) {
    const message = `${counted(short.length, 'row')} with fewer cells than the header, first "${short[0][0]}". The last cells were taken as empty.`;
    problems.push({ kind: 'short-row', message, forms: [], place: { file } });
  }
  const columns = names.map((name, index): CsvColumn => {
    const found = describe(name, described);
    const nulls = [found.null ?? tableSchema.null ?? description.null ?? []].flat();
    const usual = found.default ?? '';
    const read = (cell = ''): string => (cell === '' ? usual : nulls.includes(cell) ? '' : cell);
    return {
      name,
      cells: rows.map((row) => read(row[index])),
      term: termOf(found.propertyUrl),
      separator: found.separator ?? undefined,
      alias: found['dc:alternative'],
      role: found['dc:type'],
    };
  });
  for (const { virtual, name = '', propertyUrl, valueUrl } of tableSchema.columns) {
    if (!virtual || !valueUrl || valueUrl.includes('{')) continue;
    columns.push({ name, cells: rows.map(() => valueUrl), term: termOf(propertyUrl) });
  }
  return { file, size: rows.length, columns: withDefaultTerms(columns, description) };
}

function readRows(
  bytes: Uint8Array,
  { url: file, dialect: given }: TableDescription,
): { header?: string[]; rows: string[][] } {
  const dialect = given ?? {};
  const { commentPrefix, skipRows = 0, skipColumns = 0, delimiter, trim } = dialect;
  const quote = dialect.quoteChar === undefined ? '"' : (dialect.quoteChar ?? '');
  let text = decodeText(bytes, dialect.encoding?.replace(/-sig$/i, ''), { file });
  if (dialect.doubleQuote === false) text = text.replaceAll(`\\${quote}`, quote + quote);
  let rows = parseDelimited(text, { delimiter, quote, file })
    .slice(skipRows)
    .filter(
      (row) =>
        row.some((cell) => cell.trim()) && !(commentPrefix && row[0].startsWith(commentPrefix)),
    );
  if (skipColumns > 0) rows = rows.map((row) => row.slice(skipColumns));
  if (dialect.skipInitialSpace || (trim && trim !== 'false')) {
    rows = rows.map((row) => row.map((cell) => cell.trim()));
  }
  const headerRows = dialect.headerRowCount ?? (dialect.header === false ? 0 : 1);
  return { header: headerRows > 0 ? (rows[0] ?? []) : undefined, rows: rows.slice(headerRows) };
}

function headingsOf({ name, titles }: ColumnDescription): string[] {
  const inAllLanguages = typeof titles === 'string' ? [titles] : Object.values(titles ?? []).flat();
  return name === undefined ? inAllLanguages : [name, ...inAllLanguages];
}

function describe(heading: string, columns: readonly ColumnDescription[]): ColumnDescription {
  const loose = (text: string): string => text.trim().toUpperCase();
  return (
    columns.find((column) => headingsOf(column).includes(heading)) ??
    columns.find((column) => headingsOf(column).map(loose).includes(loose(heading))) ??
    {}
  );
}

function withDefaultTerms(columns: CsvColumn[], description: TableDescription): CsvColumn[] {
  const component = termOf(description['dc:conformsTo']) ?? '';
  if (!Object.hasOwn(COMPONENTS, component)) return columns;
  const unclaimed = Object.entries(COMPONENTS[component as Component].columns).filter(
    ([term]) => !columns.some((column) => column.term === term),
  );
  return columns.map((column) => {
    if (column.term || column.alias !== undefined) return column;
    const heading = column.name.trim().toUpperCase();
    return { ...column, term: unclaimed.find(([, name]) => name.toUpperCase() === heading)?.[0] };
  });
}
