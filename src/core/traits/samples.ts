// Samples of trees over one set of tips, packed as the kernel reads them.
import { DataError } from '../errors.ts';
import { median } from '../statistics/summary.ts';
import { fromLinks, type FlatTree } from '../trees/flat.ts';
import { downwards, type Tree } from '../trees/tree.ts';
import { listed } from '../wording.ts';

/**
 * The rooted trees of one lineage. Each has 2n − 1 nodes for its n tips: inner nodes first, each
 * after its parent, and then the tips in order. Inner nodes that polytomies leave over hang from
 * the root with no length and no children.
 */
export interface TreeSample {
  readonly name: string;
  readonly tips: readonly string[];
  readonly parents: Int32Array;
  readonly lengths: Float64Array;
}

export const nodeCount = ({ tips }: TreeSample): number => 2 * tips.length - 1;
export const treeCount = (sample: TreeSample): number => sample.parents.length / nodeCount(sample);

export function loneSample(name: string, tip: string): TreeSample {
  return emptySample(name, [tip], 1);
}

/** One sample for each set of tips among the trees of a file. Negative lengths become 0. */
export function treeSamples(
  trees: readonly Tree[],
  file: string,
  warn: (message: string) => void = () => {},
): TreeSample[] {
  const groups: { tips: Map<string, number>; members: number[] }[] = [];
  const groupOf = new Map<string, (typeof groups)[number]>();
  for (const [at, tree] of trees.entries()) {
    let leaf = tree;
    while (leaf.children.length > 0) leaf = leaf.children[0];
    let group = groupOf.get(leaf.name ?? '');
    if (!group) {
      const names = namesIn(tree).sort();
      group =
        groups[
          groups.push({ tips: new Map(names.map((name, tip) => [name, tip])), members: [] }) - 1
        ];
      for (const [tip, name] of names.entries()) {
        if (name === '') throw faultIn(file, at, 'has a tip without a name');
        if (name === names[tip + 1]) throw faultIn(file, at, `has ${name} twice`);
        if (groupOf.has(name))
          throw faultIn(file, at, `shares ${name}, but not all its tips, with an earlier one`);
        groupOf.set(name, group);
      }
    }
    group.members.push(at);
  }
  const stem = file.replace(/^.*[/\\]|\.[^.]*$/g, '');
  return groups.map(({ tips, members }, index) => {
    const sample = emptySample(
      groups.length > 1 ? `${stem} ${index + 1}` : stem,
      [...tips.keys()],
      members.length,
    );
    for (const [place, at] of members.entries()) {
      const fault = pack(trees[at], tips, sample, place * nodeCount(sample));
      if (fault) throw faultIn(file, at, fault);
    }
    if (
      members.length > 1 &&
      tips.size > 3 &&
      members.every((at) => looksUnrooted(trees[at], tips.size))
    ) {
      warn(
        `${file}: The trees look unrooted. They are used as written, with three branches at the root. Root them if they are, since the root's place matters.`,
      );
    }
    if (!sample.lengths.some((length) => length < 0)) return sample;
    warn(`${file}: Negative branch lengths were set to 0.`);
    return { ...sample, lengths: sample.lengths.map((length) => Math.max(0, length)) };
  });
}

/** Three branches at the root, and two at every other fork. */
function looksUnrooted(tree: Tree, tips: number): boolean {
  return tree.children.length === 3 && downwards(tree).length === 2 * tips - 2;
}

function faultIn(file: string, tree: number, fault: string): DataError {
  return new DataError(`Tree ${tree + 1} ${fault}.`, { file });
}

function emptySample(name: string, tips: readonly string[], trees: number): TreeSample {
  const size = (2 * tips.length - 1) * trees;
  return { name, tips, parents: new Int32Array(size), lengths: new Float64Array(size) };
}

function namesIn(tree: Tree): string[] {
  return downwards(tree)
    .filter(({ children }) => children.length === 0)
    .map(({ name = '' }) => name);
}

/** Gives what is wrong with the tree, if anything is. */
function pack(
  tree: Tree,
  tips: ReadonlyMap<string, number>,
  { parents, lengths }: TreeSample,
  start: number,
): string | undefined {
  const seen = new Uint8Array(tips.size);
  let root = tree;
  while (root.children.length === 1) root = root.children[0];
  const inner = [root];
  if (root.children.length === 0) return tips.size > 1 ? 'has only one tip' : undefined;
  for (let parent = 0; parent < inner.length; parent++) {
    for (let node of inner[parent].children) {
      let length = node.length ?? NaN;
      while (node.children.length === 1) length += (node = node.children[0]).length ?? NaN;
      if (Number.isNaN(length)) {
        return `has no length on the branch to ${listed(namesIn(node), 3)}. Rates of change need branch lengths`;
      }
      let place = start + inner.length;
      if (node.children.length > 0) inner.push(node);
      else {
        const tip = tips.get(node.name ?? '');
        if (tip === undefined)
          return `has ${node.name ?? 'a tip without a name'}, which an earlier tree of the lineage lacks`;
        if (seen[tip]++) return `has ${node.name} twice`;
        place = start + tips.size - 1 + tip;
      }
      parents[place] = parent;
      lengths[place] = length;
    }
  }
  const absent = seen.indexOf(0);
  return absent < 0
    ? undefined
    : `lacks ${[...tips.keys()][absent]}, which an earlier tree of the lineage has`;
}

/** The trees of some tips, given by their places and in the order wanted. */
export function keepTips(sample: TreeSample, kept: readonly number[]): TreeSample {
  const tips = kept.map((tip) => sample.tips[tip]);
  if (kept.length === 1) return loneSample(sample.name, tips[0]);
  const [nodes, inner] = [nodeCount(sample), sample.tips.length - 1];
  const pruned = emptySample(sample.name, tips, treeCount(sample));
  const forks = new Int32Array(inner);
  // For each inner node: the nearest kept one at or above it, and how far that is.
  const anchors = new Int32Array(inner);
  const distances = new Float64Array(inner);
  for (let tree = 0; tree < treeCount(sample); tree++) {
    const parents = sample.parents.subarray(tree * nodes);
    const lengths = sample.lengths.subarray(tree * nodes);
    const start = tree * nodeCount(pruned);
    const hang = (node: number, place: number): void => {
      pruned.parents[start + place] = anchors[parents[node]];
      pruned.lengths[start + place] = distances[parents[node]] + lengths[node];
    };
    forks.fill(0);
    for (const tip of kept) forks[parents[inner + tip]]++;
    for (let node = inner - 1; node > 0; node--) if (forks[node] > 0) forks[parents[node]]++;
    for (let node = 0, placed = 0; node < inner; node++) {
      if (forks[node] > 1 && placed > 0) hang(node, placed);
      anchors[node] = forks[node] > 1 ? placed++ : anchors[parents[node]];
      distances[node] = forks[node] > 1 ? 0 : distances[parents[node]] + lengths[node];
    }
    for (let at = 0; at < kept.length; at++) hang(inner + kept[at], kept.length - 1 + at);
  }
  return pruned;
}

/** The sample without its first trees. */
export function withoutBurnin(sample: TreeSample, share: number): TreeSample {
  const start = Math.floor(share * treeCount(sample)) * nodeCount(sample);
  if (start === 0) return sample;
  return {
    ...sample,
    parents: sample.parents.subarray(start),
    lengths: sample.lengths.subarray(start),
  };
}

/** The median, over the trees, of the way from the root to the farthest tip. */
export function depthOf(sample: TreeSample): number {
  const nodes = nodeCount(sample);
  const depths = new Float64Array(nodes);
  const deepest = new Float64Array(treeCount(sample));
  for (let tree = 0; tree < deepest.length; tree++) {
    for (let node = 1, at = tree * nodes + 1; node < nodes; node++, at++) {
      depths[node] = depths[sample.parents[at]] + sample.lengths[at];
      deepest[tree] = Math.max(deepest[tree], depths[node]);
    }
  }
  return median(deepest);
}

/** One tree of the sample, and for each of its nodes the number that it has in the sample. */
export function treeAt(sample: TreeSample, tree: number): { tree: FlatTree; nodes: number[] } {
  const [count, inner] = [nodeCount(sample), sample.tips.length - 1];
  const own = sample.parents.subarray(tree * count, (tree + 1) * count);
  const used = new Set(own);
  const parents = own.map((parent, node) =>
    node > 0 && (node >= inner || used.has(node)) ? parent : -1,
  );
  const lengths = sample.lengths.slice(tree * count, (tree + 1) * count).fill(NaN, 0, 1);
  const flat = fromLinks({ parents, lengths, names: Array.from(own.keys(), String) }, 0);
  const nodes = flat.names.map(Number);
  return { tree: { ...flat, names: nodes.map((node) => sample.tips[node - inner] ?? '') }, nodes };
}
