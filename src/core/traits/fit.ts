// The posterior of one set of rates, given the lineages that share it.
import { bridgeSampling, type Estimate } from '../statistics/bridge.ts';
import { effectiveDraws, relativeWeights } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
import { resampled } from './resample.ts';
import { adapt, draw, GOOD, improved, type Problem, type Sample, type Sampler } from './sampler.ts';
import { estimate, tunedChoices } from './tree-choice.ts';

export interface Fit extends Sampler, Sample {
  readonly problem: Problem;
  readonly logMarginalLikelihood: Estimate;
  /** Where `CHAINS` Metropolis–Hastings chains went among the draws, one chain after another. */
  readonly visits: Int32Array;
  /** Whether the draws asked for were reached. */
  readonly isPrecise: boolean;
}

export const CHAINS = 4;

/** Shares of effective draws: too few to go on with a sampler, and too few to try at all. */
const [POOR, WORST] = [0.15, 0.02];
const RESTARTS = 2;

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

/**
 * The marginal likelihood of all lineages but one. Without a weighty lineage the posterior may
 * have a second mode, so the fit starts both where the old draws point and where the prior leads.
 */
export function fittedWithout(fit: Fit, member: number, draws: number, random: Random): Estimate {
  const { problem, choices, logLikelihoods } = fit;
  const others = { ...problem, lineages: problem.lineages.toSpliced(member, 1), draws };
  const logWeights = fit.logWeights.map((log, at) =>
    log === -Infinity ? log : log - logLikelihoods[at * choices.length + member],
  );
  const old = { ...fit, choices: choices.toSpliced(member, 1) };
  const near = improved(others, old, { ...fit, logWeights }, 0, random);
  const { sampler: fresh } = adapt(others, random);
  const proposal = [...fresh.proposal, ...near.proposal].map((part) => ({
    ...part,
    share: part.share / 2,
  }));
  const start = { proposal, choices: fresh.choices };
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
