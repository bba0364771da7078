// What the parts of an analysis are called in prose, and who is cited for them.
import type { Clock, Partition, TreePrior } from '../model/analysis.ts';

export const REFERENCES = {
  'Bouckaert 2016':
    'Bouckaert, R. 2016. Phylogeography by diffusion on a sphere: whole world phylogeography. PeerJ 4: e2406.',
  'Bouckaert and Robbeets 2017':
    'Bouckaert, R. and M. Robbeets. 2017. Pseudo Dollo models for the evolution of binary characters along a tree. bioRxiv 207571.',
  'Bouckaert et al. 2019':
    'Bouckaert, R. et al. 2019. BEAST 2.5: an advanced software platform for Bayesian evolutionary analysis. PLoS Computational Biology 15(4): e1006650.',
  'Drummond and Suchard 2010':
    'Drummond, A. J. and M. A. Suchard. 2010. Bayesian random local clocks, or one rate to rule them all. BMC Biology 8: 114.',
  'Drummond et al. 2005':
    'Drummond, A. J., A. Rambaut, B. Shapiro and O. G. Pybus. 2005. Bayesian coalescent inference of past population dynamics from molecular sequences. Molecular Biology and Evolution 22(5): 1185–1192.',
  'Drummond et al. 2006':
    'Drummond, A. J., S. Y. W. Ho, M. J. Phillips and A. Rambaut. 2006. Relaxed phylogenetics and dating with confidence. PLoS Biology 4(5): e88.',
  'Gavryushkina et al. 2014':
    'Gavryushkina, A., D. Welch, T. Stadler and A. J. Drummond. 2014. Bayesian inference of sampled ancestor trees for epidemiology and fossil calibration. PLoS Computational Biology 10(12): e1003919.',
  'Gernhard 2008':
    'Gernhard, T. 2008. The conditioned reconstructed process. Journal of Theoretical Biology 253(4): 769–778.',
  'Heled and Drummond 2012':
    'Heled, J. and A. J. Drummond. 2012. Calibrated tree priors for relaxed phylogenetics and divergence time estimation. Systematic Biology 61(1): 138–149.',
  'Lemey et al. 2009':
    'Lemey, P., A. Rambaut, A. J. Drummond and M. A. Suchard. 2009. Bayesian phylogeography finds its roots. PLoS Computational Biology 5(9): e1000520.',
  'Lewis 2001':
    'Lewis, P. O. 2001. A likelihood approach to estimating phylogeny from discrete morphological character data. Systematic Biology 50(6): 913–925.',
  'Maurits et al. 2017':
    'Maurits, L., R. Forkel, G. A. Kaiping and Q. D. Atkinson. 2017. BEASTling: a software tool for linguistic phylogenetics using BEAST 2. PLOS ONE 12(8): e0180908.',
  'Penny et al. 2001':
    'Penny, D., B. J. McComish, M. A. Charleston and M. D. Hendy. 2001. Mathematical elegance with biochemical realism: the covarion model of molecular evolution. Journal of Molecular Evolution 53(6): 711–723.',
  'Stadler et al. 2013':
    'Stadler, T., D. Kühnert, S. Bonhoeffer and A. J. Drummond. 2013. Birth–death skyline plot reveals temporal changes of epidemic spread in HIV and hepatitis C virus (HCV). PNAS 110(1): 228–233.',
};

export type Named = readonly [name: string, source?: keyof typeof REFERENCES];

export const MODEL_NAMES: Record<Partition['model'], Named> = {
  mk: ['Mk model', 'Lewis 2001'],
  binaryCtmc: ['binary continuous-time Markov chain'],
  covarion: ['binary covarion model', 'Penny et al. 2001'],
  bsvs: ['BSVS model', 'Lemey et al. 2009'],
  pseudoDollo: ['pseudo-Dollo covarion model', 'Bouckaert and Robbeets 2017'],
  custom: ['custom model'],
};

const TREE_PRIOR_NAMES: Record<TreePrior['kind'], Named> = {
  yule: ['Yule process'],
  birthDeath: ['birth–death process with incomplete sampling', 'Gernhard 2008'],
  coalescent: ['coalescent of constant size'],
  skyline: ['coalescent skyline', 'Drummond et al. 2005'],
  uniform: ['uniform distribution of node ages'],
  birthDeathSkyline: ['birth–death skyline', 'Stadler et al. 2013'],
  sampledAncestors: ['birth–death process with sampled ancestors', 'Gavryushkina et al. 2014'],
};

export function treePriorName(prior: TreePrior): Named {
  const isCalibrated = prior.kind === 'yule' && prior.conditionedOn === 'calibrations';
  return isCalibrated
    ? ['calibrated Yule process', 'Heled and Drummond 2012']
    : TREE_PRIOR_NAMES[prior.kind];
}

export function clockName(clock: Clock): Named {
  if (clock.kind === 'strict') return ['strict clock'];
  return clock.kind === 'relaxed'
    ? [`relaxed ${clock.distribution} clock`, 'Drummond et al. 2006']
    : ['random local clock', 'Drummond and Suchard 2010'];
}

export function columnCount({ blocks }: Partition): number {
  return blocks.reduce((sum, { columns }) => sum + columns.length, 0);
}

/** The share of its cells that have no data. */
export function missingShare({ features }: Partition, languages: number): number {
  return 1 - features.reduce((sum, { known }) => sum + known, 0) / features.length / languages;
}
