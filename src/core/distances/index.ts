export { languageDistances, type LanguageDistances } from './distances.ts';
export { familyPairs, type FamilyPair, type FamilyPairs } from './families/families.ts';
export type { FamilyOptions } from './families/options.ts';
export { distanceAt, type DistanceMatrix } from './matrix.ts';
export type { DistanceOptions } from './options.ts';
export { readPmi, writePmi, type PmiMatrix } from './pmi/matrix.ts';
export { SHIPPED_PMI } from './pmi/shipped.ts';
export { trainPmi, type TrainedPmi, type TrainingOptions } from './pmi/train.ts';
export { writeDistances } from './write.ts';
