import type { Task } from '../../src/core/run/context.ts';
import { browserPool } from '../browser-pool.ts';
import type { WorkerPool } from '../pool.ts';

/** Long work, as the page shows it. */
export interface Job {
  readonly id: number;
  readonly label: string;
  readonly stage: string;
  readonly share: number;
  readonly secondsLeft?: number;
}

/** Each job has a worker of its own, so cancelling is immediate and frees all that the job held. */
export class Jobs {
  private readonly running = new Map<number, { job: Job; pool: WorkerPool }>();
  private started = 0;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  get list(): Job[] {
    return [...this.running.values()].map(({ job }) => job);
  }

  /** A job with the same label is cancelled first. Rejects with an `AbortError` if cancelled. */
  async run<Input, Output>(
    label: string,
    task: Task<Input, Output>,
    input: Input,
    onWarning: (message: string) => void,
  ): Promise<Output> {
    for (const job of this.list) if (job.label === label) this.cancel(job.id);
    const id = ++this.started;
    const entry = { job: { id, label, stage: '', share: 0 } as Job, pool: browserPool(1, 'job') };
    const startedAt = performance.now();
    this.running.set(id, entry);
    this.onChange();
    try {
      return await entry.pool.run(task, input, undefined, (news) => {
        if ('warning' in news) return onWarning(news.warning);
        const seconds = (performance.now() - startedAt) / 1000;
        const knowable = seconds > 1 && news.share > 0.02;
        const secondsLeft = knowable ? (seconds * (1 - news.share)) / news.share : undefined;
        entry.job = { id, label, ...news, secondsLeft };
        this.onChange();
      });
    } finally {
      entry.pool.close();
      this.running.delete(id);
      this.onChange();
    }
  }

  cancel(id: number): void {
    const cancelled = Object.assign(new Error('Cancelled'), { name: 'AbortError' });
    this.running.get(id)?.pool.close(cancelled);
  }

  cancelAll(): void {
    for (const id of this.running.keys()) this.cancel(id);
  }
}
