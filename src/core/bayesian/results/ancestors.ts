import { isLeaf, shapeOf, type FlatTree } from '../../trees/flat.ts';
import type { TreeSample } from './sample.ts';

/** For each node of a tree, the common ancestor of its languages in every tree of a sample. */
export interface Ancestors {
  /** Its age. In a sample that has no ages, the length of the branch above it. */
  readonly measures: readonly Float32Array[];
  /** Its number plus one where it has no other descendants, so that the clade is there. Else 0. */
  readonly nodes: readonly Uint16Array[];
  readonly supports: Float64Array;
}

/** Languages that are not `counted` may lie within a clade without breaking it. */
export function ancestorsIn(
  sample: TreeSample,
  target: FlatTree,
  counted?: ReadonlySet<string>,
): Ancestors {
  const { parents, names } = target;
  const { leafCounts } = shapeOf(target);
  const numbers = new Map(sample.tips.map((name, tip) => [name, tip]));
  const tips = parents.map((_, node) => (isLeaf(target, node) ? numbers.get(names[node])! : -1));
  const measures = names.map(() => new Float32Array(sample.count));
  const nodes = names.map(() => new Uint16Array(sample.count));
  const hits = new Float64Array(parents.length);
  const found = new Int32Array(parents.length);
  const walker = sample.walker(counted);
  for (let tree = 0; tree < sample.count; tree++) {
    const { nodeOfTip, tipCounts } = walker.load(sample.row(tree));
    const ages = sample.isDated ? walker.ages() : undefined;
    found.fill(-1);
    for (let node = parents.length - 1; node >= 0; node--) {
      const ancestor = tips[node] >= 0 ? nodeOfTip[tips[node]] : found[node];
      measures[node][tree] = ages ? ages[ancestor] : walker.lengthAt(ancestor);
      if (tipCounts[ancestor] === leafCounts[node]) {
        nodes[node][tree] = ancestor + 1;
        hits[node]++;
      }
      if (node === 0) break;
      const sisters = found[parents[node]];
      found[parents[node]] = sisters < 0 ? ancestor : walker.commonAncestor(sisters, ancestor);
    }
  }
  return { measures, nodes, supports: hits.map((count) => count / sample.count) };
}

/** The measures of a node in those trees that have its clade. */
export function whereSampled({ measures, nodes }: Ancestors, node: number): Float32Array {
  const [all, present] = [measures[node], nodes[node]];
  const values = new Float32Array(all.length);
  let count = 0;
  for (let tree = 0; tree < all.length; tree++) if (present[tree]) values[count++] = all[tree];
  return values.subarray(0, count);
}
