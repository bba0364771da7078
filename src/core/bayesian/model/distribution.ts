/** A density, shifted up by `offset`. Only a uniform with no upper bound is improper. */
export type Distribution = { readonly offset?: number } & (
  | { readonly kind: 'uniform'; readonly lower: number; readonly upper: number }
  | { readonly kind: 'normal'; readonly mean: number; readonly spread: number }
  | { readonly kind: 'logNormal'; readonly meanOfLog: number; readonly spreadOfLog: number }
  | { readonly kind: 'exponential'; readonly mean: number }
  | { readonly kind: 'gamma' | 'inverseGamma'; readonly shape: number; readonly scale: number }
  | { readonly kind: 'beta'; readonly alpha: number; readonly beta: number }
);

export type Interval = readonly [lower: number, upper: number];

/** The share left out at each end of a plausible range, and its standard normal quantile. */
const TAIL = 0.0005;
const TAIL_SCORE = 3.2905;

/** Where the density is not 0. */
export function supportOf(distribution: Distribution): Interval {
  const { offset = 0, kind } = distribution;
  if (kind === 'uniform') return [offset + distribution.lower, offset + distribution.upper];
  return [kind === 'normal' ? -Infinity : offset, kind === 'beta' ? offset + 1 : Infinity];
}

/** The central 99.9% of the kinds that can be calibrations. Of the others, the support. */
export function plausibleRange(distribution: Distribution): Interval {
  const { offset = 0 } = distribution;
  const ends = (at: (sign: number) => number): Interval => [offset + at(-1), offset + at(1)];
  switch (distribution.kind) {
    case 'normal':
      return ends((sign) => distribution.mean + sign * TAIL_SCORE * distribution.spread);
    case 'logNormal':
      return ends((sign) =>
        Math.exp(distribution.meanOfLog + sign * TAIL_SCORE * distribution.spreadOfLog),
      );
    case 'exponential':
      return ends((sign) => -distribution.mean * Math.log(sign < 0 ? 1 - TAIL : TAIL));
    default:
      return supportOf(distribution);
  }
}

/** A typical value. Above a bare lower bound, it is a little more than that bound. */
export function centreOf(distribution: Distribution): number {
  const { offset = 0 } = distribution;
  switch (distribution.kind) {
    case 'uniform': {
      const [lower, upper] = supportOf(distribution);
      return upper === Infinity ? lower * 1.1 || 1 : (lower + upper) / 2;
    }
    case 'normal':
    case 'exponential':
      return offset + distribution.mean;
    case 'logNormal':
      return offset + Math.exp(distribution.meanOfLog);
    case 'gamma':
      return offset + distribution.shape * distribution.scale;
    case 'inverseGamma':
      return offset + distribution.scale / (distribution.shape + 1);
    case 'beta':
      return offset + distribution.alpha / (distribution.alpha + distribution.beta);
  }
}

/** The logarithm of the density, but for a constant. */
export function logKernel(distribution: Distribution, value: number): number {
  const [lower, upper] = supportOf(distribution);
  const x = value - (distribution.offset ?? 0);
  if (distribution.kind === 'uniform') return value < lower || value > upper ? -Infinity : 0;
  if (value <= lower || value >= upper) return -Infinity;
  switch (distribution.kind) {
    case 'normal':
      return -(((x - distribution.mean) / distribution.spread) ** 2) / 2;
    case 'logNormal':
      return (
        -(((Math.log(x) - distribution.meanOfLog) / distribution.spreadOfLog) ** 2) / 2 -
        Math.log(x)
      );
    case 'exponential':
      return -x / distribution.mean;
    case 'gamma':
      return (distribution.shape - 1) * Math.log(x) - x / distribution.scale;
    case 'inverseGamma':
      return -(distribution.shape + 1) * Math.log(x) - distribution.scale / x;
    case 'beta':
      return (distribution.alpha - 1) * Math.log(x) + (distribution.beta - 1) * Math.log(1 - x);
  }
}

/** As a config writes it, to six digits. */
export function distributionText(distribution: Distribution | number): string {
  if (typeof distribution === 'number') return String(Number(distribution.toPrecision(6)));
  const { kind, offset, ...parameters } = distribution;
  const [lower, upper] = supportOf(distribution);
  if (kind === 'uniform' && upper === Infinity) return `> ${distributionText(lower)}`;
  const shift = offset ? `${distributionText(offset)} + ` : '';
  return `${shift}${kind.toLowerCase()}(${Object.values(parameters).map(distributionText).join(', ')})`;
}
