// One tree for a whole sample, with the notes that BEAST's TreeAnnotator gives it.
import { hpdInterval, mean, median, quantile, type Interval } from '../../statistics/summary.ts';
import { isLeaf, type FlatTree } from '../../trees/flat.ts';
import { ladderize } from '../../trees/reshape.ts';
import { ancestorsIn, whereSampled } from './ancestors.ts';
import { credibilities, majorityTree } from './clades.ts';
import type { SummarySettings } from './options.ts';
import type { TreeSample } from './sample.ts';
import { rounded } from './walker.ts';

export interface Estimate {
  readonly mean: number;
  readonly median: number;
  readonly hpd: Interval;
}

/** Logs round their lengths, so a living language's age varies by up to this share of the root's. */
const ROUNDING = 0.002;
/** Below this share, an age is the error of adding up lengths. */
const PRECISION = 1e-6;

export function summaryTree(
  sample: TreeSample,
  { summary, heights }: Pick<SummarySettings, 'summary' | 'heights'>,
): FlatTree {
  const shape = ladderize(summary === 'mcc' ? credibilities(sample).best : majorityTree(sample));
  const { parents, names } = shape;
  const ancestors = ancestorsIn(sample, shape);
  const supports = ancestors.supports.map((support, node) =>
    isLeaf(shape, node) ? NaN : rounded(support),
  );
  if (!sample.isDated) {
    const lengths = supports.map((_, node) =>
      node > 0 && sample.runs[0].hasLengths ? rounded(mean(whereSampled(ancestors, node))) : NaN,
    );
    return { parents, names, lengths, supports };
  }
  const depth = mean(ancestors.measures[0]);
  const ages = new Float64Array(parents.length);
  const annotations = ancestors.measures.map((all, node): Record<string, string> => {
    if (isLeaf(shape, node) && rangeOf(all) <= ROUNDING * depth) {
      const age = heights === 'median' ? median(all) : mean(all);
      ages[node] = age < PRECISION * depth ? 0 : age;
      return { height: String(rounded(ages[node])) };
    }
    const own = estimateOf(whereSampled(ancestors, node));
    const overall = heights === 'ancestor' && supports[node] < 1 ? estimateOf(all) : own;
    ages[node] = heights === 'median' ? own.median : overall.mean;
    return {
      ...(!isLeaf(shape, node) && { posterior: String(supports[node]) }),
      ...estimateNotes('height', own),
      ...(heights === 'ancestor' && estimateNotes('CAheight', overall, 'CAheight_mean')),
    };
  });
  const lengths = ages.map((age, node) => (node > 0 ? rounded(ages[parents[node]] - age) : NaN));
  return { parents, names, lengths, supports, annotations };
}

export function estimateOf(values: Float32Array): Estimate {
  const ascending = values.toSorted();
  const [low, high] = hpdInterval(ascending);
  return {
    mean: mean(ascending),
    median: quantile(ascending, 0.5),
    hpd: [rounded(low), rounded(high)],
  };
}

export function estimateNotes(
  key: string,
  { mean: average, median: middle, hpd }: Estimate,
  meanKey = key,
): Record<string, string> {
  return {
    [meanKey]: String(rounded(average)),
    [`${key}_median`]: String(rounded(middle)),
    [`${key}_95%_HPD`]: `{${hpd.join()}}`,
  };
}

function rangeOf(values: Float32Array): number {
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < low) low = values[at];
    if (values[at] > high) high = values[at];
  }
  return high - low;
}
