import { defineTask } from '../run/context.ts';
import type { Estimate } from '../statistics/bridge.ts';
import { fitModel, type Fitting } from './evidence.ts';
import { Forest, type Lineage } from './forest.ts';
import { MODELS } from './models.ts';

export type EvidenceJob = Omit<Fitting, 'forest'> & { readonly lineages: readonly Lineage[] };

/** The four log marginal likelihoods, and nothing else of a study. */
export default defineTask<EvidenceJob, Estimate[]>('trait-evidence', ({ lineages, ...job }) => {
  const fitting = { ...job, forest: new Forest(lineages) };
  return MODELS.map((model) => fitModel(fitting, model).logMarginalLikelihood);
});
