export { exportWordlist, type Results } from './export.ts';
export type { FormatName, FormatOptions } from './formats.ts';
