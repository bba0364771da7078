// Every class that the XML names, as in BEAST 2.7, under the package that has it.
import type { Element } from 'xast';
import { x } from 'xastscript';

const STOCK = 'BEAST';

const PACKAGES = {
  [STOCK]: {
    mcmc: 'beast.base.inference.MCMC',
    state: 'beast.base.inference.State',
    product: 'beast.base.inference.CompoundDistribution',
    logger: 'beast.base.inference.Logger',
    real: 'beast.base.inference.parameter.RealParameter',
    integer: 'beast.base.inference.parameter.IntegerParameter',
    boolean: 'beast.base.inference.parameter.BooleanParameter',
    vector: 'beast.base.inference.parameter.CompoundValuable',
    formula: 'beast.base.inference.util.RPNcalculator',
    ess: 'beast.base.inference.util.ESS',
    sum: 'beast.base.evolution.Sum',
    prior: 'beast.base.inference.distribution.Prior',
    uniform: 'beast.base.inference.distribution.Uniform',
    normal: 'beast.base.inference.distribution.Normal',
    logNormal: 'beast.base.inference.distribution.LogNormalDistributionModel',
    exponential: 'beast.base.inference.distribution.Exponential',
    gamma: 'beast.base.inference.distribution.Gamma',
    inverseGamma: 'beast.base.inference.distribution.InverseGamma',
    beta: 'beast.base.inference.distribution.Beta',
    poisson: 'beast.base.inference.distribution.Poisson',
    dirichlet: 'beast.base.inference.distribution.Dirichlet',
    markovChain: 'beast.base.inference.distribution.MarkovChainDistribution',
    alignment: 'beast.base.evolution.alignment.Alignment',
    filteredAlignment: 'beast.base.evolution.alignment.FilteredAlignment',
    sequence: 'beast.base.evolution.alignment.Sequence',
    taxon: 'beast.base.evolution.alignment.Taxon',
    taxonSet: 'beast.base.evolution.alignment.TaxonSet',
    covarionStates: 'beast.base.evolution.datatype.TwoStateCovarion',
    states: 'beast.base.evolution.datatype.UserDataType',
    covarion: 'beast.base.evolution.substitutionmodel.BinaryCovarion',
    reversible: 'beast.base.evolution.substitutionmodel.GeneralSubstitutionModel',
    frequencies: 'beast.base.evolution.substitutionmodel.Frequencies',
    robustEigenvalues: 'beast.base.evolution.substitutionmodel.ColtEigenSystem',
    siteModel: 'beast.base.evolution.sitemodel.SiteModel',
    treeLikelihood: 'beast.base.evolution.likelihood.TreeLikelihood',
    strictClock: 'beast.base.evolution.branchratemodel.StrictClockModel',
    relaxedClock: 'beast.base.evolution.branchratemodel.UCRelaxedClockModel',
    randomLocalClock: 'beast.base.evolution.branchratemodel.RandomLocalClockModel',
    rateStatistics: 'beast.base.evolution.RateStatistic',
    yule: 'beast.base.evolution.speciation.YuleModel',
    calibratedYule: 'beast.base.evolution.speciation.CalibratedYuleModel',
    birthDeath: 'beast.base.evolution.speciation.BirthDeathGernhard08Model',
    coalescent: 'beast.base.evolution.tree.coalescent.Coalescent',
    constantPopulation: 'beast.base.evolution.tree.coalescent.ConstantPopulation',
    skyline: 'beast.base.evolution.tree.coalescent.BayesianSkyline',
    intervals: 'beast.base.evolution.tree.TreeIntervals',
    tree: 'beast.base.evolution.tree.TreeParser',
    tipAges: 'beast.base.evolution.tree.TraitSet',
    clade: 'beast.base.evolution.tree.MRCAPrior',
    treeStatistics: 'beast.base.evolution.tree.TreeStatLogger',
    annotatedTree: 'beast.base.evolution.TreeWithMetaDataLogger',
    scale: 'beast.base.evolution.operator.kernel.BactrianScaleOperator',
    nudgeNode: 'beast.base.evolution.operator.kernel.BactrianNodeOperator',
    subtreeSlide: 'beast.base.evolution.operator.kernel.BactrianSubtreeSlide',
    tipWalk: 'beast.base.evolution.operator.kernel.BactrianTipDatesRandomWalker',
    redrawNode: 'beast.base.evolution.operator.Uniform',
    stretch: 'beast.base.evolution.operator.TreeStretchOperator',
    exchange: 'beast.base.evolution.operator.Exchange',
    wilsonBalding: 'beast.base.evolution.operator.WilsonBalding',
    upDown: 'beast.base.inference.operator.kernel.BactrianUpDownOperator',
    deltaExchange: 'beast.base.inference.operator.kernel.BactrianDeltaExchangeOperator',
    countExchange: 'beast.base.inference.operator.DeltaExchangeOperator',
    integerWalk: 'beast.base.inference.operator.IntRandomWalkOperator',
    swap: 'beast.base.inference.operator.SwapOperator',
    redraw: 'beast.base.inference.operator.UniformOperator',
    flip: 'beast.base.inference.operator.BitFlipOperator',
  },
  // Earlier versions have the class, but do not let an XML name it.
  'BEAST 2.7.4 or later': {
    irreversible: 'beast.base.evolution.substitutionmodel.ComplexSubstitutionModel',
  },
  Babel: { pseudoDollo: 'babel.evolution.substitutionmodel.BirthDeathCovarion2' },
  BDSKY: { birthDeathSkyline: 'bdsky.evolution.speciation.BirthDeathSkylineModel' },
  BEAST_CLASSIC: {
    statesEverywhere: 'beastclassic.evolution.likelihood.AncestralStateTreeLikelihood',
    treeWithStates: 'beastclassic.evolution.tree.TreeWithTraitLogger',
  },
  BEASTLabs: { statesAtClade: 'beastlabs.evolution.likelihood.AncestralStateLogger' },
  GEO_SPHERE: {
    meanPlaces: 'sphericalGeo.ApproxMultivariateTraitLikelihood',
    sampledTipPlaces: 'sphericalGeo.ApproxMultivariateTraitLikelihoodF',
    sampledCladePlaces: 'sphericalGeo.ApproxMultivariateTraitLikelihoodF2',
    diffusion: 'sphericalGeo.SphericalDiffusionModel',
    placeData: 'sphericalGeo.AlignmentFromTraitMap',
    placeMap: 'sphericalGeo.TreeTraitMap',
    places: 'sphericalGeo.LocationParameter',
    placeType: 'sphericalGeo.LocationDataType',
    movePlace: 'sphericalGeo.LocationOperatorF',
    placePrior: 'sphericalGeo.GeoPrior',
    placePriors: 'sphericalGeo.MultiGeoPrior',
    region: 'sphericalGeo.region.KMLRegion',
    placeLog: 'sphericalGeo.TraitFunction',
  },
  MODEL_SELECTION: { pathSampler: 'modelselection.inference.PathSampler' },
  SA: {
    sampledAncestors: 'sa.evolution.speciation.SABirthDeathModel',
    ancestorWilsonBalding: 'sa.evolution.operators.SAWilsonBalding',
    ancestorExchange: 'sa.evolution.operators.SAExchange',
    ancestorRedrawNode: 'sa.evolution.operators.SAUniform',
    ancestorScale: 'sa.evolution.operators.SAScaleOperator',
    ancestorJump: 'sa.evolution.operators.LeafToSampledAncestorJump',
    ancestorTipWalk: 'sa.evolution.operators.SampledNodeDateRandomWalker',
    ancestorCount: 'sa.evolution.tree.SampledAncestorLogger',
  },
} as const;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type BeastClass = KeysOf<(typeof PACKAGES)[keyof typeof PACKAGES]>;
export type Attributes = Record<string, string | number | boolean | undefined>;

export const CLASSES = Object.assign({}, ...Object.values(PACKAGES)) as Record<BeastClass, string>;

/** An object of a class, given to its parent as the input `tag`. */
export function object(
  tag: string,
  spec: BeastClass,
  attributes: Attributes = {},
  children: (Element | string)[] = [],
): Element {
  const { id, ...others } = attributes;
  return x(tag, { id, spec: CLASSES[spec], ...others }, children);
}

export function reference(tag: string, id: string): Element {
  return x(tag, { idref: id });
}

/** What must be installed, besides BEAST 2.7, for the classes within an element. */
export function packagesFor(root: Element): string[] {
  const elements = [root];
  for (const { children } of elements) {
    for (const child of children) if (child.type === 'element') elements.push(child);
  }
  const used = new Set(elements.map(({ attributes }) => attributes.spec));
  return Object.entries(PACKAGES)
    .filter(
      ([name, classes]) => name !== STOCK && Object.values(classes).some((each) => used.has(each)),
    )
    .map(([name]) => name);
}
