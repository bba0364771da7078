export { alignCognates, type AlignOptions } from './align-cognates.ts';
export { alignWords } from './align-words.ts';
export {
  findCorrespondences,
  type Correspondence,
  type CorrespondenceOptions,
} from './correspondences/pairwise.ts';
export { findPatterns, type Pattern } from './correspondences/patterns.ts';
