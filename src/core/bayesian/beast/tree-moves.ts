import { TREE_ID, type Clock, type Parameter, type TreePrior } from '../model/analysis.ts';
import { plausibleRange } from '../model/distribution.ts';
import { reference, type Attributes, type BeastClass } from './classes.ts';
import { TREE, type Draft } from './draft.ts';
import { tipTaxa } from './tree.ts';

/** A move changes about one node or branch, so a larger tree needs more of them. */
export function treeWeight({ analysis }: Draft): number {
  return Math.max(5, analysis.languages.length / 2);
}

export function addTreeMoves(draft: Draft): void {
  const { languages, labels, tree } = draft.analysis;
  const { samplesAges, samplesTopology, tipDates, prior, start } = tree;
  const hasAncestors = prior.kind === 'sampledAncestors';
  const height = start.ages[start.ages.length - 1];
  const unit = treeWeight(draft);
  const move = (spec: BeastClass, name: string, weight: number, inputs: Attributes = {}): void =>
    draft.move(spec, name, weight, { tree: TREE, ...inputs });
  if (samplesTopology) {
    const exchange = hasAncestors ? 'ancestorExchange' : 'exchange';
    move(exchange, 'narrowExchange', unit);
    move(exchange, 'wideExchange', unit / 10, { isNarrow: false });
  }
  if (!samplesAges) return;
  if (samplesTopology && hasAncestors) {
    move('ancestorWilsonBalding', 'wilsonBalding', unit);
    move('ancestorJump', 'ancestorJump', unit);
  } else if (samplesTopology) {
    move('subtreeSlide', 'subtreeSlide', unit, { size: Number((height / 10).toPrecision(2)) });
    move('wilsonBalding', 'wilsonBalding', unit / 10);
  }
  if (hasAncestors) move('ancestorRedrawNode', 'redrawNode', 2 * unit);
  else if (languages.length > 2) {
    move('redrawNode', 'redrawNode', unit / 2);
    move('nudgeNode', 'nudgeNode', 1.5 * unit, { scaleFactor: 0.5 });
  }
  const scale = hasAncestors ? 'ancestorScale' : 'scale';
  const scaleFactor = hasAncestors ? 0.9 : 0.1;
  move(scale, 'rootAge', 3, { rootOnly: true, scaleFactor });
  move(scale, 'allAges', 2, { scaleFactor });
  for (const { language, age } of tipDates) {
    if (typeof age === 'number') continue;
    const [lower, upper] = plausibleRange(age);
    move(hasAncestors ? 'ancestorTipWalk' : 'tipWalk', `age:${labels[language]}`, 2, {
      taxonset: tipTaxa(draft, language),
      windowSize: Number((Math.min(upper - lower, height) / 5).toPrecision(2)),
    });
  }
  if (hasAncestors) return;
  // Dated tips block a plain scaling of the tree.
  if (tipDates.length > 0) move('stretch', 'stretch', 3, { scaleFactor: 0.05 });
  const { up, down } = scaledWithTree(prior);
  const clockRates = estimated(...draft.analysis.clocks.map(({ rate }) => rate));
  draft.move('upDown', 'timeScale', 4, { scaleFactor: 0.1 }, [
    ...[TREE_ID, ...up].map((id) => reference('up', id)),
    ...[...down, ...clockRates].map((id) => reference('down', id)),
  ]);
}

/** The data tell how often a covarion switches over the whole tree, and so tie its rate to the amount of change. */
export function addCovarionMoves(draft: Draft): void {
  const { partitions, clocks, tree } = draft.analysis;
  const move = (
    name: string,
    weight: number,
    up: readonly string[],
    down: readonly string[],
  ): void =>
    draft.move('upDown', name, weight, { scaleFactor: 0.2 }, [
      ...up.map((id) => reference('up', id)),
      ...down.map((id) => reference('down', id)),
    ]);
  for (const { id, clock, substitutions } of partitions) {
    const [model] = substitutions;
    if (model.kind !== 'covarion' || substitutions.length > 1 || !model.switchRate.prior) continue;
    const switching = model.switchRate.id;
    if (model.alpha.prior) move(`hiddenRates:${id}`, 3, [model.alpha.id], [switching]);
    const { rate } = clocks.find(({ name }) => name === clock) as Clock;
    const { up, down } = scaledWithTree(tree.prior);
    if (rate.prior) move(`switches:${id}`, 4, [rate.id], [switching]);
    else if (tree.samplesAges) move(`switches:${id}`, 4, [TREE_ID, ...up], [switching, ...down]);
  }
}

/** The parameters that, scaled up or down with the tree, leave its prior as it is. */
function scaledWithTree(prior: TreePrior): { up: string[]; down: string[] } {
  if (prior.kind === 'uniform') return { up: [], down: [] };
  if ('birthRate' in prior) return { up: [], down: estimated(prior.birthRate) };
  const sizes = prior.kind === 'skyline' ? [prior.sizes.id] : [];
  return { up: [...estimated(prior.populationSize), ...sizes], down: [] };
}

function estimated(...parameters: Parameter[]): string[] {
  return parameters.filter(({ prior }) => prior).map(({ id }) => id);
}
