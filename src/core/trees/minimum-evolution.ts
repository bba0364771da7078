import { childrenOf, fromLinks, isLeaf, shapeOf, type FlatTree } from './flat.ts';
import type { Joins } from './joining.ts';

export type Criterion = 'ols' | 'bme';

/** A swap must shorten the tree by this share of the distances involved, beyond rounding. */
const LEAST_GAIN = 1e-9;

interface Swap {
  /** The branch around which `moved` changes places with its uncle. */
  readonly node: number;
  readonly moved: number;
  readonly uncle: number;
  readonly gain: number;
}

interface Survey {
  readonly joins: Joins;
  readonly total: number;
  /** The best first, in the numbering of `joins`. */
  readonly swaps: readonly Swap[];
}

/**
 * Shortens a binary tree by nearest-neighbour interchanges until none helps, and fits its lengths:
 * by ordinary least squares, or by balanced minimum evolution (Desper and Gascuel 2002).
 * Each round measures every branch in n² steps and no more memory, then makes many swaps at once.
 */
export function refineByInterchange(
  start: Joins,
  triangle: Float32Array,
  criterion: Criterion,
  progress: (share: number) => void,
): Joins {
  if (start.parents.length < 6) return start;
  let current = survey(hangFromFirstLeaf(start), triangle, criterion);
  for (let round = 1; current.swaps.length > 0; round++) {
    progress(round / (round + 10));
    // Balanced swaps influence each other a little, so a batch can fail where its best one cannot.
    for (let most = current.swaps.length; ; most = Math.ceil(most / 4)) {
      const next = survey(withSwaps(current, most), triangle, criterion);
      if (next.total < current.total) {
        current = next;
        break;
      }
      // The gain was only rounding, and swapping for it could go round in a circle.
      if (most === 1) return current.joins;
    }
  }
  return current.joins;
}

/** The same unrooted tree, with language 0 as a child of the root. */
function hangFromFirstLeaf({ parents: old, lengths }: Joins): Joins {
  const parents = old.slice();
  for (let below = -1, node = old[0]; node >= 0; [below, node] = [node, old[node]]) {
    parents[node] = below;
  }
  return { parents, lengths, root: old[0] };
}

/** Makes those of the first `most` swaps that do not touch a better one. */
function withSwaps({ joins, swaps }: Survey, most: number): Joins {
  const parents = joins.parents.slice();
  const touched = new Set<number>();
  for (const { node, moved, uncle } of swaps.slice(0, most)) {
    const parent = joins.parents[node];
    if (touched.has(node) || touched.has(parent)) continue;
    touched.add(node).add(parent);
    parents[moved] = parent;
    parents[uncle] = node;
  }
  return { ...joins, parents };
}

function survey(joins: Joins, triangle: Float32Array, criterion: Criterion): Survey {
  // Without language 0 the tree is rooted and binary, and that language is all that lies above.
  // Each node's number rides along as its length.
  const numbers = joins.parents.map((_, node) => node);
  const tree = fromLinks(
    { parents: joins.parents.with(0, -1), names: [], lengths: numbers },
    joins.root,
  );
  const original = new Int32Array(tree.lengths);
  const { leafCounts: sizes } = shapeOf(tree);
  const { toSister, toUncle, toAbove, toAboveParent, sisters } = averageDistances(
    tree,
    original,
    triangle,
    criterion,
  );
  const lengths = new Float64Array(joins.parents.length).fill(NaN);
  lengths[0] = (toAbove[1] + toAbove[sisters[1]] - toSister[1]) / 2;
  let total = lengths[0];
  const swaps: Swap[] = [];
  for (let node = 1; node < original.length; node++) {
    if (isLeaf(tree, node)) {
      total += lengths[original[node]] =
        (toSister[node] + toAbove[node] - toAbove[sisters[node]]) / 2;
      continue;
    }
    // The branch parts the children A and B from the sister C and all that is above, D.
    const [childA, childB] = childrenOf(tree, node);
    const [sizeA, sizeB, sizeC] = [sizes[childA], sizes[childB], sizes[sisters[node]]];
    const sizeD = sizes[0] + 1 - sizeA - sizeB - sizeC;
    const asNow = toSister[childA] + toAbove[sisters[node]];
    for (const [stays, moved] of [
      [childA, childB],
      [childB, childA],
    ]) {
      const ifSwapped = toUncle[stays] + toAboveParent[moved];
      const third = toUncle[moved] + toAboveParent[stays];
      const across = sizes[stays] * sizeD + sizes[moved] * sizeC;
      const isBalanced = criterion === 'bme';
      const before = isBalanced ? 0.5 : across / ((sizeA + sizeB) * (sizeC + sizeD));
      const after = isBalanced ? 0.5 : across / ((sizes[stays] + sizeC) * (sizes[moved] + sizeD));
      const gain = ((1 - after) * (asNow - third) - (1 - before) * (ifSwapped - third)) / 2;
      if (gain > LEAST_GAIN * asNow) {
        const uncle = original[sisters[node]];
        swaps.push({ node: original[node], moved: original[moved], uncle, gain });
      }
      lengths[original[node]] = (before * ifSwapped + (1 - before) * third - asNow) / 2;
    }
    total += lengths[original[node]];
  }
  swaps.sort((one, other) => other.gain - one.gain);
  return { joins: { ...joins, lengths }, total, swaps };
}

/** From each clade to its neighbours. "Above" is everything outside the parent's clade. */
type Averages = Record<'toSister' | 'toUncle' | 'toAbove' | 'toAboveParent', Float64Array>;

function averageDistances(
  tree: FlatTree,
  original: Int32Array,
  triangle: Float32Array,
  criterion: Criterion,
): Averages & { sisters: Int32Array } {
  const { parents } = tree;
  const { ends, leaves, leafCounts: sizes } = shapeOf(tree);
  const sisters = parents.map((parent, node) => (node === parent + 1 ? ends[node] : parent + 1));
  const blank = (): Float64Array => new Float64Array(parents.length);
  const [toSister, toUncle, toAbove, toAboveParent] = [blank(), blank(), blank(), blank()];
  // A node's weight within its parent, and its sister's within all that is outside the node.
  const shares = blank().fill(0.5);
  const sisterShares = blank().fill(0.5);
  for (let node = 1; criterion === 'ols' && node < parents.length; node++) {
    shares[node] = sizes[node] / sizes[parents[node]];
    sisterShares[node] = sizes[sisters[node]] / (sizes[0] + 1 - sizes[node]);
  }
  const forks = parents.map((_, node) => node).filter((node) => !isLeaf(tree, node));
  const leafOf = new Int32Array(leaves.length + 1).fill(parents.length);
  for (const leaf of leaves) leafOf[original[leaf]] = leaf;
  // From the current leaf to each clade, and to all outside it. The last cell is language 0.
  const inside = new Float64Array(parents.length + 1);
  const outside = blank();
  const path = new Int32Array(parents.length);
  for (let language = 1; language < leafOf.length; language++) {
    let at = (language * (language - 1)) >>> 1;
    for (let other = 0; other < language; other++) inside[leafOf[other]] = triangle[at++];
    at += language;
    for (let other = language + 1; other < leafOf.length; at += other++) {
      inside[leafOf[other]] = triangle[at];
    }
    for (let index = forks.length - 1; index >= 0; index--) {
      const child = forks[index] + 1;
      const sister = inside[ends[child]];
      inside[child - 1] = sister + shares[child] * (inside[child] - sister);
    }
    let depth = 0;
    for (let node = leafOf[language]; node > 0; node = parents[node]) path[depth++] = node;
    outside[0] = inside[parents.length];
    for (let step = depth - 1; step >= 0; step--) {
      const node = path[step];
      const above = outside[parents[node]];
      outside[node] = above + sisterShares[node] * (inside[sisters[node]] - above);
    }
    for (let step = 0, weight = 1; step < depth; weight *= shares[path[step++]]) {
      const node = path[step];
      const parent = parents[node];
      toSister[node] += weight * inside[sisters[node]];
      toAbove[node] += weight * outside[parent];
      if (parent === 0) continue;
      toUncle[node] += weight * inside[sisters[parent]];
      toAboveParent[node] += weight * outside[parents[parent]];
    }
  }
  return { toSister, toUncle, toAbove, toAboveParent, sisters };
}
