export type { Scores } from './bcubed.ts';
export { clusterConcept, DISTANCE_STEPS, type ClusterSettings } from './clustering/cluster.ts';
export { detectCognates } from './detect.ts';
export { withDetection, type ConceptDistances, type Detection } from './detection.ts';
export { evaluate, type Evaluation, type EvaluationOptions } from './evaluate.ts';
export { cognateOptions, type CognateOptions } from './options.ts';
