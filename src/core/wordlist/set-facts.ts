import { appendRows, cellsOf, tableFromRows, withCells } from './table.ts';
import type { Wordlist } from './wordlist.ts';

/** Sets facts of many sets of one cognate column at once, adding rows for those that have none. */
export function withFactsOfSets(
  wordlist: Wordlist,
  column: string,
  facts: ReadonlyMap<string, Readonly<Record<string, string>>>,
): Wordlist {
  const old = wordlist.cognateSets;
  const columns = cellsOf(old, 'COLUMN');
  const rows = new Map<string, number>();
  cellsOf(old, 'SET').forEach((set, row) => {
    if (columns[row] === column && !rows.has(set)) rows.set(set, row);
  });
  const added = [...facts]
    .filter(([set, own]) => !rows.has(set) && Object.values(own).some(Boolean))
    .map(([set]) => [column, set]);
  added.forEach(([, set], index) => rows.set(set, old.size + index));
  let table = added.length > 0 ? appendRows(old, tableFromRows(['COLUMN', 'SET'], added)) : old;
  const changes = [...facts].flatMap(([set, own]) => {
    const row = rows.get(set);
    return row === undefined
      ? []
      : Object.entries(own).map(([name, text]) => ({ name, row, text }));
  });
  for (const [name, own] of Map.groupBy(changes, (change) => change.name)) {
    table = withCells(
      table,
      name,
      own.map(({ row, text }) => [row, text]),
    );
  }
  return table === old ? wordlist : { ...wordlist, cognateSets: table };
}
