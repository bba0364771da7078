import { randomBelow, type Random } from '../statistics/random.ts';
import type { DistanceMatrix } from './matrix.ts';
import { formulaOf, LEVELS, type Pooling } from './pooling.ts';

/** Distances with what each concept gave to them. Plain data, so it can go to a worker. */
export interface ResamplableDistances extends DistanceMatrix {
  readonly pooling: Pooling;
  readonly byConcept: Uint8Array;
}

/** One bootstrap replicate: as many concepts again, drawn with replacement. No word is realigned. */
export function resampleDistances(distances: ResamplableDistances, random: Random): DistanceMatrix {
  const draws = new Int32Array(distances.pooling.conceptCount);
  for (let draw = 0; draw < draws.length; draw++) draws[randomBelow(random, draws.length)]++;
  return reweighDistances(distances, draws);
}

/**
 * The distances if each concept counted `draws` times. A pair keeps its observed distance if none
 * of its concepts was drawn, and a pair that had no distance gets none.
 */
export function reweighDistances(
  { names, values, pooling, byConcept }: ResamplableDistances,
  draws: Int32Array,
): DistanceMatrix {
  const { ceiling, distance } = formulaOf(pooling);
  const drawn = Int32Array.from(draws.keys()).filter((concept) => draws[concept] > 0);
  const times = drawn.map((concept) => draws[concept]);
  const replicate = values.slice();
  for (let pair = 0, start = 0; pair < values.length; pair++, start += draws.length) {
    let sum = 0;
    let shared = 0;
    for (let at = 0; at < drawn.length; at++) {
      const level = byConcept[start + drawn[at]];
      sum = (sum + Math.imul(level, times[at])) | 0;
      // Without a branch, since missing concepts cannot be predicted.
      shared = (shared + (times[at] & (-level >> 31))) | 0;
    }
    if (shared === 0 || Number.isNaN(values[pair])) continue;
    replicate[pair] = distance(((sum / shared - 1) * ceiling) / LEVELS, shared);
  }
  return { names, values: replicate };
}
