import type { Element } from 'xast';
import { x } from 'xastscript';
import type { Frequencies, Substitution } from '../model/analysis.ts';
import { priorId } from '../model/ids.ts';
import { CLASSES, object, reference } from './classes.ts';
import { density, type Draft } from './draft.ts';

type Bsvs = Extract<Substitution, { kind: 'bsvs' }>;

const EVEN_ODDS = '0.5 0.5';

/** Gives the model's `@id`. `weight` is that of a move on one of its parameters. */
export function addSubstitution(draft: Draft, model: Substitution, weight: number): string {
  const id = `substitution.s:${model.id}`;
  const visible = addFrequencies(draft, model.frequencies, weight);
  const frequencies = object('frequencies', 'frequencies', { frequencies: visible });
  const eigenSystem = 'isRobust' in model && model.isRobust ? CLASSES.robustEigenvalues : undefined;
  const states = model.frequencies.start.length;
  switch (model.kind) {
    case 'mk':
    case 'binaryCtmc': {
      const inputs = { dimension: states * (states - 1), value: 1, estimate: false };
      return draft.define('reversible', id, {}, [object('rates', 'real', inputs), frequencies]);
    }
    case 'covarion':
      return draft.define('covarion', id, {
        alpha: draft.parameter(model.alpha, weight),
        switchRate: draft.parameter(model.switchRate, weight),
        vfrequencies: visible,
        hfrequencies: EVEN_ODDS,
        eigenSystem,
      });
    case 'bsvs': {
      const rates = switchedRates(draft, model, states, weight);
      return model.isSymmetric
        ? draft.define('reversible', id, { eigenSystem }, [rates, frequencies])
        : draft.define('irreversible', id, {}, [rates, frequencies]);
    }
    case 'pseudoDollo':
      return draft.define('pseudoDollo', id, {
        switchRate: draft.parameter(model.switchRates, weight),
        originLength: draft.parameter(model.originLength, weight),
        deathprob: draft.parameter(model.birthAndDeath, weight),
        vfrequencies: visible,
        hfrequencies: EVEN_ODDS,
      });
    case 'custom': {
      const inputs = Object.entries(model.inputs).map(([name, input]) => [
        name,
        typeof input === 'object' ? draft.parameter(input, weight) : input,
      ]);
      const attributes = { id, spec: model.spec, ...Object.fromEntries(inputs) };
      draft.definitions.push(x('input', attributes, [frequencies]));
      return `@${id}`;
    }
  }
}

function addFrequencies(
  draft: Draft,
  { id, start, isEstimated }: Frequencies,
  weight: number,
): string {
  const value = start.join(' ');
  if (!isEstimated) return value;
  // At a frequency of 0 the eigenvalues cannot be found.
  const parameter = draft.sampled('real', id, { value, lower: 1e-6, upper: 1 });
  draft.prior(
    priorId(id),
    parameter,
    object('distr', 'dirichlet', { alpha: start.map(() => 1).join(' ') }),
  );
  draft.move('deltaExchange', id, weight * (start.length - 1), { parameter, delta: 0.05 });
  return parameter;
}

/** BEAST cannot take one element of a vector, so each rate and flag is a parameter of its own. */
function switchedRates(draft: Draft, model: Bsvs, states: number, weight: number): Element {
  const { rates, flags, isSymmetric } = model;
  const element = (id: string, at: number): string =>
    rates.start.length > 1 ? `${id}.${at + 1}` : id;
  const products = rates.start.map((start, at) => {
    const id = element(rates.id, at);
    draft.parameter({ ...rates, id, start: [start] }, weight / 2);
    if (!flags) return id;
    const flag = element(flags.id, at);
    draft.move('flip', flag, weight / 2, {
      parameter: draft.sampled('boolean', flag, { value: true }),
    });
    return formula(draft, `switched:${id}`, `${id} ${flag} *`, [id, flag]);
  });
  if (flags) addFlagPrior(draft, flags, rates.start.length);
  const pairs = (from: number): number => (from * (2 * states - from - 1)) / 2;
  const cells: Element[] = [];
  for (let from = 0; from < states; from++) {
    for (let to = 0; to < states; to++) {
      const [low, high] = [Math.min(from, to), Math.max(from, to)];
      const at = isSymmetric ? pairs(low) + high - low - 1 : cells.length;
      if (from !== to) cells.push(reference('var', products[at]));
    }
  }
  return object('rates', 'vector', {}, cells);
}

function addFlagPrior(
  draft: Draft,
  { id, least, excess }: NonNullable<Bsvs['flags']>,
  size: number,
): void {
  const count = `count:${id}`;
  const flags = Array.from({ length: size }, (_, at) => reference('arg', `${id}.${at + 1}`));
  draft.prior(
    priorId(id),
    draft.define('sum', count, {}, flags),
    excess.kind === 'poisson'
      ? object('distr', 'poisson', { lambda: excess.mean, offset: least })
      : density({ kind: 'exponential', mean: excess.mean, offset: least }),
  );
  // That chance is shared among the C(size, k) ways to have k flags on. BEAST has no such function,
  // so its logarithm is looked up: exp(-1000 (count - k)²) is 1 at k, and 0 at any other count.
  let [expression, logWays] = ['0', 0];
  for (let k = 1; k < size; k++) {
    logWays += Math.log((size - k + 1) / k);
    if (k >= least)
      expression += ` ${count} ${k} - ${count} ${k} - * 1000 * chs exp ${logWays} * +`;
  }
  const ways = formula(draft, `logWays:${id}`, expression, [count]);
  draft.prior(priorId(ways), `@${ways}`, density({ kind: 'exponential', mean: 1 }));
}

function formula(draft: Draft, id: string, expression: string, inputs: readonly string[]): string {
  const parameters = inputs.map((each) => reference('parameter', each));
  draft.define('formula', id, { expression, argnames: inputs.join() }, parameters);
  return id;
}
