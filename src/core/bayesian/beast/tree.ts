// The tree, with its constraints, dates and prior.
import type { Element } from 'xast';
import { writeNewick } from '../../formats/newick.ts';
import { uniqueNames } from '../../formats/names.ts';
import { unflatten } from '../../trees/flat.ts';
import { TREE_ID, type BirthDeath, type Clade } from '../model/analysis.ts';
import { flatTreeOf } from '../model/dated-tree.ts';
import { supportOf } from '../model/distribution.ts';
import { priorId, treePriorId } from '../model/ids.ts';
import { object, reference, type Attributes, type BeastClass } from './classes.ts';
import { density, TAXA_ID, TREE, type Draft } from './draft.ts';

export function addTree(draft: Draft): void {
  const { labels, tree } = draft.analysis;
  const taxa = labels.map((id) => object('taxon', 'taxon', { id }));
  const taxonset = draft.define('taxonSet', TAXA_ID, {}, taxa);
  const ages = labels.map((label, at) => `${label}=${tree.start.ages[at]}`).join(', ');
  const trait = object('trait', 'tipAges', { traitname: 'age', taxa: taxonset, value: ages });
  const inputs = {
    id: TREE_ID,
    taxonset,
    IsLabelledNewick: true,
    newick: writeNewick(unflatten(flatTreeOf(tree.start, labels))),
  };
  draft.state.push(object('stateNode', 'tree', inputs, tree.tipDates.length > 0 ? [trait] : []));
  draft.logs.push(object('log', 'treeStatistics', { id: 'statistics:tree', tree: TREE }));
  addClades(draft);
  addTreePrior(draft);
}

export function tipTaxa(draft: Draft, language: number): string {
  return draft.taxa({ id: `tip:${draft.analysis.labels[language]}`, languages: [language] });
}

function addClades(draft: Draft): void {
  const { labels, tree, geography } = draft.analysis;
  const unique = uniqueNames([...labels, ...tree.calibrations.map(({ id }) => id)]);
  const prior = (inputs: Attributes, ...children: Element[]): Element =>
    object('distribution', 'clade', { ...inputs, tree: TREE }, children);
  const monophyletic = (clade: Clade): Element =>
    prior({ taxonset: draft.taxa(clade), monophyletic: true });
  const dated = (name: string, inputs: Attributes, age: Element): void => {
    const id = unique(`${name}MRCA`);
    draft.priors.push(prior({ id, ...inputs }, age));
    draft.dates.push(reference('log', id));
  };

  const clades = [...tree.constraints, ...(geography?.points ?? [])];
  const bounds = clades.filter(({ languages }) => languages.length > 1).map(monophyletic);
  for (const { language, age } of tree.tipDates) {
    if (typeof age === 'number') continue;
    const inputs = { taxonset: tipTaxa(draft, language), tipsonly: true };
    dated(`${labels[language]}_tip`, inputs, density(age));
    // BEAST would let the language move into the future.
    if (supportOf(age)[0] < 0) {
      bounds.push(prior(inputs, density({ kind: 'uniform', lower: 0, upper: Infinity })));
    }
  }
  for (const calibration of tree.calibrations) {
    const { id, originate, age } = calibration;
    const inputs = { taxonset: draft.taxa(calibration), monophyletic: true };
    dated(
      originate ? `${id}_originate` : id,
      { ...inputs, useOriginate: originate || undefined },
      density(age),
    );
  }
  if (tree.prior.kind === 'uniform' && tree.prior.rootAge) {
    const inputs = { id: priorId(TREE_ID), taxonset: `@${TAXA_ID}`, monophyletic: true };
    bounds.push(prior(inputs, density(tree.prior.rootAge)));
  }
  // Coming first, a broken constraint spares the rest of the calculation.
  if (bounds.length > 0) {
    draft.priors.unshift(object('distribution', 'product', { id: 'constraints:tree' }, bounds));
  }
}

function addTreePrior(draft: Draft): void {
  const { prior } = draft.analysis.tree;
  const id = treePriorId(prior.kind);
  const add = (spec: BeastClass, inputs: Attributes, ...children: Element[]): void => {
    draft.priors.push(object('distribution', spec, { id, ...inputs }, children));
  };
  const intervals = object('treeIntervals', 'intervals', { tree: TREE });
  const rates = ({ birthRate, turnover, sampledShare }: BirthDeath): string[] =>
    [birthRate, turnover, sampledShare].map((each) => draft.parameter(each, 2));
  switch (prior.kind) {
    case 'yule': {
      const birthRate = draft.parameter(prior.birthRate, 3);
      if (prior.conditionedOn === 'calibrations')
        return add('calibratedYule', { tree: TREE, birthRate });
      const conditionalOnRoot = prior.conditionedOn === 'root';
      return add('yule', { tree: TREE, birthDiffRate: birthRate, conditionalOnRoot });
    }
    case 'birthDeath': {
      const [birthDiffRate, relativeDeathRate, sampleProbability] = rates(prior);
      const conditionalOnRoot = prior.conditionedOn === 'root';
      const inputs = { birthDiffRate, relativeDeathRate, sampleProbability, conditionalOnRoot };
      return add('birthDeath', { tree: TREE, ...inputs });
    }
    case 'uniform':
      // Given the root, a Yule process whose rate tends to 0 spreads the other nodes evenly.
      return add('yule', { tree: TREE, birthDiffRate: 0, conditionalOnRoot: true });
    case 'coalescent': {
      const popSize = draft.parameter(prior.populationSize, 3);
      return add(
        'coalescent',
        {},
        object('populationModel', 'constantPopulation', { popSize }),
        intervals,
      );
    }
    case 'skyline': {
      const { sizes, groups } = prior;
      const initialMean = draft.parameter(prior.populationSize, 2);
      const popSizes = draft.sampled('real', sizes.id, { value: sizes.start.join(' '), lower: 0 });
      const groupSizes = draft.sampled('integer', groups.id, {
        value: groups.start.join(' '),
        lower: 1,
      });
      const chain = { id: priorId(sizes.id), parameter: popSizes, initialMean };
      draft.priors.push(object('distribution', 'markovChain', chain));
      draft.move('scale', sizes.id, 2 * sizes.start.length, {
        parameter: popSizes,
        scaleFactor: 0.5,
      });
      draft.move('countExchange', groups.id, 3, {
        intparameter: groupSizes,
        integer: true,
        autoOptimize: false,
      });
      return add('skyline', { popSizes, groupSizes }, intervals);
    }
    default: {
      const [births, turnover, rho] = rates(prior);
      const samplingProportion = draft.parameter(prior.fossilShare, 2);
      const shared = { tree: TREE, samplingProportion, rho, conditionOnRoot: true };
      if (prior.kind === 'birthDeathSkyline') {
        // With `contemp`, the sampled share applies at the present and at no other time.
        return add(prior.kind, {
          ...shared,
          netDiversification: births,
          turnOver: turnover,
          contemp: true,
        });
      }
      draft.logs.push(object('log', 'ancestorCount', { id: 'sampledAncestors:tree', tree: TREE }));
      const inputs = { diversificationRate: births, turnover, removalProbability: 0 };
      return add(prior.kind, { ...shared, ...inputs, conditionOnRhoSampling: true });
    }
  }
}
