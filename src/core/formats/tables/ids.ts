import {
  cellsOf,
  freeColumnName,
  withColumn,
  type Cells,
  type Table,
} from '../../wordlist/table.ts';

export function rowNumbers(count: number): string[] {
  return Array.from({ length: count }, (_, row) => String(row + 1));
}

/** Whether LingPy and EDICTOR can use the ID. */
export function isWholeNumber(id: string): boolean {
  return /^[1-9]\d{0,14}$/.test(id);
}

/** The rows whose ID is empty or was used above. */
export function rowsWithoutOwnId(ids: Cells): number[] {
  // Rising numbers, which most files have, need no set of those seen.
  if (ids.every((id, row) => id !== '' && (row === 0 || Number(id) > Number(ids[row - 1]))))
    return [];
  const seen = new Set(['']);
  const rows: number[] = [];
  for (const [row, id] of ids.entries()) if (seen.size === seen.add(id).size) rows.push(row);
  return rows;
}

/** Gives `rows` numbers above all in use. The IDs that they had go to ORIGINAL_ID. */
export function withNewIds(forms: Table, column: string, rows: readonly number[]): Table {
  if (rows.length === 0) return forms;
  const old = cellsOf(forms, column);
  let highest = old.reduce(
    (most, id) => (isWholeNumber(id) ? Math.max(most, Number(id)) : most),
    0,
  );
  const ids = old.slice();
  for (const row of rows) ids[row] = String(++highest);
  const renumbered = withColumn(forms, column, ids);
  if (rows.every((row) => old[row] === '')) return renumbered;
  return withColumn(renumbered, freeColumnName(forms, 'ORIGINAL_ID'), old);
}
