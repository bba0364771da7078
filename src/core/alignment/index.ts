export { alignCognates, alignOptions, type AlignOptions } from './align-cognates.ts';
export { alignWords } from './align-words.ts';
export { alignmentOf, membersOf, withAlignment, type Member } from './sets.ts';
