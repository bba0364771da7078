export type { InputFile, OutputFile } from './files.ts';
export { LIMITS } from './limits.ts';
export { readInput, readWordlist, type Reading, type WordlistReading } from './read.ts';
export type { ReadOptions } from './tables/options.ts';
export { writeTsv } from './tables/write-tsv.ts';
