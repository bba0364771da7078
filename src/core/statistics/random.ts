import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Uniform on [0, 1), like `Math.random`. */
export type Random = () => number;

/**
 * The stream of one unit of work, such as `(seed, language, language)`. Keying streams by the
 * work and not by the thread keeps results the same for any number of workers.
 */
export function randomStream(seed: number, ...unit: number[]): Random {
  const state = [1, 2, 3, 4].map((word) => [seed, ...unit].reduce(stir, word));
  const generator = xoroshiro128plusFromState(state);
  return () => uniformFloat64(generator);
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

// MurmurHash3's finaliser: neighbouring keys must give unrelated states.
function stir(state: number, key: number): number {
  let bits = (Math.imul(state, 0x9e3779b1) + key) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
