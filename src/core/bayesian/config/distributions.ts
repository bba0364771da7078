// The notation for calibrations and priors.
import { DataError, type Place } from '../../errors.ts';
import type { Distribution } from '../model/distribution.ts';
import { suggestion } from './suggest.ts';

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const SHIFTED = new RegExp(String.raw`^(${NUMBER})\+(?!\d+$)(.+)$`);
const ARGUMENTS = new RegExp(`^(${NUMBER})(?:([,-])(${NUMBER}))?$`);
const BOUND = new RegExp(`^([<>])=?(${NUMBER})$`);
const NAMES = 'normal lognormal rlognormal uniform exponential gamma inversegamma beta'.split(' ');
/** A range is the central 95%. */
const RANGE_WIDTH = 2 * 1.96;

/** A bare number comes back as it is. */
export function parseDistribution(written: string, place?: Place): Distribution | number {
  const refuse = (reason: string): never => {
    throw new DataError(`"${written}" cannot be used. ${reason}`, place);
  };
  const text = written
    .toLowerCase()
    .replace(/[–—−]/g, '-')
    .replace(/(?<!\d)\s+|\s+(?![\s\d])/g, '');
  const [, shift, rest = text] = ARGUMENTS.test(text) ? [] : (SHIFTED.exec(text) ?? []);
  const distribution = unshifted(rest, refuse);
  if (shift === undefined) return distribution;
  return typeof distribution === 'number'
    ? Number(shift) + distribution
    : { ...distribution, offset: Number(shift) };
}

function unshifted(text: string, refuse: (reason: string) => never): Distribution | number {
  const [, side, bound] = BOUND.exec(text) ?? [];
  if (side === '>') return { kind: 'uniform', lower: Number(bound), upper: Infinity };
  const [, name, inner = side ? `0-${bound}` : text] = /^([a-z]+)\((.*)\)$/.exec(text) ?? [];
  const [, first, separator, second] = ARGUMENTS.exec(inner) ?? [];
  if (first === undefined) {
    return refuse('Write a range as 4.8 - 5.2, a bound as > 4.8, or such as lognormal(1.6, 0.2).');
  }
  const [a, b] = [Number(first), Number(second)];
  const kind = name ?? (side ? 'uniform' : 'normal');
  const positive = (value: number): number =>
    value > 0 && value < Infinity ? value : refuse(`${value} must be more than 0.`);
  if (!NAMES.includes(kind)) refuse(`There is no distribution ${kind}.${suggestion(kind, NAMES)}`);
  if (separator === undefined && name === undefined) return a;
  if ((separator === undefined) !== (kind === 'exponential')) {
    refuse(kind === 'exponential' ? 'It takes only its mean.' : `A ${kind} takes two numbers.`);
  }
  const isRange = separator === '-';
  if ((isRange || kind === 'uniform') && b <= a) refuse(`${b} must be more than ${a}.`);
  if (kind === 'exponential') return { kind, mean: positive(a) };
  if (kind === 'uniform') return { kind, lower: a, upper: b };
  if (kind === 'normal') {
    return isRange
      ? { kind, mean: (a + b) / 2, spread: (b - a) / RANGE_WIDTH }
      : { kind, mean: a, spread: positive(b) };
  }
  if (kind.endsWith('lognormal')) {
    const spreadOfLog = isRange ? Math.log(b / positive(a)) / RANGE_WIDTH : positive(b);
    if (isRange) return { kind: 'logNormal', meanOfLog: Math.log((a + b) / 2), spreadOfLog };
    // The first number of rlognormal is the mean itself.
    const meanOfLog = kind === 'lognormal' ? a : Math.log(positive(a)) - spreadOfLog ** 2 / 2;
    if (meanOfLog > 50) refuse('Its numbers are logarithms. For a mean in years, use rlognormal.');
    return { kind: 'logNormal', meanOfLog, spreadOfLog };
  }
  if (isRange) refuse(`A ${kind} takes two numbers with a comma between them.`);
  if (kind === 'beta') return { kind, alpha: positive(a), beta: positive(b) };
  return { kind: kind === 'gamma' ? kind : 'inverseGamma', shape: positive(a), scale: positive(b) };
}
