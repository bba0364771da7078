import { DataError, withPlace } from '../../errors.ts';
import type { Block, Partition } from '../model/analysis.ts';
import { idMaker } from '../model/ids.ts';
import { clockNameOf } from './clocks.ts';
import { codeFeatures, type CodedFeature } from './coding.ts';
import type { Dataset } from './data.ts';
import { namesListed } from './languages.ts';
import { ratesOf } from './rates.ts';
import type { Scope } from './scope.ts';
import type { Settings } from './settings.ts';
import { listIn } from './sources.ts';
import { frequenciesOf, modelChoice, substitutionOf } from './substitutions.ts';

export async function partitionOf(
  scope: Scope,
  model: Settings<'model'>,
  dataset: Dataset,
  id: string,
  hasScale: boolean,
): Promise<Partition> {
  const { config, reader, priors } = scope;
  const { name, placeOf } = model;
  const choice = modelChoice(scope, model);
  const categories = choice.isBinary ? model.gamma_categories : 0;
  const coding = codeFeatures(scope, dataset, model, choice.isBinary, hasScale);
  const { features } = coding;
  const { rateOf, ...rates } = await ratesOf(scope, model, id, coding);
  const featureId = idMaker('feature');
  const idOf = (feature: CodedFeature): string => `${id}:${featureId(feature.name)}`;

  const isShared = choice.isBinary && model.share_params;
  const isRounded =
    choice.isBinary && (choice.kind !== 'binaryCtmc' || (isShared && rates.rates.length > 0));
  const substitutions = (isShared ? [features] : features.map((each) => [each])).map((some) => {
    const own = isShared ? id : idOf(some[0]);
    const frequencies = frequenciesOf(model, choice, own, { ...coding, features: some }, isRounded);
    return substitutionOf(scope, model, choice, own, some, frequencies);
  });

  const all = [...dataset.features.keys()];
  const asked =
    model.reconstruct === '*'
      ? new Set(all)
      : await namesListed(reader, model.reconstruct, placeOf('reconstruct'), all);
  if (!choice.isBinary && model.gamma_categories > 1) {
    const message = 'Only a binary model has gamma categories. For others, use rate_variation.';
    reader.context.warn(withPlace(message, placeOf('gamma_categories')));
  }
  if (categories > 1 && asked) {
    throw new DataError(
      'BEAST cannot reconstruct states with gamma categories.',
      placeOf('reconstruct'),
    );
  }
  const logsEach = config.admin.log_fine_probs || config.admin.log_all;
  const blocks = new Map<
    string,
    Block & { columns: Int16Array[]; characters: Block['characters'][number][] }
  >();
  features.forEach((feature, at) => {
    const { columns, characters, unobservable, states } = feature;
    const isReconstructed = asked?.has(feature.name) ?? false;
    // One likelihood for all features that differ in nothing else is the same, and quicker.
    const apart = !isShared || isReconstructed ? at : logsEach ? feature.unit : '';
    const key = `${apart} ${rateOf[at]} ${unobservable[0]?.join('')}`;
    const block = blocks.get(key);
    if (block) {
      block.columns.push(...columns);
      block.characters.push(...characters);
    } else {
      blocks.set(key, {
        id: `featureLikelihood:${idOf(feature)}`,
        columns: [...columns],
        characters: [...characters],
        unobservable,
        states,
        substitution: isShared ? 0 : at,
        rate: rateOf[at],
        isReconstructed,
      });
    }
  });
  const place = placeOf('reconstruct_at');
  const nodes =
    asked && model.reconstruct_at !== '*' ? await listIn(reader, model.reconstruct_at, place) : [];
  const shape = {
    key: 'gamma_shape',
    owner: name,
    id: `gammaShape.s:${id}`,
    start: 1,
    lower: 0.05,
  };
  return {
    name,
    id,
    model: choice.kind,
    clock: clockNameOf(model, config),
    features: features.map(({ name, values, known }) => ({ name, values, known })),
    isRecoded: coding.kind !== 'states',
    isAscertained: coding.isAscertained,
    blocks: [...blocks.values()],
    substitutions,
    ...rates,
    gamma:
      categories > 1
        ? {
            categories,
            shape: priors.parameter({ ...shape, prior: { kind: 'exponential', mean: 1 } }),
          }
        : undefined,
    reconstructAt:
      model.reconstruct_at === '*'
        ? 'everywhere'
        : nodes.map((node) => ({
            name: node,
            id: scope.groupId(node),
            languages: scope.group(node, place),
          })),
  };
}
