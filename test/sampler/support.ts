import { Chain } from '../../src/core/bayesian/sampler/chain.ts';
import { config, resolved, shortRun } from '../bayesian/support.ts';

export const analysisOf = async (model: string, rest = '', files = {}) =>
  (await resolved([config(model, rest), shortRun(1000)], { files })).analysis;

const RELAXED = '[clock default]\ntype = relaxed';
const FIXED_TREE =
  'starting_tree = (((A:0.1,B:0.1):0.25,C:0.35):0.15,(D:0.4,(E:0.2,F:0.2):0.2):0.1);';

/** Between them, these use every model, clock, tree prior and kind of date that can be sampled. */
export const CASES: Record<string, [model: string, rest: string]> = {
  'Mk with rates and frequencies': [
    'mk',
    'ascertained = true\nrate_variation = true\nfrequencies = estimate',
  ],
  'Mk on a fixed tree': [
    'mk',
    `rate_variation = true\n[languages]\n${FIXED_TREE}\nsample_topology = false\nsample_branch_lengths = false`,
  ],
  'fixed ages': ['mk', `[languages]\n${FIXED_TREE}\nsample_branch_lengths = false`],
  'binary CTMC with gamma rates, and birth-death': [
    'binaryctmc',
    'frequencies = estimate\ngamma_categories = 4\n[languages]\ntree_prior = birthdeath',
  ],
  'covarion with rates, and a coalescent': [
    'covarion',
    'rate_variation = true\nfrequencies = estimate\n[languages]\ntree_prior = coalescent',
  ],
  'covarion for each meaning, with gamma rates': [
    'covarion',
    'share_params = false\ngamma_categories = 3\n[languages]\ntree_prior = uniform',
  ],
  'lognormal clock with a dated root': [
    'covarion',
    `${RELAXED}\n[calibration]\nroot = 2000 - 3000`,
  ],
  'gamma clock, and birth-death with a dated root': [
    'binaryctmc',
    `${RELAXED}\ndistribution = gamma\n[languages]\ntree_prior = birthdeath\n[calibration]\nroot = lognormal(1, 0.2)`,
  ],
  'exponential clock with a dated clade': [
    'mk',
    `${RELAXED}\ndistribution = exponential\n[calibration]\nA,B,C = uniform(1, 2)`,
  ],
  'a dated origin': ['mk', '[calibration]\noriginate(A,B) = normal(2, 0.2)'],
  'two nested dates': ['mk', '[calibration]\nA,B = normal(1, 0.1)\nA,B,C,D,E = normal(3, 0.2)'],
  'a date within a dated root': [
    'mk',
    '[calibration]\nA,B,C = normal(1, 0.1)\nroot = normal(3, 0.2)',
  ],
  'two dates apart': ['mk', '[calibration]\nA,B = normal(1, 0.1)\nC,D,E = normal(1.1, 0.2)'],
  'three dates': [
    'mk',
    '[calibration]\nA,B = normal(1, 0.1)\nC,D,E = normal(1.1, 0.2)\nroot = normal(3, 0.2)',
  ],
  'dated languages under a skyline': [
    'binaryctmc',
    `${RELAXED}\n[languages]\nepochs = 3\n[calibration]\nA = 300\nB = 100 - 200\nroot = 2000 - 3000`,
  ],
  'dated languages under a coalescent': [
    'mk',
    '[languages]\ntree_prior = coalescent\n[calibration]\nA = 3\nB = normal(1, 2)\nD,E = uniform(1, 4)',
  ],
  'two datasets with a clock each': [
    'mk',
    'rate_variation = true\n[model n]\ndata = table.csv\nmodel = covarion\nrate_variation = true\nclock = other\n[clock other]\ntype = strict',
  ],
};

export function chainOf(analysis) {
  const chain = new Chain(analysis);
  chain.load();
  return chain;
}

/** Each column's values over so many sweeps, after a warm-up. */
export function tracesOf(chain: Chain, sweeps: number, seed = 1) {
  for (let sweep = 0; sweep < 100; sweep++) chain.sweep(seed, 0, true);
  const samples = Array.from(
    { length: sweeps },
    () => (chain.sweep(seed, 0, false), chain.sample()),
  );
  const columns = chain.columns.map(({ id }, at) => [id, samples.map(({ row }) => row[at])]);
  return { samples, columns: Object.fromEntries(columns) as Record<string, number[]> };
}
