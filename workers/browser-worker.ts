import { expose } from 'comlink';
import { browserPool, type WorkerRole } from './browser-pool.ts';
import { projectService } from './project/service.ts';
import { taskRunner } from './tasks.ts';

/** Each worker holds its own copy of the data, so more of them would cost memory for little gain. */
const MOST_THREADS = 8;

const threads = Math.min(MOST_THREADS, navigator.hardwareConcurrency);
const services: Record<WorkerRole, () => object> = {
  project: projectService,
  job: () => taskRunner(threads > 1 ? browserPool(threads, 'task') : undefined),
  task: () => taskRunner(),
};

expose(services[self.name as WorkerRole]());
