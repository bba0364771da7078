// Diagnostics of Markov chains, for BEAST's traces and for those that are sampled here.
import {
  hpdInterval,
  mean,
  quantile,
  sum,
  variance,
  type Draws,
  type Interval,
} from './summary.ts';

export interface ChainSummary {
  readonly mean: number;
  readonly median: number;
  readonly standardDeviation: number;
  /** The shortest interval with 95% of the draws. */
  readonly hpd: Interval;
  /** The chains' effective sample sizes, added up. NaN for a constant. */
  readonly ess: number;
  /** The Monte Carlo standard error of the mean. */
  readonly standardError: number;
  /** Split R-hat: above about 1.01, the chains or their halves disagree. NaN for a constant. */
  readonly rHat: number;
}

/** Tracer looks no further back. */
const LONGEST_LAG = 2000;

/** One quantity over one or more chains, each without its burn-in. */
export function summarizeChains(chains: readonly Draws[]): ChainSummary {
  const pooled = new Float64Array(sum(chains.map((chain) => chain.length)));
  let filled = 0;
  for (const chain of chains) {
    pooled.set(chain, filled);
    filled += chain.length;
  }
  pooled.sort();
  const isConstant = pooled[0] === pooled.at(-1);
  const varying = chains.map(effectiveSampleSize).filter((size) => !Number.isNaN(size));
  const ess = varying.length > 0 ? sum(varying) : NaN;
  const spread = isConstant ? 0 : variance(pooled);
  return {
    mean: isConstant ? pooled[0] : mean(pooled),
    median: quantile(pooled, 0.5),
    standardDeviation: Math.sqrt(spread),
    hpd: hpdInterval(pooled),
    ess,
    standardError: isConstant ? 0 : Math.sqrt((spread * (1 - 1 / filled)) / ess),
    rHat: isConstant ? NaN : splitRHat(chains),
  };
}

/**
 * As Tracer (Rambaut et al. 2018) computes it: autocovariances are added in pairs of lags for as
 * long as a pair is positive. NaN for a constant.
 */
export function effectiveSampleSize(chain: Draws): number {
  const { length } = chain;
  const centre = mean(chain);
  const centred = new Float64Array(chain);
  if (centred.every((value) => value === chain[0])) return NaN;
  for (let at = 0; at < length; at++) centred[at] -= centre;
  const atZero = autocovariance(centred, 0);
  let total = atZero;
  for (let lag = 2; lag < Math.min(length - 1, LONGEST_LAG); lag += 2) {
    const pair = autocovariance(centred, lag - 1) + autocovariance(centred, lag);
    if (!(pair > 0)) break;
    total += 2 * pair;
  }
  return (length * atZero) / total;
}

/** Gelman et al. (2013), section 11.4. Longer chains are cut to the last draws of the shortest's length. */
export function splitRHat(chains: readonly Draws[]): number {
  const half = Math.floor(Math.min(...chains.map((chain) => chain.length)) / 2);
  if (half < 2) return NaN;
  const halves = chains.flatMap((chain) => {
    const draws = new Float64Array(chain);
    return [draws.subarray(-2 * half, -half), draws.subarray(-half)];
  });
  const within = mean(halves.map(variance));
  return Math.sqrt((half - 1) / half + variance(halves.map(mean)) / within);
}

function autocovariance(centred: Float64Array, lag: number): number {
  let total = 0;
  for (let at = lag; at < centred.length; at++) total += centred[at] * centred[at - lag];
  return total / (centred.length - lag);
}
