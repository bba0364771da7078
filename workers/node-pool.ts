import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Pool } from '../src/core/run/context.ts';
import { workerPool } from './pool.ts';

/** A pool of worker threads for `runContext`. The process stays alive until it is closed. */
export function threadPool(threads: number = availableParallelism()): Pool & { close(): void } {
  return workerPool(threads, (onDeath) => {
    // The build puts worker.js beside every other file of the library.
    const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), {
      execArgv: [],
    });
    worker.on('error', onDeath);
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  });
}
