import { workerPool, type WorkerPool } from './pool.ts';

/** What a Web Worker is for. One script serves all three, so they share its code. */
export type WorkerRole = 'project' | 'job' | 'task';

/** Workers of the script that is running, for the worker that runs it. */
export function browserPool(size: number, role: WorkerRole): WorkerPool {
  return workerPool(size, (onDeath) => {
    const worker = new Worker(self.location.href, { type: 'module', name: role });
    worker.addEventListener('error', ({ message }) =>
      onDeath(
        new Error(`A worker stopped${message ? `: ${message}` : ''}. Your data is unharmed.`),
      ),
    );
    return { endpoint: worker, terminate: () => worker.terminate() };
  });
}
