import type { Element } from 'xast';
import { x } from 'xastscript';

/** Every class that the XML names, as in BEAST 2.7. None needs an add-on. */
const CLASSES = {
  mcmc: 'inference.MCMC',
  state: 'inference.State',
  product: 'inference.CompoundDistribution',
  logger: 'inference.Logger',
  real: 'inference.parameter.RealParameter',
  integer: 'inference.parameter.IntegerParameter',
  prior: 'inference.distribution.Prior',
  uniform: 'inference.distribution.Uniform',
  exponential: 'inference.distribution.Exponential',
  gamma: 'inference.distribution.Gamma',
  logNormal: 'inference.distribution.LogNormalDistributionModel',
  dirichlet: 'inference.distribution.Dirichlet',
  alignment: 'evolution.alignment.Alignment',
  filteredAlignment: 'evolution.alignment.FilteredAlignment',
  sequence: 'evolution.alignment.Sequence',
  taxonSet: 'evolution.alignment.TaxonSet',
  covarionStates: 'evolution.datatype.TwoStateCovarion',
  covarion: 'evolution.substitutionmodel.BinaryCovarion',
  siteModel: 'evolution.sitemodel.SiteModel',
  treeLikelihood: 'evolution.likelihood.TreeLikelihood',
  strictClock: 'evolution.branchratemodel.StrictClockModel',
  relaxedClock: 'evolution.branchratemodel.UCRelaxedClockModel',
  yule: 'evolution.speciation.YuleModel',
  tree: 'evolution.tree.Tree',
  givenTree: 'evolution.tree.TreeParser',
  randomTree: 'evolution.tree.coalescent.RandomTree',
  constantPopulation: 'evolution.tree.coalescent.ConstantPopulation',
  treeStatistics: 'evolution.tree.TreeStatLogger',
  annotatedTree: 'evolution.TreeWithMetaDataLogger',
  scale: 'evolution.operator.kernel.BactrianScaleOperator',
  nodeHeight: 'evolution.operator.kernel.BactrianNodeOperator',
  subtreeSlide: 'evolution.operator.kernel.BactrianSubtreeSlide',
  exchange: 'evolution.operator.Exchange',
  wilsonBalding: 'evolution.operator.WilsonBalding',
  upDown: 'inference.operator.UpDownOperator',
  deltaExchange: 'inference.operator.kernel.BactrianDeltaExchangeOperator',
  integerWalk: 'inference.operator.IntRandomWalkOperator',
  swap: 'inference.operator.SwapOperator',
  redraw: 'inference.operator.UniformOperator',
} as const;

export type BeastClass = keyof typeof CLASSES;
export type Attributes = Record<string, string | number | boolean | undefined>;

/** An object of a class, given to its parent as the input `tag`. */
export function object(
  tag: string,
  spec: BeastClass,
  attributes: Attributes = {},
  children: Element[] = [],
): Element {
  const { id, ...others } = attributes;
  return x(tag, { id, spec: `beast.base.${CLASSES[spec]}`, ...others }, children);
}

export function reference(tag: string, id: string): Element {
  return x(tag, { idref: id });
}
