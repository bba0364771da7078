import { isLeaf, type FlatTree } from '../../trees/flat.ts';
import { spaced } from './rows.ts';
import type { TreeSample } from './sample.ts';

/** Sampled trees over one order of the languages, to be drawn on top of one another as DensiTree does. */
export interface Cloud {
  readonly tips: readonly string[];
  readonly isDated: boolean;
  /** For each tree, four numbers to a branch: the age and the row of its two ends. */
  readonly trees: readonly Float32Array[];
}

/** Without ages, a node stands one step above its highest child. */
export function cloudOf(sample: TreeSample, summary: FlatTree, most: number): Cloud {
  const tips = summary.names.filter((_, node) => isLeaf(summary, node));
  const rowOf = new Map(tips.map((name, row) => [name, row]));
  const walker = sample.walker();
  const trees = spaced(sample.count, most).map((tree) => {
    const { size, parents } = walker.load(sample.row(tree));
    const ages = sample.isDated ? walker.ages() : new Float64Array(size);
    const rows = new Float64Array(size);
    for (let node = 0; node < size - 1; node++) {
      const parent = parents[node];
      rows[node] = rowOf.get(sample.tips[walker.tipAt(node)]) ?? rows[node];
      rows[parent] += rows[node] / walker.childCount(parent);
      if (!sample.isDated) ages[parent] = Math.max(ages[parent], ages[node] + 1);
    }
    const branches = new Float32Array(4 * (size - 1));
    for (let node = 0; node < size - 1; node++)
      branches.set([ages[node], rows[node], ages[parents[node]], rows[parents[node]]], 4 * node);
    return branches;
  });
  return { tips, isDated: sample.isDated, trees };
}
