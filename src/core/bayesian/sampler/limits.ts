import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Analysis } from '../model/analysis.ts';

const MODELS: Readonly<Record<string, string>> = {
  bsvs: 'model = bsvs',
  pseudoDollo: 'model = pseudodollocovarion',
  custom: 'a custom model',
};
const TREE_PRIORS: Readonly<Record<string, string>> = {
  birthDeathSkyline: 'tree_prior = birthdeath_skyline',
  sampledAncestors: 'tree_prior = sampled_ancestors',
};

/** The options of an analysis that only BEAST can run, as a config writes them. */
export function needsBeast({ partitions, clocks, tree, geography, chain }: Analysis): string[] {
  const options = [
    ...partitions.map(({ model }) => MODELS[model]),
    partitions.some(({ blocks }) => blocks.some((each) => each.isReconstructed)) && 'reconstruct',
    clocks.some(({ kind }) => kind === 'randomLocal') && 'a clock of type = random',
    TREE_PRIORS[tree.prior.kind],
    geography && '[geography]',
    chain.pathSampling && 'path_sampling',
  ];
  return [...new Set(options.filter((option) => typeof option === 'string'))];
}

export function refuseUnsupported(analysis: Analysis): void {
  const options = needsBeast(analysis);
  if (options.length === 0) return;
  throw new DataError(
    `Only BEAST can run ${listed(options)}. Write the analysis for BEAST, or leave that out.`,
  );
}
