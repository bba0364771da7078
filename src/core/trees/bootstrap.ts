import type { RunContext } from '../run/context.ts';
import { shapeOf, type FlatTree } from './flat.ts';
import supportsTask, { type Replicates } from './supports.task.ts';

/** Bytes to read over all replicates, below which starting threads would cost more than it saves. */
const WORTH_THREADS = 4e8;
/** Each thread needs its own copy of the concepts' values. */
const MOST_COPIED_BYTES = 2e8;
const BATCHES_PER_THREAD = 8;

/** The tree with each inner branch's share of `replicates` trees from resampled concepts. */
export async function withSupports(
  job: Omit<Replicates, 'from' | 'to'>,
  replicates: number,
  context: RunContext,
): Promise<FlatTree> {
  const { length: bytes } = job.distances.byConcept;
  const isShared =
    context.pool.size > 1 && bytes * replicates > WORTH_THREADS && bytes < MOST_COPIED_BYTES;
  const counts = isShared
    ? await countInPool(job, replicates, context)
    : await supportsTask.run({ ...job, from: 0, to: replicates }, context);
  const { leafCounts } = shapeOf(job.tree);
  const supports = Float64Array.from(leafCounts, (size, node) =>
    size > 1 && size < leafCounts[0] - 1 ? counts[node] / replicates : NaN,
  );
  return { ...job.tree, supports };
}

async function countInPool(
  job: Omit<Replicates, 'from' | 'to'>,
  replicates: number,
  { pool, progress }: RunContext,
): Promise<Int32Array> {
  const counts = new Int32Array(job.tree.parents.length);
  const step = Math.ceil(replicates / (pool.size * BATCHES_PER_THREAD));
  let next = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (next < replicates) {
      progress(done / replicates, 'Bootstrapping');
      const from = next;
      const to = (next = Math.min(replicates, from + step));
      const batch = await pool.run(supportsTask, { ...job, from, to });
      batch.forEach((count, node) => (counts[node] += count));
      done += to - from;
    }
  };
  await Promise.all(Array.from({ length: pool.size }, work));
  return counts;
}
