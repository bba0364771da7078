export { describeSound } from './describe.ts';
export { prosodyOf } from './prosody.ts';
export { segmentIpa } from './segment.ts';
export { soundOf, type Sound } from './sound.ts';
