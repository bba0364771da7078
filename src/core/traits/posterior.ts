import { effectiveSampleSize, splitRHat } from '../statistics/mcmc.ts';
import { quantile, sorted, sum, variance, type Interval } from '../statistics/summary.ts';
import { CHAINS, thinned, type Fit } from './fit.ts';
import type { Forest } from './forest.ts';
import {
  RATE_COUNTS,
  rateNames,
  stateName,
  STATES,
  type FeaturePair,
  type Model,
} from './models.ts';

/** A rate, or a state's share of the stationary distribution. All is worked out on the log scale. */
export interface Quantity {
  readonly name: string;
  readonly median: number;
  /** The Monte Carlo error of the median, as for a log-normal posterior. */
  readonly error: number;
  /** The central 95%. */
  readonly interval: Interval;
  readonly ess: number;
  readonly rHat: number;
}

export interface Posterior {
  /** Absent for universal rates. */
  readonly lineage?: string;
  readonly rates: readonly Quantity[];
  readonly stationary: readonly Quantity[];
  /** Of the stationary distribution: above 1, the two first values go together, and the two second. */
  readonly oddsRatio: Quantity;
}

/** The error of a normal sample's median, over that of its mean. */
const MEDIAN_ERROR = Math.sqrt(Math.PI / 2);

/** Fewer draws would blur the ends of an interval. A lineage's own rates keep no more, being so many. */
const FEWEST_KEPT = 800;

/** Sets of rates from the posterior, one chain after another. */
export function posteriorDraws(fit: Fit): Float32Array {
  const { lineages, forest, draws: asked } = fit.problem;
  const wanted = Math.max(FEWEST_KEPT, lineages.length === forest.lineages.length ? asked : 0);
  const count = Math.min(fit.visits.length, wanted);
  const size = RATE_COUNTS[fit.problem.features];
  const visits = thinned(fit, CHAINS * Math.ceil(count / CHAINS));
  const draws = new Float32Array(visits.length * size);
  for (let at = 0; at < draws.length; at++)
    draws[at] = fit.rates[visits[Math.floor(at / size)] * size + (at % size)];
  return draws;
}

/** The draws of one rate, as logarithms. */
export function logsOf(
  draws: Float32Array,
  features: Model['features'],
  rate: number,
): Float64Array {
  const size = RATE_COUNTS[features];
  const logs = new Float64Array(draws.length / size);
  for (let draw = 0; draw < logs.length; draw++) logs[draw] = Math.log(draws[draw * size + rate]);
  return logs;
}

export function summarizePosterior(
  forest: Forest,
  pair: FeaturePair,
  features: Model['features'],
  draws: Float32Array,
): Posterior {
  const count = draws.length / RATE_COUNTS[features];
  const shares = STATES.map(() => new Float64Array(count));
  for (let draw = 0; draw < count; draw++) {
    forest.setRates(features, draws, draw);
    for (let state = 0; state < 4; state++)
      shares[state][draw] = Math.log(forest.stationary[state]);
  }
  return {
    rates: rateNames(pair, features).map((name, rate) =>
      quantityOf(name, logsOf(draws, features, rate)),
    ),
    stationary: shares.map((logs, state) => quantityOf(stateName(pair, state), logs)),
    oddsRatio: quantityOf(
      'Long-run odds ratio',
      shares[0].map((log, draw) => log + shares[3][draw] - shares[1][draw] - shares[2][draw]),
    ),
  };
}

function quantityOf(name: string, logs: Float64Array): Quantity {
  const length = logs.length / CHAINS;
  const chains = Array.from({ length: CHAINS }, (_, chain) =>
    logs.subarray(chain * length, (chain + 1) * length),
  );
  const ascending = sorted(logs);
  const [low, median, high] = [0.025, 0.5, 0.975].map((share) =>
    Math.exp(quantile(ascending, share)),
  );
  const ess = sum(chains.map((chain) => effectiveSampleSize(chain) || 1));
  const error = median * MEDIAN_ERROR * Math.sqrt(variance(logs) / ess);
  return { name, median, error, interval: [low, high], ess, rHat: splitRHat(chains) };
}
