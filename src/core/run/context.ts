/** What an analysis may ask of whoever runs it. */
export interface RunContext {
  /** Reports the share done, from 0 to 1. It throws if the run has been cancelled. */
  readonly progress: (share: number, stage: string) => void;
  /** Tells the user of something that does not stop the run. */
  readonly warn: (message: string) => void;
  readonly pool: Pool;
}

/** Runs tasks on other threads. Results must not depend on `size`. */
export interface Pool {
  readonly size: number;
  /**
   * Queues a task. Typed arrays in the result are transferred, and so are the buffers of the input
   * that `transfer` names. Threads start when first needed, so small work should not come here.
   */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    transfer?: ArrayBuffer[],
  ): Promise<Output>;
}

/** Work that can cross to another thread: the default export of `src/core/…/NAME.task.ts`. */
export interface Task<Input, Output> {
  readonly name: string;
  readonly run: (input: Input, context: RunContext) => Output | Promise<Output>;
}

export interface RunHooks {
  readonly onProgress?: (share: number, stage: string) => void;
  readonly onWarning?: (message: string) => void;
  readonly signal?: AbortSignal;
  readonly pool?: Pool;
}

export function defineTask<Input, Output>(
  name: string,
  run: Task<Input, Output>['run'],
): Task<Input, Output> {
  return { name, run };
}

/** With no hooks, the run is silent and stays on the calling thread. */
export function runContext({ onProgress, onWarning, signal, pool }: RunHooks = {}): RunContext {
  return {
    progress(share, stage) {
      signal?.throwIfAborted();
      onProgress?.(share, stage);
    },
    warn: (message) => onWarning?.(message),
    pool: pool ?? {
      size: 1,
      run: async (task, input) => task.run(input, runContext({ signal })),
    },
  };
}

/** The context for one step of a run, whose own 0 to 1 covers `from` to `to` of the whole. */
export function during(context: RunContext, from: number, to: number): RunContext {
  return {
    ...context,
    progress: (share, stage) => context.progress(from + share * (to - from), stage),
  };
}
