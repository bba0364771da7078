export { findProblems } from './problems.ts';
export { summarize, type Summary } from './summary.ts';
