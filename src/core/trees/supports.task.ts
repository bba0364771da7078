import { resampleDistances, type ResamplableDistances } from '../distances/bootstrap.ts';
import { defineTask } from '../run/context.ts';
import { randomStream } from '../statistics/random.ts';
import type { FlatTree } from './flat.ts';
import { treeFromMatrix } from './from-matrix.ts';
import type { TreeMethod } from './options.ts';
import { sharedSplits } from './splits.ts';

export interface Replicates {
  readonly tree: FlatTree;
  readonly distances: ResamplableDistances;
  readonly method: TreeMethod;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** A branch this short only breaks a tie, as among identical languages, and is evidence of nothing. */
const NEGLIGIBLE = 1e-6;

/** For each node, how many of the replicates have its branch. */
export default defineTask<Replicates, Int32Array>(
  'supports',
  ({ tree, distances, method, seed, from, to }, context) => {
    const counts = new Int32Array(tree.parents.length);
    for (let replicate = from; replicate < to; replicate++) {
      context.progress((replicate - from) / (to - from), 'Bootstrapping');
      const matrix = resampleDistances(distances, randomStream(seed, replicate));
      const shared = sharedSplits(tree, treeFromMatrix(matrix, method).tree, NEGLIGIBLE);
      shared.forEach((found, node) => (counts[node] += found));
    }
    return counts;
  },
);
