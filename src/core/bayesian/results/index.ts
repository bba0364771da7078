export { addSample, addTree, emptyTraceLog, emptyTreeLog, type Log } from './logs.ts';
export type { SummaryOptions } from './options.ts';
export { readFactTable } from './rate-facts.ts';
export { logReader, readLog } from './read.ts';
export { summarizeRuns, type RunSummary } from './summarize.ts';
