import { defineTask } from '../../run/context.ts';
import { randomStream } from '../../statistics/random.ts';
import { standardize, usualVariance, type Baseline } from './baseline.ts';
import { diagonalP } from './significance.ts';
import { familyTables, type Sample } from './tables.ts';

export interface TestOrder {
  readonly sample: Sample;
  readonly baseline: Baseline;
  readonly family: number;
  readonly permutations: number;
  readonly seed: number;
}

export interface Test {
  /** The concepts that both families have. */
  readonly shared: number;
  /** The mean dERC/PMI between their lists. NaN, like `p`, if no two lists share enough concepts. */
  readonly distance: number;
  readonly p: number;
}

/** Tests one family against each earlier one. */
export default defineTask<TestOrder, Test[]>(
  'family-tests',
  ({ sample, baseline, family, permutations, seed }) => {
    const usual = usualVariance(baseline);
    return familyTables(sample, family, 0).map((table) => {
      const { other, distance } = table;
      const shared = table.shared.length;
      if (Number.isNaN(distance)) return { shared, distance, p: NaN };
      const scores = standardize(table, family, baseline, usual);
      const random = randomStream(seed, family, other);
      return { shared, distance, p: diagonalP(scores, shared, permutations, random) };
    });
  },
);
