import { defineTask } from '../run/context.ts';
import { compareFeaturePairs, type FeaturePairs } from './batches.ts';
import type { TraitJob } from './trait-study.task.ts';

export default defineTask<TraitJob<readonly string[]>, FeaturePairs>(
  'trait-pairs',
  (job, context) => compareFeaturePairs(job.table, job.samples, job.features, job.options, context),
);
