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
import { fitRates, thinned, type Fit } from './fit.ts';
import { BELIEF, RECORD } from './forest.ts';
import { MODELS } from './models.ts';
import { choiceOf, placeOf, type TreeChoice } from './tree-choice.ts';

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

/** Neighbouring draws of a chain are alike, so errors are judged from this many batches. */
const BATCHES = 40;
/** Of the draws asked for, the shares for the languages and for a fit without one point. */
const LANGUAGE_DRAWS = 0.5;
const REFIT_DRAWS = 0.4;

export function looOverLineages(
  { model, fits, logMarginalLikelihood }: ModelFit,
  seed: number,
): CrossValidation {
  if (model.rates === 'lineage') {
    // Lineages that share no rates tell nothing of one another.
    return {
      ...logMarginalLikelihood,
      points: fits.map((fit) => ({ ...fit.logMarginalLikelihood, exact: true })),
    };
  }
  const [fit] = fits;
  const { problem, proposal, choices, logLikelihoods } = fit;
  const weights = relativeWeights(fit.logWeights);
  const tally = new Tally(fit);
  const logs = new Float64Array(weights.length);
  for (const lineage of problem.lineages) {
    for (let draw = 0; draw < logs.length; draw++)
      logs[draw] = logLikelihoods[draw * choices.length + lineage];
    tally.add(psisLooOfLogs(logs, weights), () =>
      fitRates(
        {
          ...problem,
          lineages: problem.lineages.toSpliced(lineage, 1),
          draws: problem.draws * REFIT_DRAWS,
        },
        randomStream(seed, MODELS.indexOf(model), STREAMS.lineages, lineage),
        { proposal, choices: choices.toSpliced(lineage, 1) },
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
  const count = BATCHES * Math.ceil((draws * LANGUAGE_DRAWS) / BATCHES);
  const parts = fits.map((fit): CrossValidation => {
    const { forest, lineages } = fit.problem;
    if (lineages.length === 1 && forest.lineages[lineages[0]].tips.length === 1) {
      return {
        ...fit.logMarginalLikelihood,
        points: [{ ...fit.logMarginalLikelihood, exact: true }],
      };
    }
    const visits = thinned(fit, count);
    const tally = new Tally(fit);
    for (const [member, lineage] of lineages.entries()) {
      progress(lineage / forest.lineages.length);
      const stream = (...unit: number[]): Random =>
        randomStream(seed, MODELS.indexOf(model), ...unit);
      const { chances, weights } = predictTips(
        fit,
        member,
        visits,
        stream(STREAMS.languages, lineage),
      );
      for (const tip of forest.lineages[lineage].tips.keys()) {
        const problem = { ...fit.problem, draws: draws * REFIT_DRAWS };
        const refit = (): Fit =>
          fitRates(problem, stream(STREAMS.refit, lineage, tip), {
            ...fit,
            choices: fit.choices.with(member, widened(fit.choices[member])),
          });
        tally.add(psisLoo(chances.subarray(tip * count, (tip + 1) * count), weights), () =>
          forest.without(lineage, tip, refit),
        );
      }
    }
    return tally.total();
  });
  return { ...added(parts), points: parts.flatMap(({ points }) => points) };
}

/** A tree that is unlikely given all languages may be likely without one. */
function widened({ lineage, chances, count }: TreeChoice): TreeChoice {
  return choiceOf(
    lineage,
    chances.map((chance) => chance + 0.25 / chances.length),
    count,
  );
}

/**
 * For each tip and draw, the chance of the tip's state given the other tips. Trees are drawn
 * afresh, and the weights make up for the change from those that the fit drew.
 */
function predictTips(
  fit: Fit,
  member: number,
  visits: Int32Array,
  random: Random,
): { chances: Float64Array; weights: Float64Array } {
  const { forest, features } = fit.problem;
  const { lineage, cumulative, corrections, count } = widened(fit.choices[member]);
  const { states } = forest.lineages[lineage];
  const { records } = forest;
  const ratios = new Float64Array(states.length * visits.length);
  const weights = new Float64Array(visits.length);
  for (let at = 0; at < visits.length; at++) {
    forest.setRates(features, fit.rates, visits[at]);
    const before = fit.logLikelihoods[visits[at] * fit.choices.length + member];
    const offset = random();
    for (let step = 0; step < count; step++) {
      const tree = placeOf(cumulative, (step + offset) / count);
      const weight = Math.exp(forest.logLikelihood(lineage, tree) + corrections[tree] - before);
      weights[at] += weight;
      forest.condition(lineage, tree);
      for (
        let tip = 0, belief = (states.length - 1) * RECORD + BELIEF;
        tip < states.length;
        tip++, belief += RECORD
      ) {
        ratios[tip * visits.length + at] += weight / records[belief + states[tip]];
      }
    }
  }
  for (let start = 0; start < ratios.length; start += visits.length) {
    for (let at = 0; at < visits.length; at++)
      ratios[start + at] = weights[at] / ratios[start + at] || 1;
  }
  return { chances: ratios, weights };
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

  add({ elpd, paretoK, influence }: LeftOut, refit: () => Fit): void {
    if (!(paretoK <= HIGH_PARETO_K)) {
      const without = refit().logMarginalLikelihood;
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
