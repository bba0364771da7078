import { memoize } from '../memoize.ts';
import type { Tree } from './tree.ts';

/** Nodes in any order, each pointing at its parent. The root's parent is -1. */
export interface Links {
  readonly parents: ArrayLike<number>;
  readonly names: readonly string[];
  readonly lengths?: ArrayLike<number>;
  readonly supports?: ArrayLike<number>;
  readonly annotations?: FlatTree['annotations'];
}

/**
 * A tree as one array per property, which can be stored and sent between threads at any depth.
 * Nodes are in preorder: node 0 is the root, and a clade is a run of consecutive nodes.
 */
export interface FlatTree {
  readonly parents: Int32Array;
  /** '' where a node has none. */
  readonly names: readonly string[];
  /** Of the branch above each node; NaN where there is none. */
  readonly lengths: Float64Array;
  /** Likewise, from 0 to 1. */
  readonly supports: Float64Array;
  readonly annotations?: readonly Tree['annotations'][];
}

/** The flat form of a tree, which is what the tree algorithms take. */
export function flatten(tree: Tree): FlatTree {
  const nodes: Tree[] = [];
  const parents: number[] = [];
  const pending: [Tree, number][] = [[tree, -1]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    for (const child of node.children.toReversed()) pending.push([child, nodes.length]);
    nodes.push(node);
    parents.push(parent);
  }
  const annotations = nodes.map((node) => node.annotations);
  return {
    parents: Int32Array.from(parents),
    names: nodes.map((node) => node.name ?? ''),
    lengths: Float64Array.from(nodes, (node) => node.length ?? NaN),
    supports: Float64Array.from(nodes, (node) => node.support ?? NaN),
    ...(annotations.some(Boolean) && { annotations }),
  };
}

/** The nested form of a tree, which is what `writeNewick` takes. */
export function unflatten({ parents, names, lengths, supports, annotations }: FlatTree): Tree {
  const nodes: Tree[] = [];
  for (let at = 0; at < parents.length; at++) {
    const node: Tree = { children: [] };
    if (names[at] !== '') node.name = names[at];
    if (!Number.isNaN(lengths[at])) node.length = lengths[at];
    if (!Number.isNaN(supports[at])) node.support = supports[at];
    if (annotations?.[at]) node.annotations = annotations[at];
    nodes.push(node);
    if (at > 0) nodes[parents[at]].children.push(node);
  }
  return nodes[0];
}

/** What descends from `root`, as a flat tree. Sisters keep their order in `sequence`. */
export function fromLinks(links: Links, root: number, sequence?: ArrayLike<number>): FlatTree {
  const order = preorder(links.parents, root, sequence);
  const places = new Int32Array(links.parents.length);
  order.forEach((node, place) => (places[node] = place));
  const { annotations } = links;
  return {
    parents: order.map((node) => (node === root ? -1 : places[links.parents[node]])),
    names: Array.from(order, (node) => links.names[node] ?? ''),
    lengths: new Float64Array(order).map((node) => links.lengths?.[node] ?? NaN),
    supports: new Float64Array(order).map((node) => links.supports?.[node] ?? NaN),
    ...(annotations && { annotations: Array.from(order, (node) => annotations[node]) }),
  };
}

/** `root` and its descendants, each before its own descendants. */
export function preorder(
  parents: ArrayLike<number>,
  root: number,
  sequence?: ArrayLike<number>,
): Int32Array {
  const firstChild = new Int32Array(parents.length).fill(-1);
  const nextSister = new Int32Array(parents.length).fill(-1);
  for (let at = parents.length - 1; at >= 0; at--) {
    const node = sequence ? sequence[at] : at;
    if (parents[node] < 0 || node === root) continue;
    nextSister[node] = firstChild[parents[node]];
    firstChild[parents[node]] = node;
  }
  const order = new Int32Array(parents.length);
  let count = 0;
  for (let node = root; node >= 0;) {
    order[count++] = node;
    if (firstChild[node] >= 0) node = firstChild[node];
    else {
      while (node !== root && nextSister[node] < 0) node = parents[node];
      node = nextSister[node];
    }
  }
  return order.subarray(0, count);
}

export interface Shape {
  /** The clade of a node runs up to, but not including, its end. */
  readonly ends: Int32Array;
  /** The leaves, in the order of the drawing. */
  readonly leaves: Int32Array;
  /** Each node's first leaf, as an index into `leaves`. */
  readonly firstLeaves: Int32Array;
  readonly leafCounts: Int32Array;
}

export const shapeOf = memoize(({ parents }: FlatTree): Shape => {
  const ends = parents.map((_, node) => node + 1);
  const leafCounts = new Int32Array(parents.length);
  for (let node = parents.length - 1; node >= 0; node--) {
    leafCounts[node] ||= 1;
    if (node === 0) break;
    leafCounts[parents[node]] += leafCounts[node];
    ends[parents[node]] = Math.max(ends[parents[node]], ends[node]);
  }
  const leaves: number[] = [];
  const firstLeaves = ends.map((end, node) =>
    end === node + 1 ? leaves.push(node) - 1 : leaves.length,
  );
  return { ends, leaves: Int32Array.from(leaves), firstLeaves, leafCounts };
});

export function isLeaf({ parents }: FlatTree, node: number): boolean {
  return parents[node + 1] !== node;
}

export function childrenOf(tree: FlatTree, node: number): number[] {
  const { ends } = shapeOf(tree);
  const children: number[] = [];
  for (let child = node + 1; child < ends[node]; child = ends[child]) children.push(child);
  return children;
}

/** The names of the leaves under a node, in the order of the drawing. */
export function leafNames(tree: FlatTree, node = 0): string[] {
  const { leaves, firstLeaves, leafCounts } = shapeOf(tree);
  const under = leaves.subarray(firstLeaves[node], firstLeaves[node] + leafCounts[node]);
  return Array.from(under, (leaf) => tree.names[leaf]);
}

/** For each node, the sum of `value` over the leaves under it. */
export function sumOverLeaves(tree: FlatTree, value: (leaf: number) => number): Float64Array {
  const sums = new Float64Array(tree.parents.length);
  for (const leaf of shapeOf(tree).leaves) sums[leaf] = value(leaf);
  for (let node = sums.length - 1; node > 0; node--) sums[tree.parents[node]] += sums[node];
  return sums;
}
