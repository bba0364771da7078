import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import * as z from 'zod';
import { threadPool } from '../../workers/node-pool.ts';
import { runContext, type RunContext, type RunHooks } from '../core/run/context.ts';
import { seedOption } from '../core/run/options.ts';
import { addFlags } from './flags.ts';

const runOptions = z.strictObject({
  seed: seedOption,
  threads: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .meta({ description: 'How many threads to use at most (default: one per processor)' }),
});

export type Runner = <Result>(work: (context: RunContext) => Promise<Result>) => Promise<Result>;

/** Adds `--seed` and `--threads`. The runner gives work its threads and a progress bar. */
export function addRunFlags(command: Command): Runner {
  const flags = addFlags(command, runOptions);
  return async (work) => {
    const { threads = availableParallelism() } = flags();
    const pool = threads > 1 ? threadPool(threads) : undefined;
    const bar = process.stderr.isTTY ? await progressBar() : undefined;
    try {
      return await work(runContext({ pool, onProgress: bar?.onProgress, onWarning: warn }));
    } finally {
      bar?.stop();
      pool?.close();
    }
  };
}

export function warn(message: string): void {
  const clearLine = process.stderr.isTTY ? '\r\x1b[K' : '';
  console.error(`${clearLine}warning: ${message}`);
}

async function progressBar(): Promise<Pick<RunHooks, 'onProgress'> & { stop(): void }> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {stage}  {eta_formatted} left',
    barsize: 24,
    clearOnComplete: true,
    linewrap: null,
  });
  bar.start(1, 0, { stage: 'Starting' });
  return { onProgress: (share, stage) => bar.update(share, { stage }), stop: () => bar.stop() };
}
