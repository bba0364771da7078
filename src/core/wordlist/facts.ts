// Edits of the language and concept tables, whose rows are known by their NAME.
import { groupCells } from './grouping.ts';
import {
  appendRows,
  cellsOf,
  findColumn,
  freeColumnName,
  selectRows,
  tableFromRows,
  withCells,
  type Table,
} from './table.ts';

/** Sets one column's facts by name, adding rows for names that have none. */
export function withFacts(
  table: Table,
  column: string,
  facts: readonly (readonly [name: string, fact: string])[],
): Table {
  const known = groupCells(cellsOf(table, 'NAME'));
  const unknown = facts.filter(([name, fact]) => fact !== '' && known.codeOf(name) < 0);
  const rows = [...new Map(unknown).keys()].map((name) => [name]);
  const grown = rows.length > 0 ? appendRows(table, tableFromRows(['NAME'], rows)) : table;
  const { codeOf, rowsOf } = groupCells(cellsOf(grown, 'NAME'));
  const changes = facts
    .filter(([name]) => codeOf(name) >= 0)
    .map(([name, fact]) => [rowsOf(codeOf(name))[0], fact] as const);
  return withCells(grown, column, changes);
}

/** Makes one row of the rows that share a name. A fact at odds with the first goes to `COLUMN_2`. */
export function joinFacts(table: Table): Table {
  const { labels, rowsOf } = groupCells(cellsOf(table, 'NAME'));
  if (labels.length === table.size) return table;
  const firstRows = labels.map((_, code) => rowsOf(code)[0]);
  let joined = selectRows(table, firstRows);
  for (const { name, cells } of table.columns) {
    const facts = labels.map((_, code) => [
      ...new Set(Array.from(rowsOf(code), (row) => cells[row]).filter(Boolean)),
    ]);
    const firsts = facts.map(([first = '']) => first);
    const others = facts.map((each) => each.slice(1).join('; '));
    joined = withCells(joined, name, firsts.entries());
    joined = withCells(joined, freeColumnName(joined, name), others.entries());
  }
  return joined;
}

/** Replaces the texts of a column that `replacements` names. */
export function withReplaced(
  table: Table,
  column: string | undefined,
  replacements: ReadonlyMap<string, string>,
): Table {
  const found = findColumn(table, column);
  if (!found || replacements.size === 0) return table;
  const cells = found.cells.map((cell) => replacements.get(cell) ?? cell);
  return withCells(table, found.name, cells.entries());
}
