import { pairIndex } from '../distances/matrix.ts';
import type { Joins } from './joining.ts';

/**
 * Average linkage (Sokal and Michener 1958) on a complete lower triangle, which is used up.
 * Following a chain of nearest neighbours until two are each other's takes n² steps in all.
 */
export function upgma(
  triangle: Float32Array,
  count: number,
  progress: (share: number) => void,
): Joins {
  const root = 2 * count - 2;
  const parents = new Int32Array(root + 1).fill(-1);
  const lengths = new Float64Array(root + 1).fill(NaN);
  const nodes = Int32Array.from({ length: count }, (_, row) => row);
  const sizes = new Int32Array(count).fill(1);
  const heights = new Float64Array(count);
  const active = Array.from(nodes);
  const chain: number[] = [];
  for (let node = count; node <= root;) {
    if (chain.length === 0) chain.push(active[0]);
    const tip = chain[chain.length - 1];
    const previous = chain.at(-2);
    let nearest = previous ?? -1;
    let least = previous === undefined ? Infinity : triangle[pairIndex(tip, previous)];
    for (let at = 0; at < active.length; at++) {
      const other = active[at];
      if (other === tip || triangle[pairIndex(tip, other)] >= least) continue;
      least = triangle[pairIndex(tip, other)];
      nearest = other;
    }
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    const [high, low] = [Math.max(tip, nearest), Math.min(tip, nearest)];
    for (const row of [high, low]) {
      parents[nodes[row]] = node;
      lengths[nodes[row]] = least / 2 - heights[row];
    }
    active.splice(active.indexOf(low), 1);
    const share = sizes[low] / (sizes[high] + sizes[low]);
    for (let at = 0; at < active.length; at++) {
      if (active[at] === high) continue;
      const cell = pairIndex(high, active[at]);
      triangle[cell] += share * (triangle[pairIndex(low, active[at])] - triangle[cell]);
    }
    sizes[high] += sizes[low];
    heights[high] = least / 2;
    nodes[high] = node++;
    if (node % 64 === 0) progress(1 - (active.length / count) ** 2);
  }
  return { parents, lengths, root };
}
