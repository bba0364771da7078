// Two binary features make four states: twice the first feature's value, plus the second's.

export const STATES = [0, 1, 2, 3] as const;

/** The changes of one feature at a time, in the order of a dependent model's rates. */
export const CHANGES = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 3],
  [2, 0],
  [2, 3],
  [3, 1],
  [3, 2],
] as const;

export interface Model {
  /** One set of rates for all lineages, or a set for each. */
  readonly rates: 'universal' | 'lineage';
  /** Whether a feature's rates depend on the other feature's value. */
  readonly features: 'dependent' | 'independent';
}

export const MODELS: readonly Model[] = [
  { rates: 'universal', features: 'dependent' },
  { rates: 'universal', features: 'independent' },
  { rates: 'lineage', features: 'dependent' },
  { rates: 'lineage', features: 'independent' },
];

/** Which of a model's rates each change has. Independent: the first feature up and down, then the second. */
export const RATE_OF_CHANGE = {
  dependent: [0, 1, 2, 3, 4, 5, 6, 7],
  independent: [2, 0, 3, 0, 1, 2, 1, 3],
} as const;

export const RATE_COUNTS = { dependent: 8, independent: 4 } as const;

/** Each rate is log-normal. */
export interface Prior {
  /** In changes per unit of branch length. */
  readonly median: number;
  /** The standard deviation of the logarithm. */
  readonly spread: number;
}

/** A feature as the models see it. */
export interface BinaryFeature {
  readonly name: string;
  readonly labels: readonly [string, string];
}

export type FeaturePair = readonly [BinaryFeature, BinaryFeature];

export function modelName({ rates, features }: Model): string {
  return `${rates === 'universal' ? 'Universal' : 'Lineage-specific'}, ${features}`;
}

export function stateName([first, second]: FeaturePair, state: number): string {
  return `${first.labels[state >> 1]}, ${second.labels[state & 1]}`;
}

export function rateNames(pair: FeaturePair, features: Model['features']): string[] {
  const names: string[] = [];
  for (const [change, [from, to]] of CHANGES.entries()) {
    const [moved, still] = (from ^ to) === 2 ? [0, 1] : [1, 0];
    const label = (feature: number, state: number): string =>
      pair[feature].labels[(state >> (1 - feature)) & 1];
    const given = features === 'dependent' ? `, if ${label(still, from)}` : '';
    names[RATE_OF_CHANGE[features][change]] = `${label(moved, from)} → ${label(moved, to)}${given}`;
  }
  return names;
}
