// Leave-one-out cross-validation over lineages and over languages.
import type { Estimate } from '../statistics/bridge.ts';
import {
  HIGH_PARETO_K,
  psisLoo,
  psisLooOfLogs,
  relativeWeights,
  type LeftOut,
} from '../statistics/psis.ts';
import { randomStream, type Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
import { added, difference, STREAMS, type ModelFit } from './evidence.ts';
import { fittedWithout, refitted, type Fit } from './fit.ts';
import { MODELS } from './models.ts';
import { resampled } from './resample.ts';
import { choiceForTips, predictTips } from './tip-prediction.ts';

/** The log density of one lineage or language, given all the others. */
export interface Point extends Estimate {
  /** Absent where the model gives the value without importance sampling. */
  readonly paretoK?: number;
  /** Whether it is a ratio of marginal likelihoods, with no Pareto smoothing. */
  readonly exact: boolean;
}

export interface CrossValidation extends Estimate {
  readonly points: readonly Point[];
}

/** Errors are judged from this many batches of draws. */
const BATCHES = 40;
/** Of the draws asked for, the shares for the languages and for a fit without one point. */
const LANGUAGE_DRAWS = 0.5;
const REFIT_DRAWS = 0.4;

export function looOverLineages(
  { model, fits, logMarginalLikelihood }: ModelFit,
  seed: number,
): CrossValidation {
  if (model.rates === 'lineage' || fits[0].choices.length === 1) {
    // Lineages that share no rates tell nothing of one another.
    return {
      ...logMarginalLikelihood,
      points: fits.map((fit) => ({ ...fit.logMarginalLikelihood, exact: true })),
    };
  }
  const [fit] = fits;
  const { problem, choices, logLikelihoods } = fit;
  const weights = relativeWeights(fit.logWeights);
  const tally = new Tally(fit);
  const logs = new Float64Array(weights.length);
  for (const lineage of problem.lineages) {
    for (let draw = 0; draw < logs.length; draw++)
      logs[draw] = logLikelihoods[draw * choices.length + lineage];
    tally.add(psisLooOfLogs(logs, weights), () =>
      fittedWithout(
        fit,
        lineage,
        problem.draws * REFIT_DRAWS,
        randomStream(seed, MODELS.indexOf(model), STREAMS.lineages, lineage),
      ),
    );
  }
  return tally.total();
}

/** Each language is predicted from all others, its relatives included, over rates, trees and ancestors. */
export function looOverLanguages(
  { model, fits }: ModelFit,
  draws: number,
  seed: number,
  progress: (share: number) => void,
): CrossValidation {
  const stream = (...unit: number[]): Random => randomStream(seed, MODELS.indexOf(model), ...unit);
  const count = Math.ceil(draws * LANGUAGE_DRAWS);
  const parts = fits.map((fit): CrossValidation => {
    const { forest, lineages } = fit.problem;
    if (lineages.length === 1 && forest.lineages[lineages[0]].tips.length === 1) {
      return {
        ...fit.logMarginalLikelihood,
        points: [{ ...fit.logMarginalLikelihood, exact: true }],
      };
    }
    const drawn = resampled(
      relativeWeights(fit.logWeights),
      count,
      stream(STREAMS.resampling, lineages[0]),
    );
    const tally = new Tally(fit);
    for (const [member, lineage] of lineages.entries()) {
      progress(lineage / forest.lineages.length);
      const choice = choiceForTips(fit, member);
      const chances = predictTips(fit, member, choice, drawn, stream(STREAMS.languages, lineage));
      for (const tip of forest.lineages[lineage].tips.keys()) {
        const refit = (): Estimate =>
          refitted(fit, member, draws * REFIT_DRAWS, stream(STREAMS.refit, lineage, tip));
        tally.add(psisLoo(chances.subarray(tip * count, (tip + 1) * count)), () =>
          forest.without(lineage, tip, refit),
        );
      }
    }
    return tally.total();
  });
  return { ...added(parts), points: parts.flatMap(({ points }) => points) };
}

/** The points of one fit. They share its draws, so their errors are added draw by draw. */
class Tally {
  private readonly points: Point[] = [];
  private readonly batches = new Float64Array(BATCHES);
  private readonly refits: Estimate[] = [];
  private readonly fit: Fit;

  constructor(fit: Fit) {
    this.fit = fit;
  }

  add({ elpd, paretoK, influence }: LeftOut, refit: () => Estimate): void {
    if (!(paretoK <= HIGH_PARETO_K)) {
      const without = refit();
      this.refits.push(without);
      this.points.push({
        ...difference(this.fit.logMarginalLikelihood, without),
        paretoK,
        exact: true,
      });
      return;
    }
    let squares = 0;
    for (let batch = 0, draw = 0; batch < BATCHES; batch++) {
      let part = 0;
      for (const end = ((batch + 1) * influence.length) / BATCHES; draw < end; draw++)
        part += influence[draw];
      this.batches[batch] += part;
      squares += part * part;
    }
    this.points.push({ value: elpd, error: Math.sqrt(squares), paretoK, exact: false });
  }

  total(): CrossValidation {
    const shared = this.refits.length * this.fit.logMarginalLikelihood.error;
    return {
      value: sum(this.points.map(({ value }) => value)),
      error: Math.hypot(...this.batches, shared, added(this.refits).error),
      points: this.points,
    };
  }
}
