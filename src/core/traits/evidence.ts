// Fits whole models, and gives their marginal likelihoods.
import type { Estimate } from '../statistics/bridge.ts';
import { randomStream } from '../statistics/random.ts';
import { logSumExp, sum } from '../statistics/summary.ts';
import { fitRates, type Fit } from './fit.ts';
import type { Forest } from './forest.ts';
import { MODELS, type Model, type Prior } from './models.ts';

export interface Fitting {
  readonly forest: Forest;
  readonly prior: Prior;
  readonly draws: number;
  readonly seed: number;
}

export interface ModelFit {
  readonly model: Model;
  /** One for universal rates, and else one for each lineage. Isolates in one state share theirs. */
  readonly fits: readonly Fit[];
  readonly logMarginalLikelihood: Estimate;
}

/** The random streams of a model. */
export const STREAMS = {
  fit: 0,
  lineages: 1,
  languages: 2,
  refit: 3,
  prior: 4,
  posterior: 5,
  resampling: 6,
} as const;

/** A lineage's own rates are near the prior, so they need fewer draws. */
const SHARE_OF_DRAWS = 0.7;

export function fitModel(
  { forest, prior, draws, seed }: Fitting,
  model: Model,
  progress: (share: number) => void = () => {},
): ModelFit {
  const fit = (lineages: number[], wanted: number): Fit =>
    fitRates(
      { forest, features: model.features, prior, lineages, draws: wanted },
      randomStream(seed, MODELS.indexOf(model), STREAMS.fit, lineages[0]),
    );
  if (model.rates === 'universal') {
    const all = fit([...forest.lineages.keys()], draws);
    return { model, fits: [all], logMarginalLikelihood: all.logMarginalLikelihood };
  }
  const isolates: Fit[] = [];
  const fits = forest.lineages.map(({ states }, lineage) => {
    progress(lineage / forest.lineages.length);
    if (states.length > 1) return fit([lineage], draws * SHARE_OF_DRAWS);
    // The prior treats the four states alike.
    const exact = { value: Math.log(1 / 4), error: 0 };
    return (isolates[states[0]] ??= {
      ...fit([lineage], draws * SHARE_OF_DRAWS),
      logMarginalLikelihood: exact,
    });
  });
  return {
    model,
    fits,
    logMarginalLikelihood: added(fits.map((each) => each.logMarginalLikelihood)),
  };
}

/** The sum of independent estimates. */
export function added(estimates: readonly Estimate[]): Estimate {
  return {
    value: sum(estimates.map(({ value }) => value)),
    error: Math.sqrt(sum(estimates.map(({ error }) => error * error))),
  };
}

export function difference(one: Estimate, other: Estimate): Estimate {
  return { value: one.value - other.value, error: Math.hypot(one.error, other.error) };
}

/** Log Bayes factors, each over both answers to the other question. */
export interface BayesFactors {
  /** For dependent against independent features. */
  readonly dependence: Estimate;
  /** For universal against lineage-specific rates. */
  readonly universality: Estimate;
}

/** From marginal likelihoods in the order of `MODELS`, all four being equally likely beforehand. */
export function bayesFactors(evidence: readonly Estimate[]): BayesFactors {
  const together = (holds: (model: Model) => boolean): Estimate => {
    const members = evidence.filter((_, at) => holds(MODELS[at]));
    const value = logSumExp(members.map((each) => each.value));
    return {
      value,
      error: Math.hypot(...members.map((each) => each.error * Math.exp(each.value - value))),
    };
  };
  const factor = (holds: (model: Model) => boolean): Estimate =>
    difference(
      together(holds),
      together((model) => !holds(model)),
    );
  return {
    dependence: factor(({ features }) => features === 'dependent'),
    universality: factor(isUniversal),
  };
}

export const isUniversal = ({ rates }: Model): boolean => rates === 'universal';
