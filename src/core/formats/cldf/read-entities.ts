import { groupCells } from '../../wordlist/grouping.ts';
import type { Cells, Column, Table } from '../../wordlist/table.ts';
import { uniqueNames } from '../names.ts';
import { requiredCells, termColumn, type CsvColumn, type CsvTable } from './csvw.ts';
import { FACTS, type Term } from './terms.ts';

/** The languages or the concepts of a dataset. */
export interface Entities {
  readonly table: Table;
  /** Unique, so that two entries of one name stay apart. An ID with no entry is its own name. */
  readonly nameOf: (id: string) => string;
  /** The name that goes with each form. */
  readonly inForms: Cells;
  /** A column of the forms that says no more than `inForms`. */
  readonly repeated?: CsvColumn;
}

/** `references` are the IDs in the forms. Without a table, `labels` there may give their names. */
export function readEntities(
  source: CsvTable | undefined,
  references: Cells,
  labels?: CsvColumn,
): Entities {
  const labelled = source || labels?.term ? undefined : labels?.cells;
  const keys = labelled ? references.map((id, row) => id || labelled[row]) : references;
  const used = groupCells(keys);
  const ids = source ? requiredCells(source, 'id') : used.labels;
  const column = termColumn(source, 'name');
  const given = labelled
    ? ids.map((_, code) =>
        [...new Set(Array.from(used.rowsOf(code), (row) => labelled[row]))].join(' / '),
      )
    : column?.cells;
  const wanted = ids.map((id, row) =>
    column?.alias === undefined ? given?.[row].trim() || id : column.cells[row],
  );
  const listed = new Set(ids);
  const all = groupCells([...wanted, ...used.labels.filter((id) => !listed.has(id))]);
  const names = wanted.map((name, row) =>
    all.rowsOf(all.codes[row]).length > 1 ? `${name} (${ids[row]})` : name,
  );
  const byId = new Map(ids.map((id, row) => [id, names[row]]));
  const facts = source?.columns.filter(({ term }) => term !== 'id' && term !== 'name') ?? [];
  const columns = [{ name: 'NAME', cells: names }, ...factColumns(facts, ['NAME', 'ID'])];
  if (!columns.some(({ name }) => name === 'ID')) columns.splice(1, 0, { name: 'ID', cells: ids });
  const nameOf = (id: string): string => byId.get(id) ?? id;
  const inForms = keys.map(nameOf);
  const repeated = labelled?.every((label, row) => label === inForms[row]) ? labels : undefined;
  return { table: { size: ids.length, columns }, nameOf, inForms, repeated };
}

/** Columns under the names that Etymon knows them by. A column that Etymon wrote keeps its own. */
export function factColumns(columns: readonly CsvColumn[], reserved: readonly string[]): Column[] {
  const aliases = columns.flatMap(({ alias }) => alias?.toUpperCase() ?? []);
  const known = columns.map(({ term }) => FACTS[term as Term]);
  const unique = uniqueNames([
    ...reserved,
    ...aliases,
    ...known.filter((name) => name !== undefined),
  ]);
  return columns.flatMap(({ name, alias, cells }, index) => {
    const fact = known[index];
    if (alias !== undefined) return { name: alias, cells };
    if (!cells.some(Boolean) || (fact && aliases.includes(fact))) return [];
    return { name: fact ?? unique(name.toUpperCase()), cells };
  });
}
