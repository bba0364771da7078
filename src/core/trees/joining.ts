import { JoiningTable } from './joining-table.ts';

/** A tree under construction. Its first nodes are the languages, in the order of the matrix. */
export interface Joins {
  readonly parents: Int32Array;
  readonly lengths: Float64Array;
  readonly root: number;
}

/**
 * Neighbour joining (Saitou and Nei 1987) or BIONJ (Gascuel 1997), on a complete lower triangle.
 * The result is exact, but takes about n² steps on real data rather than n³.
 */
export function joinNeighbours(
  triangle: Float32Array,
  count: number,
  method: 'nj' | 'bionj',
  progress: (share: number) => void,
): Joins {
  const root = count < 3 ? 2 * count - 2 : 2 * count - 3;
  const parents = new Int32Array(root + 1).fill(-1);
  const lengths = new Float64Array(root + 1).fill(NaN);
  const table = new JoiningTable(triangle, count);
  for (let node = count; node < root; node++) {
    if ((node - count) % 64 === 0) progress(1 - (table.remaining / count) ** 2);
    const [high, low] = table.closestPair();
    const [highNode, lowNode] = [table.nodes[high], table.nodes[low]];
    parents[highNode] = parents[lowNode] = node;
    [lengths[highNode], lengths[lowNode]] = table.join(high, low, node, method);
  }
  if (count === 1) return { parents, lengths, root };
  table.pack();
  const last = table.nodes.subarray(0, table.remaining);
  const perimeter = table.sums.subarray(0, last.length).reduce((sum, each) => sum + each) / 2;
  last.forEach((node, row) => {
    parents[node] = root;
    lengths[node] = table.sums[row] - perimeter / 2;
  });
  return { parents, lengths, root };
}
