import { DataError } from '../../errors.ts';
import type { Clock, Parameter } from '../model/analysis.ts';
import { idMaker } from '../model/ids.ts';
import { parseDistribution } from './distributions.ts';
import { fixed, vague } from './priors.ts';
import type { Scope } from './scope.ts';
import { settingsOf, type Config, type Settings } from './settings.ts';
import { suggestion } from './suggest.ts';

type ClockUser = Settings<'model'> | Settings<'geography'>;

/** On a tree that is no higher, a rate of 1 does not saturate the branches. */
const LOW_TREE = 100;

export function clockNameOf(user: ClockUser, { clocks }: Config): string {
  const names = ['default', ...clocks.map(({ name }) => name)];
  const asked = user.clock?.replace(/\s+/g, '_');
  if (asked === undefined) return names.includes(user.name) ? user.name : 'default';
  if (names.includes(asked)) return asked;
  const message = `There is no section [clock ${asked}].${suggestion(asked, names)}`;
  throw new DataError(message, user.placeOf('clock'));
}

/** Where nothing else gives the tree a scale, the last clock that is free does, by a rate of 1. */
export function clocksOf(scope: Scope, height: number, hasScale: boolean): Clock[] {
  const { config, reader } = scope;
  const ofModels = config.models.map((model) => clockNameOf(model, config));
  const users = [...(config.geography ? [clockNameOf(config.geography, config)] : []), ...ofModels];
  for (const { name } of config.clocks) {
    if (!users.includes(name)) reader.omit('clock', 'used by no model', name);
  }
  const names = new Set([...config.clocks.map(({ name }) => name), 'default']);
  const used = [...names]
    .filter((name) => users.includes(name))
    .map((name) => {
      const settings = config.clocks.find((each) => each.name === name) ?? settingsOf('clock');
      const rate =
        settings.rate === undefined
          ? undefined
          : parseDistribution(settings.rate, settings.placeOf('rate'));
      const start = settings.mean ?? (typeof rate === 'number' ? rate : undefined);
      const hasPrior = typeof rate === 'object' || settings.type === 'strict_with_prior';
      const isEstimated =
        settings.estimate_rate ?? (hasPrior || (start === undefined && undefined));
      if (start !== undefined && start <= 0)
        throw new DataError('A rate is more than 0.', settings.placeOf('rate'));
      return {
        settings,
        start,
        prior: typeof rate === 'object' ? rate : undefined,
        hasPrior,
        isEstimated,
      };
    });
  const scaling = used.filter(
    ({ settings }) => ofModels.length === 0 || ofModels.includes(settings.name),
  );
  const isAnchored =
    hasScale || scaling.some((each) => each.isEstimated === false || each.hasPrior);
  const anchor = isAnchored
    ? undefined
    : scaling.findLast((each) => each.isEstimated === undefined);
  const idOf = idMaker('clock');
  return used.map((clock) => {
    const { settings, start, hasPrior, isEstimated = clock !== anchor } = clock;
    const id = idOf(settings.name);
    const usual = hasPrior
      ? {
          kind: 'logNormal' as const,
          meanOfLog: Math.log(start ?? 0.001),
          spreadOfLog: Math.log(10),
        }
      : vague(start ?? 0.5 / height);
    const rate = isEstimated
      ? scope.priors.parameter({
          key: 'clock_rate',
          owner: settings.name,
          id: `clockRate.c:${id}`,
          start:
            start ??
            (hasPrior ? NaN : height < LOW_TREE ? 1 : Number((0.5 / height).toPrecision(2))),
          prior: clock.prior ?? usual,
        })
      : fixed(`clockRate.c:${id}`, start ?? 1);
    return clockOf(scope, settings, id, rate);
  });
}

function clockOf(
  { priors, languages }: Scope,
  settings: Settings<'clock'>,
  id: string,
  rate: Parameter,
): Clock {
  const { name, type, distribution, variance } = settings;
  const common = { name, id, rate };
  const isFree = settings.estimate_variance ?? variance === undefined;
  if (type === 'random') {
    const shapeId = `randomClockGammaShape:${id}`;
    // An exponential prior of mean 0.23 on the gamma's scale.
    const prior = { kind: 'inverseGamma', shape: 1, scale: 4.35 } as const;
    const shape = isFree
      ? priors.parameter({
          key: 'clock_shape',
          owner: name,
          id: shapeId,
          start: 5,
          prior,
          within: [1.1, 1000],
        })
      : fixed(shapeId, 5);
    return { ...common, kind: 'randomLocal', shape, isCorrelated: settings.correlated };
  }
  if (type !== 'relaxed') return { ...common, kind: 'strict' };
  const categories = settings.rates > 0 ? settings.rates : 2 * languages.length - 2;
  const relaxed = { ...common, kind: 'relaxed', distribution, categories } as const;
  if (distribution === 'exponential') return relaxed;
  const request =
    distribution === 'gamma'
      ? ({
          key: 'clock_shape',
          id: `clockRateGammaShape:${id}`,
          start: 2,
          prior: { kind: 'exponential', mean: 1 },
          within: [0.1, 1000],
        } as const)
      : ({
          key: 'clock_spread',
          id: `ucldSdev.c:${id}`,
          start: variance ?? 0.1,
          prior: { kind: 'gamma', shape: 0.5396, scale: 0.3819 },
          upper: 10,
        } as const);
  const spread = isFree
    ? priors.parameter({ ...request, owner: name })
    : fixed(request.id, request.start);
  return { ...relaxed, spread };
}
