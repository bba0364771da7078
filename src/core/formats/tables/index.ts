export { writeTsv } from './write-tsv.ts';
