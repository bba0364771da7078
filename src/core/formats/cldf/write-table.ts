import Papa from 'papaparse';
import type { Cells, Column } from '../../wordlist/table.ts';
import type { OutputFile } from '../files.ts';
import { asciiWord, uniqueNames } from '../names.ts';
import type { CsvColumn } from './csvw.ts';
import { COMPONENTS, defaultName, TERMS, type Component, type Term } from './terms.ts';

/** A column to write. One with no `name` is the user's own, and is named after its `alias`. */
export interface NewColumn extends Omit<CsvColumn, 'name' | 'term'> {
  readonly name?: string;
  readonly term?: Term;
  readonly datatype?: string | Record<string, unknown>;
  readonly description?: string;
}

export interface NewTable {
  readonly component: Component;
  readonly columns: readonly NewColumn[];
}

/** A table for which the standard has no component. Each of its columns has a name. */
export interface OtherTable extends Pick<NewTable, 'columns'> {
  readonly url: string;
}

const VALID_ID = /^[\w-]+$/;
const VALID_NAME = /^[A-Za-z]\w*$/;
const ID_TYPE = { base: 'string', format: '[a-zA-Z0-9_\\-]+' };
const TARGETS: Partial<Record<Term, Component>> = {
  languageReference: 'LanguageTable',
  parameterReference: 'ParameterTable',
  formReference: 'FormTable',
  cognatesetReference: 'CognatesetTable',
  mediaReference: 'MediaTable',
};

/** Unique IDs of the standard's form, which are the texts themselves wherever those will do. */
export function validIds(wanted: Cells, kind: string): Cells {
  const kept = new Set<string>();
  const keeps = wanted.map((id) => VALID_ID.test(id) && !kept.has(id) && Boolean(kept.add(id)));
  if (kept.size === wanted.length) return wanted;
  const unique = uniqueNames(kept);
  return wanted.map((id, row) => (keeps[row] ? id : unique(asciiWord(id) || `${kind}_${row + 1}`)));
}

export function ownColumn({ name, cells }: Column, role?: string): NewColumn {
  return { alias: name, cells, role };
}

/**
 * A column of the standard, made from one of the user's. If the standard forced a change on any
 * cell, the user's column follows as it was. With `fills`, filling an empty cell is no change.
 */
export function standingFor(
  standard: NewColumn,
  original: Column | undefined,
  { role, fills = false }: { role?: string; fills?: boolean } = {},
): NewColumn[] {
  if (!original) return [standard];
  const isSame = original.cells.every(
    (cell, row) => cell === standard.cells[row] || (fills && cell === ''),
  );
  return isSame ? [{ ...standard, alias: original.name }] : [standard, ownColumn(original, role)];
}

/** The table's file, and its description for the metadata. */
export function writeTable(table: NewTable | OtherTable): {
  file: OutputFile;
  description: object;
} {
  const { columns } = table;
  const component = 'component' in table ? table.component : undefined;
  const given = columns.map(
    ({ name, term }) => name ?? (term && component && defaultName(component, term)),
  );
  const unique = uniqueNames(given.filter((name) => name !== undefined));
  const headings = columns.map(
    ({ alias = '' }, at) => given[at] ?? unique(alias.trim().replace(/\s/g, ' ') || 'Column'),
  );
  const names = headings.map((heading) =>
    VALID_NAME.test(heading) ? heading : unique(`Column_${asciiWord(heading)}`),
  );
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]));
  const { url } = 'url' in table ? table : COMPONENTS[table.component];
  const described = columns.map(({ term, separator, datatype, description, alias, role }, at) => ({
    name: names[at],
    titles: names[at] === headings[at] ? undefined : headings[at],
    propertyUrl: term && TERMS + term,
    required: term === 'id' || term === 'form' || (term && term in TARGETS) || undefined,
    datatype: term === 'id' ? ID_TYPE : (datatype ?? 'string'),
    separator,
    'dc:description': description,
    'dc:alternative': alias,
    'dc:type': role,
  }));
  const foreignKeys = columns.flatMap(({ term }, at) => {
    const target = term && TARGETS[term];
    if (!target) return [];
    return {
      columnReference: [names[at]],
      reference: { resource: COMPONENTS[target].url, columnReference: ['ID'] },
    };
  });
  return {
    file: { name: url, content: `${Papa.unparse([headings, ...rows], { newline: '\n' })}\n` },
    description: {
      url,
      'dc:conformsTo': component && TERMS + component,
      'dc:extent': rows.length,
      tableSchema: { columns: described, primaryKey: ['ID'], foreignKeys },
    },
  };
}
