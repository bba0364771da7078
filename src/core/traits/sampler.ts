// Adaptive importance sampling of rates and trees.
import { effectiveDraws, relativeWeights } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import type { Forest } from './forest.ts';
import { RATE_COUNTS, type Model, type Prior } from './models.ts';
import { movedTo, priorProposal, samplerOf, type Proposal } from './proposal.ts';
import { resampled } from './resample.ts';
import { estimate, evenChoice, tunedChoices, type TreeChoice } from './tree-choice.ts';

export interface Problem {
  readonly forest: Forest;
  readonly features: Model['features'];
  readonly prior: Prior;
  readonly lineages: readonly number[];
  /** The effective number of draws to aim for. */
  readonly draws: number;
}

/** Where rates and trees are drawn from. */
export interface Sampler {
  readonly proposal: Proposal;
  readonly choices: readonly TreeChoice[];
}

/** Independent draws from a sampler. */
export interface Sample {
  /** Log rates in units of the prior, and the rates themselves, draw after draw. */
  readonly points: Float64Array;
  readonly rates: Float64Array;
  /** Of prior × likelihood / proposal. */
  readonly logWeights: Float64Array;
  /** For each draw, one for each lineage. */
  readonly logLikelihoods: Float64Array;
  readonly trees: Int32Array;
}

const ROUND = 400;
const MOST_ROUNDS = 30;
/** Weights are flattened until so many draws count, so that the proposal moves in safe steps. */
const FEWEST_EFFECTIVE = 60;
/** With this share of effective draws, a sampler is left as it is. */
export const GOOD = 0.35;
/** A draw this far from the median gets no weight, as it might overflow. The prior has no mass there. */
const LARGEST_LOG_RATE = 40;

/** Moves the proposal from the prior to the posterior, round by round. */
export function adapt(
  problem: Problem,
  random: Random,
  start?: Sampler,
): { sampler: Sampler; efficiency: number } {
  const { forest, features, lineages } = problem;
  let sampler = start ?? {
    proposal: priorProposal(RATE_COUNTS[features]),
    choices: lineages.map((lineage) => evenChoice(forest, lineage)),
  };
  for (let round = 0, settled = 0; ; round++) {
    const size = ROUND * (settled + 1);
    const sample = draw(problem, sampler, size, random);
    const efficiency = effectiveDraws(relativeWeights(sample.logWeights)) / size;
    if (efficiency > GOOD) return { sampler, efficiency };
    if (efficiency * size >= FEWEST_EFFECTIVE) settled++;
    // Trying every tree costs as much as a round, so it is done seldom until the rates are near.
    sampler = improved(
      problem,
      sampler,
      sample,
      settled > 0 ? 4 * settled : Number(round % 3 === 0),
      random,
    );
    if (settled === 3 || round === MOST_ROUNDS) return { sampler, efficiency };
  }
}

/** Fits the proposal to the draws, and the choice of trees to `trials` of them. */
export function improved(
  { forest, features, lineages }: Problem,
  sampler: Sampler,
  { points, rates, logWeights }: Pick<Sample, 'points' | 'rates' | 'logWeights'>,
  trials: number,
  random: Random,
): Sampler {
  const fewest = Math.max(FEWEST_EFFECTIVE, logWeights.length / 20);
  let weights = relativeWeights(logWeights);
  for (let power = 0.7; effectiveDraws(weights) < fewest && power > 1e-9; power *= 0.7) {
    weights = relativeWeights(logWeights.map((log) => log * power));
  }
  const typical = resampled(weights, trials, random);
  const setRates = (trial: number): void => forest.setRates(features, rates, typical[trial]);
  return {
    proposal: movedTo(sampler.proposal, points, weights, random),
    choices: trials > 0 ? tunedChoices(forest, lineages, trials, setRates) : sampler.choices,
  };
}

export function draw(
  { forest, features, prior }: Problem,
  { proposal, choices }: Sampler,
  count: number,
  random: Random,
): Sample {
  const size = RATE_COUNTS[features];
  const propose = samplerOf(proposal, random);
  const points = new Float64Array(count * size);
  const rates = new Float64Array(count * size);
  const logWeights = new Float64Array(count);
  const logLikelihoods = new Float64Array(count * choices.length);
  const trees = new Int32Array(logLikelihoods.length);
  for (let at = 0; at < count; at++) {
    let log = propose(points, at * size);
    for (let rate = at * size; rate < (at + 1) * size; rate++) {
      const logRate = prior.spread * points[rate];
      if (Math.abs(logRate) > LARGEST_LOG_RATE) log = -Infinity;
      rates[rate] = prior.median * Math.exp(log === -Infinity ? 0 : logRate);
    }
    forest.setRates(features, rates, at);
    for (let member = 0, place = at * choices.length; member < choices.length; member++, place++) {
      log += logLikelihoods[place] = estimate(forest, choices[member], random, trees, place);
    }
    // Rates that differ by many orders of magnitude can round a likelihood to below 0.
    logWeights[at] = Number.isNaN(log) ? -Infinity : log;
  }
  return { points, rates, logWeights, logLikelihoods, trees };
}
