export { readProfile, writeProfile, type Profile } from '../formats/profile.ts';
export { mergeWordlists, type Merged, type MergeOptions } from '../wordlist/merge.ts';
export { coverageOf, mutualCoverage, type Coverage } from './coverage.ts';
export { inventoryOf, type InventoryEntry } from './inventory.ts';
export { applyProfile, draftProfile } from './orthography.ts';
export type { ProfileOptions } from './profile-options.ts';
export { findProblems, fixProblem, type Finding } from './problems.ts';
export { summarize, type Summary } from './summary.ts';
