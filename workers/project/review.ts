export { columns, reviewColumn } from './review/columns.ts';
export { conceptView } from './review/concept-view.ts';
export * from './review/decisions.ts';
export { evidence, spread } from './review/evidence.ts';
export * from './review/lists.ts';
export { editWord } from './review/word-edits.ts';
export { parallels } from './review/parallels.ts';
