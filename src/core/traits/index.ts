export {
  compareFeaturePairs,
  varyPriorScale,
  type FeaturePairs,
  type PriorScale,
} from './batches.ts';
export { conclude, type Conclusion } from './conclusion.ts';
export { buildFamilyTrees } from './family-trees.ts';
export type { TraitOptions } from './options.ts';
export { readTreeSamples } from './read-trees.ts';
export { writeTraitReport } from './report.ts';
export type { TreeSample } from './samples.ts';
export { studyTraits, traitLogLikelihood, type TraitStudy } from './study.ts';
