import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { TraitOptions } from './options.ts';
import type { TreeSample } from './samples.ts';
import { studyTraits, type TraitStudy } from './study.ts';

export interface TraitJob<Features = readonly [string, string]> {
  readonly table: Wordlist;
  readonly samples: readonly TreeSample[];
  readonly features: Features;
  readonly options: TraitOptions;
}

export default defineTask<TraitJob, TraitStudy>('trait-study', (job, context) =>
  studyTraits(job.table, job.samples, job.features, job.options, context),
);
