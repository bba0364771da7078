// One Bayesian analysis with every choice made, as plain data, for whatever is to sample it.
// An `id` is also the name of the log column. A vector's columns are `id.1`, `id.2` and so on.
// Languages are indices into `Analysis.languages`. Ages count back from the present.
import type { Distribution } from './distribution.ts';

/** The tree's columns in the log are this with `.height` and `.treeLength`. */
export const TREE_ID = 'Tree.t:beastlingTree';
/** The state of a language without data. */
export const MISSING = -1;

export interface Analysis {
  /** The stem of the names of the output files. */
  readonly name: string;
  readonly languages: readonly string[];
  /** What the tree and log files call each language. */
  readonly labels: readonly string[];
  readonly tree: TreeModel;
  readonly clocks: readonly Clock[];
  readonly partitions: readonly Partition[];
  readonly geography?: Geography;
  readonly chain: Chain;
  readonly logs: Logs;
}

/** A real number, or a vector whose elements have the prior independently. */
export interface Parameter {
  readonly id: string;
  readonly start: readonly number[];
  /** Without one the parameter is fixed. The density is cut at the bounds, and not renormalised. */
  readonly prior?: Distribution;
  readonly lower: number;
  readonly upper: number;
}

export interface TreeModel {
  readonly prior: TreePrior;
  /** It satisfies every constraint, calibration and tip date. */
  readonly start: DatedTree;
  readonly samplesTopology: boolean;
  readonly samplesAges: boolean;
  /** Groups that must be monophyletic, besides the calibrated ones. */
  readonly constraints: readonly Clade[];
  readonly calibrations: readonly Calibration[];
  readonly tipDates: readonly TipDate[];
}

/** A binary tree. The languages come first, each node comes before its parent, and the root is last. */
export interface DatedTree {
  /** -1 for the root. */
  readonly parents: readonly number[];
  readonly ages: readonly number[];
}

export interface Clade {
  readonly name: string;
  readonly id: string;
  /** In ascending order. */
  readonly languages: readonly number[];
}

/**
 * A density on the age of a monophyletic clade. Its columns are `logP(mrca(ID))` and `mrca.age(ID)`,
 * or `mrca.age(ID.originate)`.
 */
export interface Calibration extends Clade {
  /** Whether it dates the parent of the clade's common ancestor. */
  readonly originate: boolean;
  readonly age: Distribution;
}

/** A language that is not of the present. A sampled age stays above 0 and is logged as `height(LABEL)`. */
export interface TipDate {
  readonly language: number;
  readonly age: number | Distribution;
}

export type TreePrior =
  | {
      readonly kind: 'yule';
      readonly birthRate: Parameter;
      /**
       * With `calibrations`, the density is divided by the marginal density that the Yule process
       * gives to the calibrated ages (Heled and Drummond 2012), so that they keep their own.
       */
      readonly conditionedOn: 'tips' | 'root' | 'calibrations';
    }
  | ({ readonly kind: 'birthDeath'; readonly conditionedOn: 'tips' | 'root' } & BirthDeath)
  | { readonly kind: 'coalescent'; readonly populationSize: Parameter }
  | {
      /** From the present back, each size is exponential with the one before as its mean. */
      readonly kind: 'skyline';
      /** The mean of the first size. */
      readonly populationSize: Parameter;
      readonly sizes: { readonly id: string; readonly start: readonly number[] };
      /** How many coalescences each size lasts for: at least one, and uniform otherwise. */
      readonly groups: { readonly id: string; readonly start: readonly number[] };
    }
  | {
      /** The density is h^(2 − n) for n languages and a root of age h, times that of `rootAge`. */
      readonly kind: 'uniform';
      /** None where the root is calibrated. */
      readonly rootAge?: Distribution;
    }
  | ({
      /** In a skyline, the birth rate and turnover have an element for each epoch. */
      readonly kind: 'birthDeathSkyline' | 'sampledAncestors';
      /** The share of extinct lineages that are on record. Fixed at 0 without dated tips. */
      readonly fossilShare: Parameter;
    } & BirthDeath);

export interface BirthDeath {
  /** Births less deaths. */
  readonly birthRate: Parameter;
  /** Deaths per birth. */
  readonly turnover: Parameter;
  /** The share of living languages that are in the data. */
  readonly sampledShare: Parameter;
}

/** A branch's rate is `rate` times a factor whose mean is 1. */
export type Clock = { readonly name: string; readonly id: string; readonly rate: Parameter } & (
  | { readonly kind: 'strict' }
  | {
      /** Each branch takes, uniformly, one of the quantiles at (i + ½) / `categories`. */
      readonly kind: 'relaxed';
      readonly distribution: 'lognormal' | 'exponential' | 'gamma';
      /** The lognormal's standard deviation in log space, or the gamma's shape. */
      readonly spread?: Parameter;
      readonly categories: number;
    }
  | {
      /** The number of changes is Poisson(ln 2), and the new rates are Gamma(shape, 1 / shape). */
      readonly kind: 'randomLocal';
      readonly shape: Parameter;
      /** Whether a new rate multiplies the parent's. */
      readonly isCorrelated: boolean;
    }
);

/** One dataset with its model. */
export interface Partition {
  readonly name: string;
  readonly id: string;
  readonly model: Substitution['kind'];
  /** The name of its clock. */
  readonly clock: string;
  readonly features: readonly FeatureSummary[];
  /** Whether a column is the presence of one cognate set or value, and not a feature's state. */
  readonly isRecoded: boolean;
  /** Whether the likelihood is conditioned on no column being constant. */
  readonly isAscertained: boolean;
  /** The likelihood is the product over these. */
  readonly blocks: readonly Block[];
  readonly substitutions: readonly Substitution[];
  readonly rates: readonly FeatureRate[];
  /**
   * With it the rates are estimated. They have the product of Gamma(shape, 1 / shape) densities,
   * and the weighted sum of all estimated rates on one clock stays as it starts.
   */
  readonly rateShape?: Parameter;
  /** Variation over columns: equally likely rates at the medians of a gamma, scaled to mean 1. */
  readonly gamma?: { readonly categories: number; readonly shape: Parameter };
  /** Where the states of the blocks marked `isReconstructed` are logged. */
  readonly reconstructAt: readonly Clade[] | 'everywhere';
}

export interface FeatureSummary {
  readonly name: string;
  /** Its states in order, or its cognate sets. */
  readonly values: readonly string[];
  /** The number of languages with data. */
  readonly known: number;
}

/** Columns that share a substitution model, a rate and a correction. */
export interface Block {
  readonly id: string;
  /** The feature, and if recoded the value, that each column stands for. */
  readonly characters: readonly { readonly feature: string; readonly value?: string }[];
  /** Each has a state, or `MISSING`, for every language. */
  readonly columns: readonly Int16Array[];
  /** Columns that could not be in the data. Each column's chance is divided by 1 less the sum of theirs. */
  readonly unobservable: readonly Int16Array[];
  /** The number of visible states. */
  readonly states: number;
  /** An index into the partition's substitutions. */
  readonly substitution: number;
  /** An index into the partition's rates. Without it the rate is 1. */
  readonly rate?: number;
  readonly isReconstructed: boolean;
}

export interface FeatureRate {
  /** A feature, or a group of them. */
  readonly name: string;
  readonly id: string;
  readonly start: number;
  /** A whole number. */
  readonly weight: number;
}

/** Equilibrium frequencies. Estimated ones are uniform on the simplex. */
export interface Frequencies {
  readonly id: string;
  readonly start: readonly number[];
  readonly isEstimated: boolean;
}

/** Except in the pseudo-Dollo model, a unit of branch length is one expected visible change. */
export type Substitution = { readonly id: string; readonly frequencies: Frequencies } & (
  | {
      /** The rate to a state is proportional to its frequency. */
      readonly kind: 'mk' | 'binaryCtmc';
    }
  | {
      /** States are slow 0, slow 1, fast 0 and fast 1, and the root is slow or fast with even odds. */
      readonly kind: 'covarion';
      /** The slow rate as a share of the fast one. */
      readonly alpha: Parameter;
      readonly switchRate: Parameter;
      readonly isRobust: boolean;
    }
  | {
      readonly kind: 'bsvs';
      readonly isSymmetric: boolean;
      /** One for each pair of states, or if asymmetric each ordered pair, row by row. */
      readonly rates: Parameter;
      /** Of the flags that switch rates off. None where all are needed. */
      readonly flags?: {
        readonly id: string;
        readonly least: number;
        /** The distribution of the number that are on, above the least. */
        readonly excess: { readonly kind: 'poisson' | 'exponential'; readonly mean: number };
      };
      readonly isRobust: boolean;
    }
  | {
      readonly kind: 'pseudoDollo';
      readonly switchRates: Parameter;
      readonly originLength: Parameter;
      readonly birthAndDeath: Parameter;
    }
  | ({ readonly kind: 'custom' } & CustomSubstitution)
);

/** A substitution model of the user's, as a class of BEAST and its inputs. */
export interface CustomSubstitution {
  /** The full name of the class. */
  readonly spec: string;
  /** The add-on that has it. */
  readonly addOn?: string;
  readonly inputs: Readonly<Record<string, string | number | boolean | Parameter>>;
}

/** Diffusion on the globe (Bouckaert 2016). */
export interface Geography {
  readonly clock: string;
  readonly precision: Parameter;
  /** Latitude and longitude, for each language that has them. */
  readonly locations: readonly (readonly [number, number] | undefined)[];
  /** The ancestors and languages whose location is sampled, each perhaps within a KML file's region. */
  readonly points: readonly (Clade & { readonly region?: string })[];
  readonly logsLocations: boolean;
}

export interface Chain {
  readonly length: number;
  readonly ignoresData: boolean;
  readonly pathSampling?: {
    readonly steps: number;
    readonly alpha: number;
    /** Both are percentages. */
    readonly preBurnIn: number;
    readonly burnIn: number;
    readonly onlyPrepares: boolean;
  };
}

export interface Logs {
  readonly every: number;
  readonly screen: boolean;
  /** `prior`, `likelihood` and `posterior`. */
  readonly probabilities: boolean;
  readonly parameters: boolean;
  /** Each block's likelihood and each term of the prior. */
  readonly terms: boolean;
  readonly trees: boolean;
  /** Also a file of trees without branch rates. */
  readonly plainTrees: boolean;
  /** Of branch lengths; -1 for all. */
  readonly decimals: number;
}
