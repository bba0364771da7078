export { readProfile, type Profile } from '../formats/profile.ts';
export { mergeWordlists, type Merged, type MergeOptions } from '../wordlist/merge.ts';
export { coverageOf, type Coverage } from './coverage.ts';
export { applyProfile, draftProfile } from './orthography.ts';
export type { ProfileOptions } from './profile-options.ts';
export { findProblems, fixProblem, type Finding } from './problems.ts';
export { summarize, type Summary } from './summary.ts';
