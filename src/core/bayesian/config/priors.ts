// Every prior has a proper default, and a key by which the section [priors] can replace it.
import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Parameter } from '../model/analysis.ts';
import { centreOf, supportOf, type Distribution } from '../model/distribution.ts';
import { parseDistribution } from './distributions.ts';
import type { Entry } from './ini.ts';
import { suggestion } from './suggest.ts';

export const PRIOR_TITLES: Readonly<Record<string, string>> = {
  birth_rate: 'Rate at which lineages multiply',
  turnover: 'Extinctions per split',
  sampled_share: 'Share of living languages in the data',
  fossil_share: 'Share of extinct languages in the data',
  population_size: 'Coalescent population size',
  root_age: 'Age of the root',
  clock_rate: 'Clock rate',
  clock_spread: 'Spread of the log branch rates',
  clock_shape: 'Shape of the branch rates’ gamma',
  rate_shape: 'Shape of the feature rates’ gamma',
  gamma_shape: 'Shape of the column rates’ gamma',
  covarion_alpha: 'Slow rate, as a share of the fast',
  covarion_switch: 'Rate of switching between slow and fast',
  bsvs_rates: 'Relative rates of change',
  dollo_origin: 'Length of the branch above the root',
  dollo_rates: 'Rates of gain and loss',
  geo_precision: 'Precision of the diffusion',
};

/** A prior as it is in force. A number is a fixed value. */
export interface PriorInUse {
  /** Its key in `[priors]`. */
  readonly key: string;
  readonly title: string;
  readonly value: Distribution | number;
  readonly isDefault: boolean;
  readonly lower: number;
  readonly upper: number;
}

export interface ParameterRequest {
  readonly key: string;
  /** The model or clock that it belongs to. */
  readonly owner?: string;
  readonly id: string;
  readonly start: number | readonly number[];
  readonly prior: Distribution;
  /** Hard limits, by default 0 and none. */
  readonly lower?: number;
  readonly upper?: number;
  /** Limits of the default prior alone. */
  readonly within?: readonly [number, number];
}

export interface Priors {
  readonly parameter: (request: ParameterRequest) => Parameter;
  /** To be called last. It refuses an entry that nothing has used. */
  readonly inUse: () => PriorInUse[];
}

export function fixed(id: string, ...start: number[]): Parameter {
  return { id, start, lower: 0, upper: Infinity };
}

/** 95% of it lies within a factor of 50 of the median. */
export function vague(median: number): Distribution {
  return { kind: 'logNormal', meanOfLog: Number(Math.log(median).toFixed(1)), spreadOfLog: 2 };
}

export function priorsOf(entries: readonly Entry[]): Priors {
  const unused = new Map(entries.map((entry) => [entry.key, entry]));
  const inUse = new Map<string, PriorInUse>();
  return {
    parameter({ key, owner, id, start, prior, within, ...limits }) {
      const own = owner === undefined ? key : `${key} ${owner}`;
      const named = (wanted: string) => (entry: Entry) =>
        entry.key.replace(/^\S+/, (word) => word.toLowerCase()) === wanted;
      const fitting = [own, key].flatMap((wanted) => entries.filter(named(wanted)));
      for (const each of fitting) unused.delete(each.key);
      const [entry] = fitting;
      const value = entry ? parseDistribution(entry.value, entry.place) : prior;
      const [least, most] = (!entry && within) || [limits.lower ?? 0, limits.upper ?? Infinity];
      const [from, to] = typeof value === 'number' ? [value, value] : supportOf(value);
      const [lower, upper] = [Math.max(from, least), Math.min(to, most)];
      const refuse = (reason: string): never => {
        throw new DataError(`${key} cannot be ${entry.value}. ${reason}`, entry.place);
      };
      if (typeof value === 'number' ? lower > upper || value <= 0 : lower >= upper) {
        refuse(most < Infinity ? `It lies between ${least} and ${most}.` : `It is above ${least}.`);
      }
      if (typeof value !== 'number' && value.kind === 'uniform' && upper === Infinity) {
        refuse('A prior needs an upper bound, or a density that falls off.');
      }
      const title = PRIOR_TITLES[key] ?? key;
      inUse.set(own, { key: own, title, value, isDefault: !entry, lower, upper });
      const starts = [start].flat();
      if (typeof value === 'number') return fixed(id, ...starts.map(() => value));
      const inner = [centreOf(value), (lower + upper) / 2, lower + 1];
      const centre = inner.find((each) => each > lower && each < upper) as number;
      const fits = (each: number): boolean => !entry && each >= lower && each <= upper;
      const moved = starts.map((each) => (fits(each) ? each : centre));
      return { id, start: moved, prior: value, lower, upper };
    },
    inUse() {
      for (const { key, place } of unused.values()) {
        const hint = suggestion(key, inUse.keys()) || ` It has ${listed([...inUse.keys()], 20)}.`;
        throw new DataError(`This analysis has no prior ${key}.${hint}`, place);
      }
      return [...inUse.values()];
    },
  };
}
