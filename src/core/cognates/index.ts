export type { Scores } from './bcubed.ts';
export { detectCognates } from './detect.ts';
export { withDetection, type Detection } from './detection.ts';
export { evaluate, type Evaluation, type EvaluationOptions } from './evaluate.ts';
export type { CognateOptions } from './options.ts';
