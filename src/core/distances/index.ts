export { resampleDistances, type ResamplableDistances } from './bootstrap.ts';
export { languageDistances, resamplableDistances, type LanguageDistances } from './distances.ts';
export { distanceAt, submatrix, type DistanceMatrix } from './matrix.ts';
export { distanceOptions, type DistanceOptions } from './options.ts';
export { readPmi, writePmi, type PmiMatrix } from './pmi/matrix.ts';
export { writeDistances } from './write.ts';
export { SHIPPED_PMI } from './pmi/shipped.ts';
export { trainingOptions, trainPmi, type TrainedPmi, type TrainingOptions } from './pmi/train.ts';
