export { readKnownForms } from './known.ts';
export { reconstructOptions, type KnownForm, type ReconstructOptions } from './options.ts';
export { reconstruct } from './reconstruct.ts';
export { protoformOf, type Reconstruction } from './reconstruction.ts';
