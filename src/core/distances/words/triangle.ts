import type { RunContext, Task } from '../../run/context.ts';
import { pairCount } from '../matrix.ts';
import type { Band, Pooling } from '../pooling.ts';
import { listCount, type CodedLists } from './code.ts';
import distanceBand from './distance-band.task.ts';
import type { Scale } from './scales.ts';

/** Word pairs in about a third of a second, and in the time that repays starting threads. */
const BAND_WORK = 3e8;
const THREADED_WORK = 3e8;

/** Compares the words of every pair of lists, in bands of rows that the threads share out. */
export async function compareLists(
  lists: CodedLists,
  scale: Scale,
  pooling: Pooling,
  context: RunContext,
): Promise<Band> {
  const size = listCount(lists);
  const values = new Float32Array(pairCount(size));
  const byConcept = new Uint8Array(pooling.keep ? values.length * pooling.conceptCount : 0);
  const formsBefore = (list: number): number => lists.starts[list * lists.conceptCount];
  const workOf = (from: number, to: number): number =>
    (formsBefore(to) ** 2 - formsBefore(from) ** 2) / 2;

  // A band aligns its first row with the words of its last, so it must not be tall.
  const tallest = Math.ceil(size / 24);
  const jobs: Job<Parameters<typeof distanceBand.run>[0]>[] = [];
  for (let to = size, from = size; to > 1; to = from) {
    from = to - 1;
    while (from > 1 && to - from < tallest && workOf(from, to) < BAND_WORK) from--;
    jobs.push({ input: { lists, scale, pooling, from, to }, work: workOf(from, to) });
  }
  await runJobs(distanceBand, jobs, 'Comparing words', context, (band, { from }) => {
    values.set(band.values, pairCount(from));
    if (pooling.keep) byConcept.set(band.byConcept, pairCount(from) * pooling.conceptCount);
  });
  return { values, byConcept };
}

export interface Job<Input> {
  readonly input: Input;
  /** In word pairs. */
  readonly work: number;
}

/** Hands over each result as it comes, in any order. Little work stays on this thread. */
export async function runJobs<Input, Output>(
  task: Task<Input, Output>,
  jobs: readonly Job<Input>[],
  stage: string,
  context: RunContext,
  take: (output: Output, input: Input) => void,
): Promise<void> {
  const total = jobs.reduce((sum, { work }) => sum + work, 0);
  const threaded = total > THREADED_WORK && context.pool.size > 1;
  let next = 0;
  let done = 0;
  const worker = async (): Promise<void> => {
    while (next < jobs.length) {
      context.progress(total > 0 ? done / total : 0, stage);
      const { input, work } = jobs[next++];
      take(await (threaded ? context.pool.run(task, input) : task.run(input, context)), input);
      done += work;
    }
  };
  await Promise.all(Array.from({ length: threaded ? context.pool.size : 1 }, worker));
}
