import gammaincinv from '@stdlib/math-base-special-gammaincinv';
import gammaln from '@stdlib/math-base-special-gammaln';
import { logKernel, type Distribution } from '../model/distribution.ts';

const LOG_ROOT_TAU = Math.log(2 * Math.PI) / 2;

/** The logarithm of the density. That of a uniform without bounds is 0. */
export function logDensityOf(distribution: Distribution): (value: number) => number {
  const constant = logConstant(distribution);
  return (value) => constant + logKernel(distribution, value);
}

function logConstant(distribution: Distribution): number {
  switch (distribution.kind) {
    case 'uniform': {
      const width = distribution.upper - distribution.lower;
      return width < Infinity ? -Math.log(width) : 0;
    }
    case 'normal':
      return -LOG_ROOT_TAU - Math.log(distribution.spread);
    case 'logNormal':
      return -LOG_ROOT_TAU - Math.log(distribution.spreadOfLog);
    case 'exponential':
      return -Math.log(distribution.mean);
    case 'gamma':
      return -gammaln(distribution.shape) - distribution.shape * Math.log(distribution.scale);
    case 'inverseGamma':
      return -gammaln(distribution.shape) + distribution.shape * Math.log(distribution.scale);
    case 'beta': {
      const { alpha, beta } = distribution;
      return gammaln(alpha + beta) - gammaln(alpha) - gammaln(beta);
    }
  }
}

export function logFactorial(count: number): number {
  return gammaln(count + 1);
}

/** Of rates that are each from the gamma distribution of mean 1. */
export function logUnitGamma(rates: Iterable<number>, shape: number): number {
  const constant = shape * Math.log(shape) - gammaln(shape);
  let total = 0;
  for (const rate of rates) total += constant + (shape - 1) * Math.log(rate) - shape * rate;
  return total;
}

/** The medians of equally likely parts of the gamma distribution of mean 1. */
export function gammaMedians(count: number, shape: number): Float64Array {
  return new Float64Array(count).map((_, at) => gammaincinv((at + 0.5) / count, shape) / shape);
}

/** The same for the standard normal, half of whose square has a gamma distribution. */
export function normalMedians(count: number): Float64Array {
  return new Float64Array(count).map((_, at) => {
    const within = (2 * at + 1) / count - 1;
    return Math.sign(within) * Math.sqrt(2 * gammaincinv(Math.abs(within), 0.5));
  });
}
