import { pairCount, pairIndex } from '../../distances/matrix.ts';

/** One step of a hierarchical clustering. A cluster goes by the lowest of its items. */
export interface Merge {
  readonly kept: number;
  /** Greater than `kept`. */
  readonly joined: number;
  /** The mean distance between the two clusters' items. */
  readonly distance: number;
}

/**
 * Average linkage (UPGMA) in quadratic time, by chains of nearest neighbours. It overwrites the
 * triangle of finite distances. The merges are not sorted, but a cluster is whole before it is used.
 */
export function averageLinkage(
  items: number,
  triangle: Float32Array,
  progress?: (share: number) => void,
): Merge[] {
  const active = new Int32Array(items).map((_, item) => item);
  const rowStart = active.map(pairCount);
  const sizes = new Int32Array(items).fill(1);
  const merges: Merge[] = [];
  const chain: number[] = [];
  for (let left = items; left > 1;) {
    if (chain.length === 0) chain.push(active[0]);
    const tip = chain[chain.length - 1];
    // The previous link wins ties, or the chain could go round for ever.
    const previous = chain.length > 1 ? chain[chain.length - 2] : -1;
    let nearest = previous;
    let distance = previous < 0 ? Infinity : triangle[pairIndex(tip, previous)];
    for (let at = 0; at < left; at++) {
      const other = active[at];
      if (other === tip) continue;
      const between = triangle[other < tip ? rowStart[tip] + other : rowStart[other] + tip];
      if (between < distance) {
        distance = between;
        nearest = other;
      }
    }
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    const kept = Math.min(tip, nearest);
    const joined = Math.max(tip, nearest);
    const place = active.indexOf(joined);
    active.copyWithin(place, place + 1, left--);
    const share = sizes[joined] / (sizes[kept] + sizes[joined]);
    for (let at = 0; at < left; at++) {
      const other = active[at];
      if (other === kept) continue;
      const toKept = other < kept ? rowStart[kept] + other : rowStart[other] + kept;
      const toJoined = other < joined ? rowStart[joined] + other : rowStart[other] + joined;
      triangle[toKept] += share * (triangle[toJoined] - triangle[toKept]);
    }
    sizes[kept] += sizes[joined];
    merges.push({ kept, joined, distance });
    if (left % 64 === 0) progress?.(1 - (left / items) ** 2);
  }
  return merges;
}

/** Each item's cluster, named by its lowest item, after the merges up to `threshold`. */
export function cutMerges(items: number, merges: readonly Merge[], threshold: number): Int32Array {
  const clusters = new Int32Array(items);
  for (let item = 0; item < items; item++) clusters[item] = item;
  for (const { kept, joined, distance } of merges)
    if (distance <= threshold) clusters[joined] = kept;
  for (let item = 0; item < items; item++) clusters[item] = clusters[clusters[item]];
  return clusters;
}
