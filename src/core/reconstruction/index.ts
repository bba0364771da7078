export { readKnownForms } from './known.ts';
export { type KnownForm, type ReconstructOptions } from './options.ts';
export { reconstruct } from './reconstruct.ts';
export { alternativesOf, protoformOf, type Reconstruction } from './reconstruction.ts';
export { ruleOf, soundChanges, type SoundChange } from './sound-changes.ts';
