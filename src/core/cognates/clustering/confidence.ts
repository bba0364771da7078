import type { CognateSettings } from '../options.ts';
import { DISTANCE_STEPS } from './cluster.ts';

/** How far from the threshold a distance must be for odds of e to 1. */
const SPREADS = { lexstat: 0.1, sca: 0.1, edit: 0.12, turchin: 0.2 };

export interface Certainty {
  /** The mean of each word's expected B-cubed precision and recall. */
  readonly confidence: Float32Array;
  /** The other group that is nearest to each word on average, or -1 if there is none. */
  readonly runnersUp: Int32Array;
}

/** The chance that two words are cognate, for each stored distance. Only `auto`'s is calibrated. */
export function cognacyByDistance({
  method,
  threshold,
}: Pick<CognateSettings, 'method' | 'threshold'>): Float32Array {
  return new Float32Array(256).map((_, stored) => {
    const distance = stored / DISTANCE_STEPS;
    if (method === 'auto') return Math.max(0, 1 - distance);
    return 1 / (1 + Math.exp((distance - threshold) / SPREADS[method]));
  });
}

/**
 * `groups` are numbered from 0. Between two `fixed` words there is no doubt. A word is cognate with
 * all of another group or with none of it, so each group is one risk to its recall.
 */
export function certaintyOf(
  triangle: Uint8Array,
  groups: Int32Array,
  fixed: Int32Array,
  cognacy: Float32Array,
): Certainty {
  const sizes: number[] = [];
  for (const group of groups) sizes[group] = (sizes[group] ?? 0) + 1;
  const confidence = new Float32Array(groups.length);
  const runnersUp = new Int32Array(groups.length).fill(-1);
  const distances = new Int32Array(sizes.length);
  const chances = new Float64Array(sizes.length);
  for (let word = 0, rowStart = 0; word < groups.length; rowStart += word++) {
    const own = groups[word];
    distances.fill(0);
    chances.fill(0);
    for (let other = 0, otherStart = 0; other < groups.length; otherStart += other++) {
      if (other === word) continue;
      const stored = triangle[other < word ? rowStart + other : otherStart + word];
      const sure = fixed[word] >= 0 && fixed[other] >= 0;
      distances[groups[other]] += stored;
      chances[groups[other]] += sure ? Number(groups[other] === own) : cognacy[stored];
    }
    const inside = 1 + chances[own];
    let recall = 1;
    for (let group = 0, least = Infinity; group < sizes.length; group++) {
      if (group === own) continue;
      recall *= 1 - chances[group] / (sizes[group] + inside);
      if (distances[group] / sizes[group] >= least) continue;
      least = distances[group] / sizes[group];
      runnersUp[word] = group;
    }
    confidence[word] = (inside / sizes[own] + recall) / 2;
  }
  return { confidence, runnersUp };
}
