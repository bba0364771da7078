export { infer } from './infer.ts';
export { needsBeast } from './limits.ts';
export type { InferOptions } from './options.ts';
export { logsOf, traceLines, treeLines } from './output.ts';
export type { Run as SamplerRun } from './run.ts';
