// Pareto-smoothed importance sampling (Vehtari, Gelman and Gabry 2017), as R's loo does it.
import { quickselect } from 'd3';
import { largest, logSumExp, sum, type Draws } from './summary.ts';

/** Above this Pareto k, an importance-sampling estimate is not to be trusted. */
export const HIGH_PARETO_K = 0.7;

export interface LeftOut {
  /** The log density of the observation, given all the others. */
  readonly elpd: number;
  readonly paretoK: number;
  /** What each draw adds to the error of `elpd`: their squares sum to its Monte Carlo variance. */
  readonly influence: Float64Array;
}

const SHORTEST_TAIL = 5;
/** So many factors can be multiplied before a logarithm is taken. */
const FACTORS = 8;

/**
 * Leave-one-out for one observation, from its likelihood under each draw. Draws from the posterior
 * itself need no `weights`.
 */
export function psisLoo(likelihoods: Draws, weights?: Draws): LeftOut {
  const { length } = likelihoods;
  const ratios = new Float64Array(length);
  for (let draw = 0; draw < length; draw++) {
    const weight = weights ? weights[draw] : 1;
    ratios[draw] = weight > 0 ? weight / likelihoods[draw] : 0;
  }
  const paretoK = paretoSmooth(ratios);
  const total = sum(ratios);
  let density = 0;
  for (let draw = 0; draw < length; draw++) density += ratios[draw] * likelihoods[draw];
  for (let draw = 0; draw < length; draw++) ratios[draw] *= likelihoods[draw] / density - 1 / total;
  return { elpd: Math.log(density / total), paretoK, influence: ratios };
}

/** The same from log-likelihoods, of any size. */
export function psisLooOfLogs(logLikelihoods: Draws, weights?: Draws): LeftOut {
  const most = largest(logLikelihoods);
  const point = psisLoo(relativeWeights(logLikelihoods), weights);
  return { ...point, elpd: point.elpd + most };
}

/** Numbers from their logarithms, scaled so that the largest is 1. */
export function relativeWeights(logs: Draws): Float64Array {
  const most = largest(logs);
  const weights = new Float64Array(logs.length);
  for (let at = 0; at < logs.length; at++) weights[at] = Math.exp(logs[at] - most);
  return weights;
}

/** Kish's effective number of weighted draws. */
export function effectiveDraws(weights: Draws): number {
  let squares = 0;
  for (let at = 0; at < weights.length; at++) squares += weights[at] * weights[at];
  return sum(weights) ** 2 / squares;
}

/**
 * Replaces the largest weights by quantiles of a generalized Pareto distribution that is fitted to
 * them, and gives its shape k. That is Infinity where nothing could be fitted.
 */
export function paretoSmooth(weights: Float64Array): number {
  const { length } = weights;
  const size = Math.ceil(Math.min(0.2 * length, 3 * Math.sqrt(length)));
  if (size < SHORTEST_TAIL) return Infinity;
  const parted = weights.slice();
  quickselect(parted, length - size - 1);
  const cutoff = parted[length - size - 1];
  const tail = parted.subarray(length - size).sort();
  const most = tail[size - 1];
  const { k, sigma } = fitPareto(tail.map((weight) => (weight - cutoff) / most));
  if (!Number.isFinite(k)) return Infinity;
  const draws: number[] = [];
  for (let draw = 0; draw < length; draw++) if (weights[draw] >= cutoff) draws.push(draw);
  draws.sort((one, other) => weights[other] - weights[one]);
  for (const [rank, draw] of draws.slice(0, size).entries()) {
    const excess = (sigma * Math.expm1(-k * Math.log((rank + 0.5) / size))) / k;
    weights[draw] = Math.min(most, cutoff + excess * most);
  }
  return k;
}

/** Zhang and Stephens (2009) on sorted values, with loo's weak pull of k towards 0.5. */
function fitPareto(excesses: Float64Array): { k: number; sigma: number } {
  const { length } = excesses;
  const quartile = excesses[Math.floor(length / 4 + 0.5) - 1];
  const grid = new Float64Array(30 + Math.floor(Math.sqrt(length)));
  const profile = grid.slice();
  for (let at = 0; at < grid.length; at++) {
    grid[at] = 1 / excesses[length - 1] + (1 - Math.sqrt(grid.length / (at + 0.5))) / 3 / quartile;
    const shape = shapeAt(grid[at], excesses);
    profile[at] = length * (Math.log(-grid[at] / shape) - shape - 1);
  }
  const total = logSumExp(profile);
  const theta = sum(grid.map((each, at) => each * Math.exp(profile[at] - total)));
  const k = shapeAt(theta, excesses);
  return { k: (k * length + 5) / (length + 10), sigma: -k / theta };
}

/** The mean of log(1 − theta x). */
function shapeAt(theta: number, excesses: Float64Array): number {
  let logs = 0;
  for (let start = 0; start < excesses.length; start += FACTORS) {
    let product = 1;
    const end = Math.min(start + FACTORS, excesses.length);
    for (let at = start; at < end; at++) product *= 1 - theta * excesses[at];
    logs += Math.log(product);
  }
  return logs / excesses.length;
}
