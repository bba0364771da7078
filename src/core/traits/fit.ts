// The posterior of one set of rates, given the lineages that share it.
import { bridgeSampling, type Estimate } from '../statistics/bridge.ts';
import { effectiveDraws, relativeWeights } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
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
interface Sample {
  /** Log rates in units of the prior, and the rates themselves, draw after draw. */
  readonly points: Float64Array;
  readonly rates: Float64Array;
  /** Of prior × likelihood / proposal. */
  readonly logWeights: Float64Array;
  /** For each draw, one for each lineage. */
  readonly logLikelihoods: Float64Array;
  readonly trees: Int32Array;
}

export interface Fit extends Sampler, Sample {
  readonly problem: Problem;
  readonly logMarginalLikelihood: Estimate;
  /** Where `CHAINS` Metropolis–Hastings chains went among the draws, one chain after another. */
  readonly visits: Int32Array;
  /** Whether the draws asked for were reached. */
  readonly isPrecise: boolean;
}

export const CHAINS = 4;

const ROUND = 400;
const MOST_ROUNDS = 30;
/** Weights are flattened until so many draws count, so that the proposal moves in safe steps. */
const FEWEST_EFFECTIVE = 60;
/** Shares of effective draws: enough to stop adapting, too few to go on, and too few to try. */
const [GOOD, POOR, WORST] = [0.35, 0.15, 0.02];
const RESTARTS = 2;
/** A draw this far from the median gets no weight, as it might overflow. The prior has no mass there. */
const LARGEST_LOG_RATE = 40;

export function fitRates(problem: Problem, random: Random, start?: Sampler): Fit {
  let { sampler, efficiency } = adapt(problem, random, start);
  let batches: Sample[] = [];
  let logWeights: Float64Array = new Float64Array();
  let effective = 0;
  for (
    let restarts = 0;
    effective < 0.8 * problem.draws && logWeights.length < problem.draws / WORST;
  ) {
    const wanted =
      (problem.draws - effective) / Math.max(batches.length > 0 ? POOR : GOOD, efficiency);
    batches.push(draw(problem, sampler, CHAINS * Math.ceil(wanted / CHAINS), random));
    logWeights = joined(batches, 'logWeights');
    effective = effectiveDraws(relativeWeights(logWeights));
    efficiency = effective / logWeights.length;
    if (efficiency >= POOR || restarts++ >= RESTARTS) continue;
    // The draws have found a region that the proposal neglects.
    sampler = improved(
      problem,
      sampler,
      { points: joined(batches, 'points'), rates: joined(batches, 'rates'), logWeights },
      12,
      random,
    );
    [batches, logWeights, effective] = [[], new Float64Array(), 0];
  }
  return {
    ...sampler,
    problem,
    logWeights,
    points: joined(batches, 'points'),
    rates: joined(batches, 'rates'),
    logLikelihoods: joined(batches, 'logLikelihoods'),
    trees: joined(batches, 'trees'),
    ...bridged(logWeights, random),
    isPrecise: effective >= problem.draws / 4,
  };
}

/**
 * The marginal likelihood once the data of one lineage have changed in the forest. The fit's draws
 * serve again if enough of them still count, and else the model is fitted anew.
 */
export function refitted(fit: Fit, member: number, draws: number, random: Random): Estimate {
  const { forest, features, lineages } = fit.problem;
  const typical = thinned(fit, 4);
  const [choice] = tunedChoices(forest, [lineages[member]], typical.length, (trial) =>
    forest.setRates(features, fit.rates, typical[trial]),
  );
  const picked = new Int32Array(1);
  const logWeights = fit.logWeights.map((log, at) => {
    if (log === -Infinity) return log;
    forest.setRates(features, fit.rates, at);
    const change =
      estimate(forest, choice, random, picked, 0) -
      fit.logLikelihoods[at * lineages.length + member];
    return Number.isNaN(change) ? -Infinity : log + change;
  });
  if (effectiveDraws(relativeWeights(logWeights)) >= draws / 2)
    return bridged(logWeights, random).logMarginalLikelihood;
  const start = { proposal: fit.proposal, choices: fit.choices.with(member, choice) };
  return fitRates({ ...fit.problem, draws }, random, start).logMarginalLikelihood;
}

/** The marginal likelihood of all lineages but one, by a new fit that starts where the old draws point. */
export function fittedWithout(fit: Fit, member: number, draws: number, random: Random): Estimate {
  const { problem, choices, logLikelihoods } = fit;
  const others = { ...problem, lineages: problem.lineages.toSpliced(member, 1), draws };
  const logWeights = fit.logWeights.map((log, at) =>
    log === -Infinity ? log : log - logLikelihoods[at * choices.length + member],
  );
  const start = improved(
    others,
    { ...fit, choices: choices.toSpliced(member, 1) },
    { ...fit, logWeights },
    0,
    random,
  );
  return fitRates(others, random, start).logMarginalLikelihood;
}

function bridged(
  logWeights: Float64Array,
  random: Random,
): Pick<Fit, 'visits' | 'logMarginalLikelihood'> {
  const visits = walk(logWeights, random);
  // The bridge needs proposals that its chains have not seen.
  const half = visits.length / 2;
  const atPosterior = new Float64Array(visits.subarray(0, half)).map((visit) => logWeights[visit]);
  return { visits, logMarginalLikelihood: bridgeSampling(atPosterior, logWeights.subarray(half)) };
}

/** So many of the chains' visits, at even steps. */
export function thinned({ visits }: Fit, count: number): Int32Array {
  return new Int32Array(count).map((_, at) => visits[Math.floor((at * visits.length) / count)]);
}

/** Moves the proposal from the prior to the posterior, round by round. */
function adapt(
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
function improved(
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

function draw(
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

/** Independence samplers, each on its own part of the draws. Each starts in the posterior, and needs no burn-in. */
function walk(logWeights: Float64Array, random: Random): Int32Array {
  const weights = relativeWeights(logWeights);
  const length = weights.length / CHAINS;
  const visits = new Int32Array(weights.length);
  for (let at = 0, current = 0; at < visits.length; at++) {
    if (at % length === 0)
      current = at + resampled(weights.subarray(at, at + length), 1, random)[0];
    if (random() * weights[current] < weights[at]) current = at;
    visits[at] = current;
  }
  return visits;
}

function joined<Field extends keyof Sample>(
  batches: readonly Sample[],
  field: Field,
): Sample[Field] {
  if (batches.length === 1) return batches[0][field];
  const all = new (field === 'trees' ? Int32Array : Float64Array)(
    sum(batches.map((batch) => batch[field].length)),
  );
  batches.reduce((start, batch) => (all.set(batch[field], start), start + batch[field].length), 0);
  return all as Sample[Field];
}
