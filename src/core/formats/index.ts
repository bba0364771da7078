export type { InputFile, OutputFile } from './files.ts';
export { LIMITS } from './limits.ts';
export { readInput, readWordlist, type Reading } from './read.ts';
export * from './tables/index.ts';
