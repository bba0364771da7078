/** TSV without quoting, in which a cell cannot hold a tab or a line break. */
export function tabSeparated(rows: readonly (readonly (string | number)[])[]): string {
  const plain = (cell: string | number): string => String(cell).replace(/[\t\r\n]+/g, ' ');
  return rows.map((cells) => `${cells.map(plain).join('\t')}\n`).join('');
}
