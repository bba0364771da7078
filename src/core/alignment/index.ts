export { alignCognates, alignOptions, type AlignOptions } from './align-cognates.ts';
export { alignWords } from './align-words.ts';
export { alignmentOf, membersOf, withAlignment, type Member } from './sets.ts';
export { evidenceFor, type Evidence } from './correspondences/evidence.ts';
export { irregularityOf } from './correspondences/irregularity.ts';
export {
  correspondenceOptions,
  findCorrespondences,
  type Correspondence,
  type CorrespondenceOptions,
} from './correspondences/pairwise.ts';
export { findPatterns, type Pattern } from './correspondences/patterns.ts';
