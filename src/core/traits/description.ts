import type { Lineage } from './forest.ts';

/** A set's variance is the sum of those of its four indicators, divided by n: 1 − Σp². */
export interface Variances {
  /** Of all languages. */
  readonly total: number;
  /** The mean over lineages, isolates included. */
  readonly within: number;
  /** Of the lineages' centroids, each counted once. */
  readonly between: number;
}

export const STATISTICS = {
  total: 'Total variance',
  within: 'Within lineages',
  between: 'Between lineages',
} as const;

export interface Description {
  readonly languages: number;
  readonly lineages: number;
  /** Lineages with more than one language. */
  readonly families: number;
  /** Languages in each of the four states. */
  readonly counts: readonly number[];
  readonly variances: Variances;
}

export function describeTraits(lineages: readonly Lineage[]): Description {
  const byLineage = new Int32Array(4 * lineages.length);
  const counts = [0, 0, 0, 0];
  for (const [at, { states }] of lineages.entries()) {
    for (const state of states) {
      byLineage[4 * at + state]++;
      counts[state]++;
    }
  }
  return {
    languages: counts[0] + counts[1] + counts[2] + counts[3],
    lineages: lineages.length,
    families: lineages.filter(({ tips }) => tips.length > 1).length,
    counts,
    variances: variancesOf(byLineage),
  };
}

/** From four counts for each lineage. */
export function variancesOf(counts: Int32Array): Variances {
  const lineages = counts.length / 4;
  let [languages, squares, totalSquares, centreSquares] = [0, 0, 0, 0];
  for (let state = 0; state < 4; state++) {
    let [all, centre] = [0, 0];
    for (let at = 0; at < counts.length; at += 4) {
      const share =
        counts[at + state] / (counts[at] + counts[at + 1] + counts[at + 2] + counts[at + 3]);
      all += counts[at + state];
      centre += share;
      squares += share * share;
    }
    languages += all;
    totalSquares += all * all;
    centreSquares += (centre / lineages) ** 2;
  }
  return {
    total: 1 - totalSquares / languages ** 2,
    within: 1 - squares / lineages,
    between: Math.max(0, squares / lineages - centreSquares),
  };
}
