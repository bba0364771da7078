export type { Glottolog, Languoid } from './catalogue.ts';
export { classificationTree } from './classification.ts';
export { withMatches } from './facts.ts';
export { matchLanguages, type Match } from './match.ts';
export { readGlottolog } from './read.ts';
