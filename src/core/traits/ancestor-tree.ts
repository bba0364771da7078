// The ancestors of one lineage of a study.
import { DataError } from '../errors.ts';
import { unflatten } from '../trees/flat.ts';
import type { Tree } from '../trees/tree.ts';
import { listed } from '../wording.ts';
import { foldName } from '../wordlist/names.ts';
import { ancestorsIn, type AncestorOptions, type Ancestors } from './ancestors.ts';
import { bestOf } from './comparison.ts';
import type { Lineage } from './forest.ts';
import { stateName } from './models.ts';
import type { TraitStudy } from './study.ts';

/** `lineages` are those that the study was fitted to, and `model` is a place in `MODELS`. */
export function ancestorsOf(
  { models, draws }: TraitStudy,
  lineages: readonly Lineage[],
  lineage: number,
  model: number,
  options?: AncestorOptions,
): Ancestors {
  const { rates, features } = models[model];
  return ancestorsIn(
    lineages[lineage],
    features,
    draws[model][rates === 'universal' ? 0 : lineage],
    options,
  );
}

/** The lineage's most probable tree under the best model, with notes as BEAST writes them. */
export function ancestorTree(study: TraitStudy, lineages: readonly Lineage[], name: string): Tree {
  const lineage = lineages.findIndex((each) => foldName(each.name) === foldName(name));
  if (lineage < 0)
    throw new DataError(
      `There is no lineage ${name}. The lineages are ${listed(lineages.map((each) => each.name))}.`,
    );
  const model = study.models.indexOf(bestOf(study.models, 'logMarginalLikelihood'));
  const { tree, chances, history } = ancestorsOf(study, lineages, lineage, model, {
    seed: study.settings.seed,
  });
  const annotations = chances.map((own, node) => ({
    state: stateName(study.features, own.indexOf(Math.max(...own))),
    chances: `{${own.map((chance) => chance.toFixed(4)).join()}}`,
    history: `{${history[node].map(({ from, state }) => `{${from.toFixed(4)},${state}}`).join()}}`,
  }));
  return unflatten({ ...tree, annotations });
}
