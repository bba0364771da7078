import { defineTask } from '../run/context.ts';
import { varyPriorScale, type PriorScale } from './batches.ts';
import type { TraitJob } from './trait-study.task.ts';

export default defineTask<TraitJob, PriorScale[]>('trait-scales', (job, context) =>
  varyPriorScale(job.table, job.samples, job.features, job.options, context),
);
