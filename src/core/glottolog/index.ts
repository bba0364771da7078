export { searchLanguoids, type Glottolog, type Languoid } from './catalogue.ts';
export { classificationTree } from './classification.ts';
export { withMatches } from './facts.ts';
export { matchLanguages, type Match } from './match.ts';
export { readGlottolog } from './read.ts';
export { selectLanguages } from './select.ts';
