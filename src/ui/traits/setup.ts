// What the user has chosen on the Traits screen.
import type { TraitSources } from '../../../workers/project/traits.ts';
import { writeGrouping, type Feature, type Grouping } from '../../core/traits/features.ts';
import type { TraitOptions } from '../../core/traits/options.ts';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';

export const TAB = 'traits/tab';
export const FITTING = 'Fitting trait models';
export const VARYING = 'Varying the prior';

export interface Setup {
  readonly features: readonly Feature[];
  readonly pair: readonly [Feature, Feature];
  readonly keys: readonly [string, string];
  readonly setKeys: (keys: readonly [string, string]) => void;
  /** Undefined for a feature of many values that has not been grouped. */
  readonly groupingOf: (feature: Feature) => Grouping | undefined;
  readonly setGrouping: (feature: Feature, grouping: Grouping) => void;
  readonly options: TraitOptions;
  readonly setOptions: (options: TraitOptions) => void;
  /** The options, with the groupings of those features. */
  readonly optionsFor: (keys: readonly string[]) => TraitOptions;
}

/** There must be two features. */
export function useSetup({ features }: TraitSources): Setup {
  const [chosen, setKeys] = usePlace<readonly string[]>('traits/features', []);
  const [groupings, setGroupings] = usePlace<readonly (readonly [string, Grouping])[]>(
    'traits/groupings',
    [],
  );
  const [options, setOptions] = usePlace<TraitOptions>('traits/options', {});
  const usual = [
    ...features.filter(({ values }) => values.length === 2),
    ...features.filter(({ values }) => values.length !== 2),
  ];
  const [first, second] = [0, 1].map(
    (at) => features.find(({ key }) => key === chosen[at]) ?? usual[at],
  );
  const given = new Map(groupings);
  return {
    features,
    pair: [first, second],
    keys: [first.key, second.key],
    setKeys,
    groupingOf: ({ key, values }) =>
      given.get(key) ?? (values.length === 2 ? [[values[0].value], [values[1].value]] : undefined),
    setGrouping: ({ key }, grouping) => setGroupings([...new Map(groupings).set(key, grouping)]),
    options,
    setOptions,
    optionsFor(keys) {
      const group = groupings
        .filter(([key]) => keys.includes(key))
        .map((each) => writeGrouping(...each));
      return group.length > 0 ? { ...options, group } : options;
    },
  };
}

export function isBinary({ groupingOf }: Setup, feature: Feature): boolean {
  return groupingOf(feature)?.every((side) => side.length > 0) ?? false;
}

export function featureTitle({ key, name }: Feature): string {
  return key === name ? name : `${key} ${name}`;
}

/** The study comes first, and the fits under other priors follow while the user reads it. */
export function fitModels(keys: readonly [string, string], options: TraitOptions): void {
  void attempt(project.traits.fit(keys, options).then(() => project.traits.varyPrior()));
}
