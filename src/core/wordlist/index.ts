export { judgementsOf, UNJUDGED, type Judgements } from './judgements.ts';
export type { Problem } from './problem.ts';
export { cellsOf, tableFromRows, withColumn, type Column, type Table } from './table.ts';
export {
  cellsIn,
  conceptsOf,
  createWordlist,
  languagesOf,
  type Roles,
  type Wordlist,
} from './wordlist.ts';
