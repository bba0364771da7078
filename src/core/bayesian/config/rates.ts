// Which features share a rate, and what each rate starts at.
import { DataError, withPlace } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { FeatureRate, Partition } from '../model/analysis.ts';
import { idMaker } from '../model/ids.ts';
import type { CodedFeature, Coding } from './coding.ts';
import type { Scope } from './scope.ts';
import type { Settings } from './settings.ts';
import { linesIn, nameFinder, splitNames } from './sources.ts';

export interface Rates extends Pick<Partition, 'rates' | 'rateShape'> {
  /** For each feature, an index into `rates`. */
  readonly rateOf: readonly (number | undefined)[];
}

export async function ratesOf(
  scope: Scope,
  model: Settings<'model'>,
  id: string,
  { features, kind }: Coding,
): Promise<Rates> {
  const isRecoded = kind !== 'states';
  const isGrouped = model.rate_partition !== undefined || model.rate_bin_width > 0;
  const isEstimated = model.rate_variation || (isGrouped && model.feature_rates === undefined);
  if (!isEstimated && model.feature_rates === undefined) return { rates: [], rateOf: [] };
  const labels = await labelsOf(scope, model, features);
  const weights = new Map(labels.toSorted().map((label) => [label, 0]));
  features.forEach(({ columns }, at) => {
    const sum = (weights.get(labels[at]) ?? 0) + columns.length;
    weights.set(labels[at], model.rate_weighting === 'equal' ? 1 : sum);
  });
  const given =
    model.feature_rates === undefined && isRecoded
      ? likelyRates(features, labels)
      : await givenRates(scope, model, [...weights.keys()]);
  let [sum, total] = [0, 0];
  for (const [label, weight] of weights) {
    sum += weight * (given.get(label) ?? 1);
    total += weight;
  }
  const idOf = idMaker('feature');
  const rates = Array.from(weights, ([name, weight]): FeatureRate => ({
    name,
    id: `featureClockRate:${id}:${idOf(name)}`,
    start: (given.get(name) ?? 1) * (isEstimated ? total / sum : 1),
    weight,
  }));
  const numbers = new Map(rates.map(({ name }, at) => [name, at]));
  const rateOf = labels.map((label) => numbers.get(label));
  if (!isEstimated) return { rates, rateOf };
  const rateShape = scope.priors.parameter({
    key: 'rate_shape',
    owner: model.name,
    id: `featureClockRateGammaShape:${id}`,
    start: 2,
    // The usual prior of a gamma's shape. BEASTling's, validly sampled, leaves the rates all but equal.
    prior: { kind: 'exponential', mean: 1 },
    within: [1.1, 100],
  });
  return { rates, rateOf, rateShape };
}

async function labelsOf(
  { reader }: Scope,
  { rate_partition: path, rate_bin_width: width, placeOf }: Settings<'model'>,
  features: readonly CodedFeature[],
): Promise<string[]> {
  const units = features.map(({ unit }) => unit);
  if (path !== undefined && width > 0) {
    throw new DataError('Rates are either binned or given a partition.', placeOf('rate_bin_width'));
  }
  if (width > 0) {
    const sizes = new Map<string, number>();
    for (const { unit, name, values } of features) {
      sizes.set(unit, (sizes.get(unit) ?? 0) + (unit === name ? values.length : 1));
    }
    const tops = units.map((unit) => Math.ceil((sizes.get(unit) ?? 0) / width) * width);
    return tops.map((top) => (width > 1 ? `sets_${top - width + 1}-${top}` : `sets_${top}`));
  }
  if (path === undefined) return units;
  const find = nameFinder(units);
  const groups = new Map<string, string>();
  for (const { text, place } of await linesIn(reader.required(path, placeOf('rate_partition')))) {
    const [, label, members] = /^([^:]+?)\s*:(.*)$/.exec(text) ?? [];
    if (!label) throw new DataError('Write a label, a colon and its features.', place);
    for (const unit of splitNames(members, (name) => find(name) !== undefined).flatMap(
      (name) => find(name) ?? [],
    )) {
      if (groups.has(unit))
        throw new DataError(`${unit} is in ${groups.get(unit)} already.`, place);
      groups.set(unit, label);
    }
  }
  const loose = [...new Set(units)].filter((unit) => !groups.has(unit));
  if (loose.length > 0) throw new DataError(`No line has ${listed(loose)}.`, { file: path });
  return units.map((unit) => groups.get(unit) as string);
}

/** Each set after a meaning's first takes a change, so these start the chain near its goal. */
function likelyRates(
  features: readonly CodedFeature[],
  labels: readonly string[],
): Map<string, number> {
  const groups = Map.groupBy(features, (_, at) => labels[at]);
  return new Map(
    Array.from(groups, ([label, some]) => {
      const sets = some.reduce((sum, { columns }) => sum + columns.length, 0);
      return [label, Math.max(0.5, sets / new Set(some.map(({ unit }) => unit)).size - 1)];
    }),
  );
}

/** Those of the file, scaled to a mean of 1. */
async function givenRates(
  { reader }: Scope,
  { feature_rates: path, placeOf }: Settings<'model'>,
  labels: readonly string[],
): Promise<Map<string, number>> {
  const rates = new Map<string, number>();
  if (path === undefined) return rates;
  const find = nameFinder(labels);
  for (const { text, place } of await linesIn(reader.required(path, placeOf('feature_rates')))) {
    const [, name = text, number] =
      /^"?(.*?)"?\s*(?:[;\t]\s*(?=[^;\t]*$)|,\s*(?=[^,;\t]*$))(.*)$/.exec(text) ?? [];
    const [label, rate] = [find(name), Number(number?.replace(',', '.'))];
    if (label === undefined) continue;
    if (!(rate > 0 && rate < Infinity)) throw new DataError(`${name} needs a rate above 0.`, place);
    rates.set(label, rate);
  }
  if (rates.size === 0)
    throw new DataError(`No line has a rate for ${listed(labels)}.`, { file: path });
  const lacking = labels.filter((label) => !rates.has(label));
  if (lacking.length > 0)
    reader.context.warn(withPlace(`The rate is 1 for ${listed(lacking)}.`, { file: path }));
  const mean = [...rates.values()].reduce((sum, rate) => sum + rate) / rates.size;
  return new Map(Array.from(rates, ([label, rate]) => [label, rate / mean]));
}
