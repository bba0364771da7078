import { proxy, transfer, wrap, type Endpoint } from 'comlink';
import type { Pool, Task } from '../src/core/run/context.ts';
import type { Report, TaskRunner } from './tasks.ts';

/** A Web Worker or a worker thread, as far as the pool cares. */
export interface Thread {
  readonly endpoint: Endpoint;
  readonly terminate: () => void;
}

export interface WorkerPool extends Pool {
  run<Input, Output>(
    task: Pick<Task<Input, Output>, 'name'> & Partial<Task<Input, Output>>,
    input: Input,
    transfer?: ArrayBuffer[],
    report?: (news: Report) => void,
  ): Promise<Output>;
  /** Stops every thread at once. Unfinished tasks are rejected with `reason`. */
  close(reason?: Error): void;
}

/** Threads start as tasks need them. `spawn` calls `onDeath` if its thread fails. */
export function workerPool(
  size: number,
  spawn: (onDeath: (error: Error) => void) => Thread,
): WorkerPool {
  const threads: Thread[] = [];
  const idle: TaskRunner[] = [];
  const waiting: ((runner: TaskRunner) => void)[] = [];
  const unfinished = new Set<(reason: Error) => void>();
  let closedBy: Error | undefined;

  function close(reason = new Error('The workers were stopped.')): void {
    closedBy ??= reason;
    for (const thread of threads.splice(0)) thread.terminate();
    for (const reject of unfinished) reject(closedBy);
  }

  async function acquire(): Promise<TaskRunner> {
    if (idle.length === 0 && threads.length < size) {
      const thread = spawn(close);
      threads.push(thread);
      const remote = wrap<TaskRunner>(thread.endpoint);
      idle.push({ run: (...call) => remote.run(...call) });
    }
    return idle.pop() ?? new Promise((resolve) => waiting.push(resolve));
  }

  function release(runner: TaskRunner): void {
    const next = waiting.shift();
    if (next) next(runner);
    else idle.push(runner);
  }

  async function dispatch(...call: Parameters<TaskRunner['run']>): Promise<unknown> {
    const runner = await acquire();
    try {
      return await runner.run(...call);
    } finally {
      release(runner);
    }
  }

  return {
    size,
    close,
    run: (task, input, buffers, report) =>
      new Promise((resolve, reject) => {
        if (closedBy) throw closedBy;
        unfinished.add(reject);
        dispatch(task.name, buffers ? transfer(input, buffers) : input, report && proxy(report))
          .then(resolve as (output: unknown) => void, reject)
          .finally(() => unfinished.delete(reject));
      }),
  };
}
