// The whole study of one pair of features (Jäger's steps of model criticism).
import { UsageError } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { during, runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { randomBelow, randomStream } from '../statistics/random.ts';
import { logSumExp, sum } from '../statistics/summary.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { traitData, type TraitData } from './data.ts';
import { describeTraits, type Description } from './description.ts';
import {
  bayesFactors,
  fitModel,
  isUniversal,
  STREAMS,
  type BayesFactors,
  type Fitting,
} from './evidence.ts';
import { Forest } from './forest.ts';
import { looOverLanguages, looOverLineages, type Point } from './loo.ts';
import { modelName, MODELS, RATE_COUNTS, type Model } from './models.ts';
import { traitOptions, type TraitOptions, type TraitSettings } from './options.ts';
import { posteriorDraws, summarizePosterior, type Posterior } from './posterior.ts';
import { treeCount, type TreeSample } from './samples.ts';
import { predictiveChecks, priorRates, type Checks, type RateSource } from './simulate.ts';

/** Each `…Error` is a Monte Carlo standard error. */
export interface ModelResult extends Model {
  readonly logMarginalLikelihood: number;
  readonly logMarginalLikelihoodError: number;
  readonly elpdLineages: number;
  readonly elpdLineagesError: number;
  readonly elpdLanguages: number;
  readonly elpdLanguagesError: number;
  /** In the order of the study's lineages, and of their languages. */
  readonly pointwise: { readonly lineages: readonly Point[]; readonly languages: readonly Point[] };
  readonly checks: { readonly prior: Checks; readonly posterior: Checks };
  /** One for universal rates, and else one for each lineage. */
  readonly posteriors: readonly Posterior[];
}

export interface TraitStudy extends Omit<TraitData, 'lineages'>, BayesFactors {
  readonly settings: TraitSettings;
  readonly description: Description;
  readonly lineages: readonly {
    readonly name: string;
    readonly trees: number;
    readonly languages: readonly string[];
  }[];
  readonly models: readonly ModelResult[];
  /** For each model and each of its posteriors, sets of rates one after another. */
  readonly draws: readonly (readonly Float32Array[])[];
}

/** Data sets to simulate, as a share of the draws asked for. */
const SIMULATED = 0.5;

/** Fits the four models to two features of a table, checks them and compares them. */
export function studyTraits(
  table: Wordlist,
  samples: readonly TreeSample[],
  features: readonly [string, string],
  options: TraitOptions = {},
  context: RunContext = runContext(),
): TraitStudy {
  const settings = parseOptions(traitOptions, options);
  const data = traitData(table, samples, features, settings);
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(message);
    context.warn(message);
  };
  data.warnings.forEach(warn);
  const description = describeTraits(data.lineages);
  const fitting = {
    forest: new Forest(data.lineages),
    prior: data.prior,
    draws: settings.draws,
    seed: settings.seed,
  };
  const studied = MODELS.map((model, at) =>
    studyModel(
      fitting,
      model,
      data,
      description,
      during({ ...context, warn }, at / 4, (at + 1) / 4),
    ),
  );
  const models = studied.map(({ result }) => result);
  const evidence = models.map((each) => ({
    value: each.logMarginalLikelihood,
    error: each.logMarginalLikelihoodError,
  }));
  return {
    models,
    ...bayesFactors(evidence),
    ...data,
    warnings,
    settings,
    description,
    lineages: data.lineages.map((each) => ({
      name: each.name,
      trees: each.tips.length > 1 ? treeCount(each) : 0,
      languages: each.tips,
    })),
    draws: studied.map(({ draws }) => draws),
  };
}

/**
 * The log-likelihood of four rates (independent features) or eight, averaged over each lineage's
 * trees. The rates are in the order in which a study gives them.
 */
export function traitLogLikelihood(
  table: Wordlist,
  samples: readonly TreeSample[],
  features: readonly [string, string],
  rates: readonly number[],
  options: TraitOptions = {},
): number {
  if (![4, 8].includes(rates.length) || !rates.every((rate) => rate > 0 && rate < Infinity)) {
    throw new UsageError('Give four or eight rates, all above 0.');
  }
  const { lineages } = traitData(table, samples, features, parseOptions(traitOptions, options));
  const forest = new Forest(lineages);
  forest.setRates(rates.length === 8 ? 'dependent' : 'independent', rates);
  return sum(
    lineages.map((each, at) => logSumExp(forest.logLikelihoods(at)) - Math.log(treeCount(each))),
  );
}

function studyModel(
  fitting: Fitting,
  model: Model,
  data: TraitData,
  { variances }: Description,
  context: RunContext,
): { result: ModelResult; draws: Float32Array[] } {
  const { forest, prior, seed } = fitting;
  const stage = (from: number, to: number, name: string) => (share: number) =>
    context.progress(from + share * (to - from), `${modelName(model)}: ${name}`);
  stage(0, 0.4, 'fitting')(0);
  const fitted = fitModel(fitting, model, stage(0, 0.4, 'fitting'));
  if (!fitted.fits.every(({ isPrecise }) => isPrecise)) {
    context.warn(
      `${modelName(model)}: the posterior was hard to sample, so its Monte Carlo errors may be too small. Try other seeds.`,
    );
  }
  const lineages = looOverLineages(fitted, seed);
  const languages = looOverLanguages(
    fitted,
    fitting.draws,
    seed,
    stage(0.5, 0.85, 'cross-validation'),
  );

  stage(0.85, 1, 'predictive checks')(0);
  const drawsOf = memoize(posteriorDraws);
  const summaryOf = memoize((own: Float32Array) =>
    summarizePosterior(forest, data.features, model.features, own),
  );
  const draws = fitted.fits.map(drawsOf);
  const [before, after] = [STREAMS.prior, STREAMS.posterior].map((stream) =>
    randomStream(seed, MODELS.indexOf(model), stream),
  );
  const fittedRates: RateSource = (lineage) => {
    if (lineage >= draws.length) return;
    forest.setRates(
      model.features,
      draws[lineage],
      randomBelow(after, draws[lineage].length / RATE_COUNTS[model.features]),
    );
  };
  const dataSets = Math.ceil(fitting.draws * SIMULATED);
  const result = {
    ...model,
    logMarginalLikelihood: fitted.logMarginalLikelihood.value,
    logMarginalLikelihoodError: fitted.logMarginalLikelihood.error,
    elpdLineages: lineages.value,
    elpdLineagesError: lineages.error,
    elpdLanguages: languages.value,
    elpdLanguagesError: languages.error,
    pointwise: { lineages: lineages.points, languages: languages.points },
    checks: {
      prior: predictiveChecks(
        forest,
        priorRates(forest, model, prior, before),
        variances,
        dataSets,
        before,
      ),
      posterior: predictiveChecks(forest, fittedRates, variances, dataSets, after),
    },
    posteriors: draws.map((own, at) => ({
      ...(!isUniversal(model) && { lineage: forest.lineages[at].name }),
      ...summaryOf(own),
    })),
  };
  return { result, draws };
}
