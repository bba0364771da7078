import { transfer } from 'comlink';
import { runContext, type Pool, type Task } from '../src/core/run/context.ts';

/** What a worker tells the thread that gave it a task. */
export type Report = { share: number; stage: string } | { warning: string };

export interface TaskRunner {
  run(name: string, input: unknown, report?: (news: Report) => void): Promise<unknown>;
}

const REPORT_INTERVAL_MS = 50;

const modules = import.meta.glob<Task<unknown, unknown>>('../src/core/**/*.task.ts', {
  import: 'default',
});

/** The one entry point of every worker. With a pool, its tasks can hand work on. */
export function taskRunner(pool?: Pool): TaskRunner {
  return {
    async run(name, input, report) {
      const path = Object.keys(modules).find((each) => each.endsWith(`/${name}.task.ts`));
      if (!path) throw new Error(`There is no file ${name}.task.ts.`);
      const task = await modules[path]();
      let reportedAt = 0;
      const deliveries: unknown[] = [];
      const context = runContext({
        pool,
        onWarning: (warning) => void deliveries.push(report?.({ warning })),
        onProgress(share, stage) {
          if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
          reportedAt = performance.now();
          report?.({ share, stage });
        },
      });
      const output = await task.run(input, context);
      // Reports go by another channel, and a warning must not arrive after the result.
      await Promise.all(deliveries);
      return typeof output === 'object' && output ? transfer(output, buffersIn(output)) : output;
    },
  };
}

/** The buffers that typed arrays among the top three levels of `value` cover wholly. */
function buffersIn(value: object): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  const visit = (item: unknown, depth: number): void => {
    if (ArrayBuffer.isView(item)) {
      if (item.byteLength === item.buffer.byteLength) buffers.add(item.buffer as ArrayBuffer);
    } else if (depth > 0 && typeof item === 'object' && item) {
      for (const inner of Object.values(item)) visit(inner, depth - 1);
    }
  };
  visit(value, 3);
  return [...buffers];
}
