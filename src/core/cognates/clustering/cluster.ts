import { linksWithin } from './graph.ts';
import { infomap } from './infomap.ts';
import { averageLinkage, cutMerges } from './linkage.ts';

/** A distance of 1 is stored as this many steps, so a byte reaches 1.275. */
export const DISTANCE_STEPS = 200;

export type Clustering = 'upgma' | 'infomap';

/** What decides how one concept's words are grouped. */
export interface ClusterSettings {
  readonly cluster: Clustering;
  readonly threshold: number;
}

const TOGETHER = -1;
const APART = 1e12;
const ROUNDING = 1e-3;

export function storedDistance(distance: number): number {
  return distance > 0 ? Math.min(255, (distance * DISTANCE_STEPS + 0.5) | 0) : 0;
}

/**
 * Groups the words of one concept by their triangle of stored distances, just as detection does.
 * Words with the same number in `fixed` stay together, and apart from other fixed ones; -1 leaves
 * a word free. Gives each word's group, numbered from 0 in order of appearance.
 */
export function clusterConcept(
  triangle: Uint8Array,
  { cluster, threshold }: ClusterSettings,
  fixed?: Int32Array,
): Int32Array {
  const words = Math.round((1 + Math.sqrt(1 + 8 * triangle.length)) / 2);
  const limit = threshold * DISTANCE_STEPS + ROUNDING;
  return numberInOrder(
    cluster === 'infomap'
      ? infomap(linksWithin(words, triangle, limit), fixed)
      : cutMerges(words, averageLinkage(words, constrained(triangle, fixed)), limit),
  );
}

/** Renumbers groups that are numbered below their count of items. */
function numberInOrder(groups: Int32Array): Int32Array {
  const numbers = new Int32Array(groups.length).fill(-1);
  let count = 0;
  return groups.map((group) => (numbers[group] < 0 ? (numbers[group] = count++) : numbers[group]));
}

function constrained(triangle: Uint8Array, fixed: Int32Array = new Int32Array()): Float32Array {
  const distances = new Float32Array(triangle);
  for (let word = 1, pair = 0; word < fixed.length; word++) {
    for (let other = 0; other < word; other++, pair++) {
      if (fixed[word] < 0 || fixed[other] < 0) continue;
      distances[pair] = fixed[word] === fixed[other] ? TOGETHER : APART;
    }
  }
  return distances;
}
