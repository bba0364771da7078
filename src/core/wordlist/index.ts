export type { Problem } from './problem.ts';
export { segmentsAt } from './segments.ts';
export { cellsOf, tableFromRows, withColumn, type Table } from './table.ts';
export { cellsIn, createWordlist, type Roles, type Wordlist } from './wordlist.ts';
