import { effectiveSampleSize } from './mcmc.ts';
import { logSumExp, mean, variance, type Draws } from './summary.ts';

/** A number with its Monte Carlo standard error. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

const MOST_ROUNDS = 200;
const SETTLED = 1e-7;
/** Keeps the exponential finite. */
const LARGEST_LOG = 700;

/**
 * The log marginal likelihood by Meng and Wong's (1996) optimal bridge, with the error of
 * Frühwirth-Schnatter (2004). Both arguments hold log(prior × likelihood / proposal density): at
 * the successive draws of a chain on the posterior, and at independent draws from the proposal.
 */
export function bridgeSampling(atPosterior: Draws, atProposal: Draws): Estimate {
  const start = logSumExp(atProposal) - Math.log(atProposal.length);
  const [posterior, proposal] = [atPosterior, atProposal].map((logs) =>
    new Float64Array(logs).map((log) => Math.exp(Math.min(LARGEST_LOG, log - start))),
  );
  // A chain's draws count for less than independent ones.
  const effective = effectiveSampleSize(atPosterior) || posterior.length;
  const share = effective / (effective + proposal.length);
  const above = new Float64Array(proposal.length);
  const below = new Float64Array(posterior.length);
  let ratio = 1;
  for (
    let round = 0, last = 0;
    round < MOST_ROUNDS && Math.abs(last / ratio - 1) > SETTLED;
    round++
  ) {
    const rest = (1 - share) * ratio;
    for (let at = 0; at < above.length; at++)
      above[at] = proposal[at] / (share * proposal[at] + rest);
    for (let at = 0; at < below.length; at++) below[at] = 1 / (share * posterior[at] + rest);
    last = ratio;
    ratio = mean(above) / mean(below);
  }
  const squaredError =
    variance(above) / mean(above) ** 2 / above.length +
    variance(below) / mean(below) ** 2 / (effectiveSampleSize(below) || below.length);
  return { value: start + Math.log(ratio), error: Math.sqrt(squaredError) };
}
