// The options of each section of a config. The reader, the form and the checks all come from these.
import * as z from 'zod';
import { codingOptions } from '../model/features.ts';

function about<Schema extends z.ZodType>(
  schema: Schema,
  title: string,
  description: string,
  labels?: Record<string, string>,
): Schema {
  return schema.meta({ title, description, labels });
}

/** An enum of the keys of `labels`. */
function choice<const Key extends string>(
  labels: Record<Key, string>,
): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(labels) as [Key, ...Key[]]);
}

const [on, off] = [z.boolean().default(true), z.boolean().default(false)];
const unset = z.boolean().optional();
const text = z.string().optional();
const count = z.int().min(0);
const percentage = z.number().min(0).max(100);

const TREE_PRIORS = {
  yule: 'Yule (pure birth)',
  birthdeath: 'Birth–death',
  coalescent: 'Coalescent, constant size',
  skyline: 'Coalescent skyline',
  uniform: 'Uniform',
  birthdeath_skyline: 'Birth–death skyline (add-on)',
  sampled_ancestors: 'Sampled ancestors (add-on)',
};
const OVERLAPS = { union: 'Languages of any dataset', intersection: 'Languages of every dataset' };
const DIRECTIONS = { top_down: 'From the families down', bottom_up: 'From the languages up' };
const FORMATS = { beastling: 'Wide table', cldf: 'CLDF', 'cldf-legacy': 'Long table' };
const FREQUENCIES = {
  empirical: 'As in the data',
  estimate: 'Estimated',
  uniform: 'Equal',
  approx: 'As in the data, rounded',
  fixed: 'Fixed (pseudo-Dollo)',
};
const SYNONYMS = { all: 'All of them', last: 'Only the last' };
const WEIGHTINGS = { columns: 'By number of columns', equal: 'Equally' };
const CLOCKS = {
  strict: 'Strict',
  relaxed: 'Relaxed',
  random: 'Random local',
  strict_with_prior: 'Strict, with a prior on the rate',
};
const BRANCH_RATES = { lognormal: 'Lognormal', exponential: 'Exponential', gamma: 'Gamma' };

export const MODELS = {
  covarion: 'Binary covarion',
  binaryctmc: 'Binary CTMC',
  pseudodollocovarion: 'Pseudo-Dollo covarion (add-on)',
  mk: 'Mk',
  bsvs: 'BSVS',
};

// prettier-ignore
export const SECTIONS = {
  admin: z.strictObject({
    basename: about(z.string().default('beastling'), 'Name', 'The stem of the names of all output files'),
    embed_data: about(off, 'Embed the data', 'Copies every file that the config names into the XML'),
    screenlog: about(on, 'Log to the screen', 'Shows the posterior while BEAST runs'),
    log_probabilities: about(on, 'Log probabilities', 'The prior, likelihood and posterior'),
    log_params: about(off, 'Log parameters', 'Those of the tree, the clocks and the models'),
    log_fine_probs: about(off, 'Log every term', 'The likelihood of each feature and each term of the prior'),
    log_trees: about(on, 'Log trees', 'Unless the tree is wholly fixed and the clocks are strict'),
    log_all: about(off, 'Log everything', 'Turns the four logs on'),
    log_pure_tree: about(off, 'Log plain trees', 'Also a file of trees without branch rates'),
    log_every: about(count.optional(), 'Steps between samples', 'By default, as many as give 10,000 samples'),
    log_dp: about(z.int().min(-1).default(4), 'Decimals in trees', '-1 keeps them all'),
    glottolog_release: about(z.string().default('4.0'), 'Glottolog release', 'Which to use, where several are at hand'),
  }),
  mcmc: z.strictObject({
    chainlength: about(count.default(10_000_000), 'Chain length', 'The number of steps'),
    sample_from_prior: about(off, 'Ignore the data', 'Shows what the priors alone imply'),
    path_sampling: about(off, 'Path sampling', 'Estimates the marginal likelihood, to compare models (add-on)'),
    steps: about(z.int().min(2).default(8), 'Path steps', 'The number of chains between posterior and prior'),
    alpha: about(z.number().default(0.3), 'Path spacing', 'The powers follow Beta(alpha, 1)'),
    preburnin: about(percentage.default(10), 'Path burn-in', 'The percentage of a chain run before the first step'),
    log_burnin: about(z.int().min(0).max(99).default(50), 'Step burn-in', 'The percentage of each step that is discarded'),
    do_not_run: about(off, 'Only prepare the steps', 'Writes their folders, to be run on a cluster'),
  }),
  languages: z.strictObject({
    languages: about(text, 'Only these languages', 'Their names, between commas'),
    families: about(text, 'Only these families', 'Names or Glottocodes of groups at any depth'),
    macroareas: about(text, 'Only these areas', 'Glottolog’s macroareas, such as Eurasia'),
    exclusions: about(text, 'Leave out', 'Languages, between commas'),
    minimum_data: about(z.number().min(0).max(1).default(0), 'Least data for a language', 'The share of the features that it must have, from 0 to 1'),
    overlap: about(choice(OVERLAPS).default('union'), 'Several datasets', 'Which languages are kept', OVERLAPS),
    subsample_size: about(count.default(0), 'Random subsample', 'How many languages to draw; 0 keeps all'),
    tree_prior: about(choice(TREE_PRIORS).optional(), 'Tree prior', 'By default Yule, or the coalescent skyline if a language is dated', TREE_PRIORS),
    epochs: about(z.int().min(1).default(5), 'Epochs', 'The number of periods in a skyline'),
    starting_tree: about(text, 'Starting tree', 'Newick, a file of it, or glottolog. By default it is clustered from the data'),
    sample_topology: about(on, 'Estimate the branching', 'Otherwise the starting tree’s is kept'),
    sample_branch_lengths: about(on, 'Estimate the ages', 'Otherwise the starting tree’s are kept'),
    monophyly: about(off, 'Keep the known groups', 'Allows only trees that agree with the classification'),
    monophyly_newick: about(text, 'Your own groups', 'A Newick tree, or a file of it, whose clades must be kept'),
    monophyly_start_depth: about(count.default(0), 'Levels skipped', 'Level 0 is the top-level family'),
    monophyly_levels: about(count.optional(), 'Levels kept', 'By default, all'),
    monophyly_direction: about(choice(DIRECTIONS).default('top_down'), 'Levels are counted', 'The end of the classification from which to count', DIRECTIONS),
    monophyly_end_depth: about(count.optional(), 'Last level kept', 'Overrides the number and direction of levels'),
  }),
  model: z.strictObject({
    model: about(text, 'Model', 'How the characters change'),
    data: about(text, 'Data', 'A table, a wordlist, a CLDF dataset or a NEXUS matrix'),
    file_format: about(choice(FORMATS).optional(), 'Format', 'By default it is recognised', FORMATS),
    language_column: about(text, 'Language column', 'The column that names the languages'),
    value_column: about(text, 'Value column', 'The column with the values or cognate sets'),
    features: about(text, 'Only these features', 'Meanings or features, between commas'),
    exclusions: about(text, 'Leave out', 'Meanings or features, between commas'),
    minimum_data: about(percentage.default(0), 'Least data for a feature', 'The percentage of the languages that must have it'),
    remove_constant_features: about(on, 'Drop constant features', 'Those with one value. Only binary models can keep them'),
    ascertained: about(unset, 'Correct for constant features', 'By default, if they are dropped and the tree is dated or fixed'),
    binarised: about(unset, 'Recode two-valued features', 'Takes their two values for cognate sets'),
    presence: about(unset, 'Columns are cognate sets', 'Takes features of 0 and 1 as they are. The default for a NEXUS matrix'),
    loans: codingOptions.shape.loans,
    synonyms: about(choice(SYNONYMS).default('all'), 'Synonyms', 'Which of a cell’s values a binary model uses', SYNONYMS),
    frequencies: about(choice(FREQUENCIES).optional(), 'Frequencies', 'Of the states at equilibrium; by default as in the data', FREQUENCIES),
    rate_variation: about(off, 'A rate for each feature', 'Estimates how stable each meaning or feature is'),
    rate_bin_width: about(count.default(0), 'Bin the rates', 'Features share a rate by their number of cognate sets, in bins this wide'),
    rate_partition: about(text, 'Groups with one rate', 'A file with lines such as "body: hand, foot"'),
    feature_rates: about(text, 'Given rates', 'A file with lines such as "hand, 0.5"'),
    rate_weighting: about(choice(WEIGHTINGS).default('columns'), 'Rates average 1', 'How the rates are weighted in that mean', WEIGHTINGS),
    gamma_categories: about(count.max(100).default(0), 'Gamma categories', 'Lets the columns of a binary model differ in rate; 4 is usual'),
    share_params: about(on, 'One model for all features', 'Otherwise each feature of a binary model has its own parameters'),
    symmetric: about(on, 'Symmetric', 'Whether BSVS gives both directions of a change one rate'),
    svsprior: about(z.enum(['poisson', 'exponential']).default('poisson'), 'Prior on allowed changes', 'Of their number in BSVS'),
    use_robust_eigensystem: about(off, 'Robust eigenvalues', 'Slower arithmetic for a covarion or BSVS run that fails'),
    pruned: about(off, 'Pruned trees', 'Accepted, and without effect'),
    clock: about(text, 'Clock', 'By default the one named like the model, or else "default"'),
    reconstruct: about(text, 'Reconstruct', 'Features whose ancestral states are logged, or * (add-on)'),
    reconstruct_at: about(z.string().default('root'), 'Reconstruct at', 'Groups of languages, or * for every node'),
  }),
  clock: z.strictObject({
    type: about(choice(CLOCKS).default('strict'), 'Clock', 'A relaxed clock lets some lineages change faster than others', CLOCKS),
    rate: about(text, 'Rate', 'A number fixes it, and a distribution is its prior'),
    mean: about(z.number().positive().optional(), 'Mean rate', 'Overrides a number given as the rate'),
    estimate_rate: about(unset, 'Estimate the rate', 'By default, unless it is given or the tree has no scale without it'),
    distribution: about(choice(BRANCH_RATES).default('lognormal'), 'Branch rates', 'Their distribution in a relaxed clock', BRANCH_RATES),
    rates: about(z.int().min(-1).default(-1), 'Rate categories', '-1 gives as many as there are branches'),
    variance: about(z.number().positive().optional(), 'Spread', 'Fixes the standard deviation of the log rates'),
    estimate_variance: about(unset, 'Estimate the spread', 'By default, unless it is given'),
    correlated: about(off, 'Correlated', 'Whether a random local rate multiplies the one before it'),
    estimate_mean: about(unset, 'Estimate the mean', 'Accepted, and without effect'),
  }),
  geography: z.strictObject({
    data: about(text, 'Locations', 'Tables of languages, latitudes and longitudes, which override Glottolog'),
    clock: about(text, 'Clock', 'By default the one named "geography", or else "default"'),
    sampling_points: about(text, 'Sampled places', 'Groups or languages whose location is sampled'),
    log_locations: about(on, 'Log locations', 'Writes trees with a location at each node'),
  }),
};

export type SectionKind = keyof typeof SECTIONS;
export type Values<Kind extends SectionKind> = z.output<(typeof SECTIONS)[Kind]>;
