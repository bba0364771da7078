import { DataError } from '../../errors.ts';
import { MISSING, type Frequencies, type Parameter, type Substitution } from '../model/analysis.ts';
import type { Distribution } from '../model/distribution.ts';
import type { CodedFeature, Coding } from './coding.ts';
import { MODELS } from './options.ts';
import type { ParameterRequest } from './priors.ts';
import type { Scope } from './scope.ts';
import type { Settings } from './settings.ts';
import type { CustomModel } from './sources.ts';
import { suggestion } from './suggest.ts';

export type ModelChoice = { readonly isBinary: boolean } & (
  | { readonly kind: Exclude<Substitution['kind'], 'custom'> }
  | { readonly kind: 'custom'; readonly custom: CustomModel }
);

const KINDS = {
  mk: 'mk',
  bsvs: 'bsvs',
  binaryctmc: 'binaryCtmc',
  covarion: 'covarion',
  pseudodollocovarion: 'pseudoDollo',
} as const satisfies Record<keyof typeof MODELS, string>;

const SWITCHING = {
  prior: { kind: 'gamma', shape: 0.05, scale: 10 },
  within: [1e-4, Infinity],
} as const;
const EXPONENTIAL: Distribution = { kind: 'exponential', mean: 1 };

export function modelChoice(
  { reader }: Pick<Scope, 'reader'>,
  settings: Settings<'model'>,
): ModelChoice {
  const { model: asked = '', name, frequencies, placeOf } = settings;
  const custom = new Map(Object.entries(reader.models ?? {})).get(asked);
  if (custom) return { kind: 'custom', custom, isBinary: custom.data === 'binary' };
  const word = asked.toLowerCase().replace(/^beastling\.models\.(\w+)\.\w+$/, '$1');
  const kind = new Map(Object.entries(KINDS)).get(word);
  if (!kind) {
    const names = [...Object.keys(MODELS), ...Object.keys(reader.models ?? {})];
    const fault = asked
      ? `There is no model ${asked}.`
      : `The section [model ${name}] needs the option model.`;
    throw new DataError(
      `${fault} It is one of ${names.join(', ')}.${asked && suggestion(word, names)}`,
      placeOf('model'),
    );
  }
  const isBinary = kind !== 'mk' && kind !== 'bsvs';
  const isDollo = kind === 'pseudoDollo';
  const unfit = isDollo
    ? ['empirical', 'approx']
    : kind === 'bsvs'
      ? ['fixed', 'approx']
      : ['fixed'];
  if (unfit.includes(frequencies ?? '')) {
    throw new DataError(
      `The model ${word} has no ${frequencies} frequencies.`,
      placeOf('frequencies'),
    );
  }
  if (isDollo && settings.use_robust_eigensystem) {
    throw new DataError(
      `The model ${word} has no robust eigensystem.`,
      placeOf('use_robust_eigensystem'),
    );
  }
  return { kind, isBinary };
}

/** The model of some features. `id` is the partition's, and after it the feature's if it has its own. */
export function substitutionOf(
  { priors }: Scope,
  settings: Settings<'model'>,
  choice: ModelChoice,
  id: string,
  features: readonly CodedFeature[],
  frequencies: Frequencies,
): Substitution {
  const parameter = (request: Omit<ParameterRequest, 'owner'>): Parameter =>
    priors.parameter({ ...request, owner: settings.name });
  const common = { id, frequencies };
  const isRobust = settings.use_robust_eigensystem;
  const { states } = features[0];
  switch (choice.kind) {
    case 'covarion':
      return {
        ...common,
        kind: choice.kind,
        isRobust,
        alpha: parameter({
          key: 'covarion_alpha',
          id: `covarion_alpha.s:${id}`,
          start: 0.5,
          prior: { kind: 'uniform', lower: 1e-4, upper: 1 },
        }),
        switchRate: parameter({
          key: 'covarion_switch',
          id: `covarion_s.s:${id}`,
          start: 0.5,
          ...SWITCHING,
        }),
      };
    case 'bsvs': {
      const { symmetric: isSymmetric, svsprior: kind } = settings;
      const size = (states * (states - 1)) / (isSymmetric ? 2 : 1);
      const least = isSymmetric ? states - 1 : states;
      const mean = kind === 'poisson' ? (size - least) / 2 : Math.log(100) / (size - least);
      return {
        ...common,
        kind: choice.kind,
        isSymmetric,
        isRobust,
        rates: parameter({
          key: 'bsvs_rates',
          id: `relativeGeoRates.s:${id}`,
          start: Array(size).fill(1),
          prior: EXPONENTIAL,
        }),
        flags:
          size > least ? { id: `rateIndicator.s:${id}`, least, excess: { kind, mean } } : undefined,
      };
    }
    case 'pseudoDollo':
      return {
        ...common,
        kind: choice.kind,
        switchRates: parameter({
          key: 'covarion_switch',
          id: `${id}:pdcovarion_s.s`,
          start: [0.5, 0.5],
          ...SWITCHING,
        }),
        originLength: parameter({
          key: 'dollo_origin',
          id: `${id}:pdcovarion_origin.s`,
          start: 10,
          prior: { kind: 'logNormal', meanOfLog: 2.3, spreadOfLog: 2 },
          within: [1, Infinity],
        }),
        birthAndDeath: parameter({
          key: 'dollo_rates',
          id: `${id}:pdcovarion_death.s`,
          start: [1, 0.1],
          prior: EXPONENTIAL,
          within: [1e-4, 1],
        }),
      };
    case 'custom':
      return {
        ...common,
        kind: choice.kind,
        ...choice.custom.substitution({
          states,
          features: features.map(({ name, values, known }) => ({ name, values, known })),
          parameter: (key, start, prior) =>
            parameter({ key, id: `${key.replace(/\W/g, '_')}.s:${id}`, start, prior }),
        }),
      };
    default:
      return { ...common, kind: choice.kind };
  }
}

/** `isRounded` gives a binary model BEASTling's shares: two decimals, counting each meaning's empty column. */
export function frequenciesOf(
  { frequencies: how = 'empirical' }: Settings<'model'>,
  { kind, isBinary }: ModelChoice,
  id: string,
  { features, kind: coding }: Pick<Coding, 'features' | 'kind'>,
  isRounded: boolean,
): Frequencies {
  const isEstimated = how === 'estimate';
  if (kind === 'pseudoDollo')
    return { id: `${id}:visiblefrequencies.s`, start: [0.94, 0.05, 0.01], isEstimated };
  const common = { id: `${isBinary ? '' : 'feature_'}freqs_param.s:${id}`, isEstimated };
  const counts = Array<number>(features[0].states).fill(0);
  if (isEstimated || how === 'uniform')
    return { ...common, start: counts.map(() => 1 / counts.length) };
  for (const { columns, unobservable } of features) {
    const counted = isRounded && coding === 'sets' ? [unobservable[0], ...columns] : columns;
    for (const column of counted)
      for (const state of column) if (state !== MISSING) counts[state]++;
  }
  // A state that is never seen must still be possible.
  const seen = counts.map((count) => count || 0.5);
  const total = seen.reduce((sum, count) => sum + count);
  const shares = seen.map((count) => count / total);
  const parts = how === 'approx' ? 10 : isRounded ? 100 : 0;
  const rounded = shares.map((share) => Math.round(share * parts));
  const isWhole = !rounded.includes(0) && rounded.reduce((sum, part) => sum + part) === parts;
  return { ...common, start: isWhole ? rounded.map((part) => part / parts) : shares };
}
