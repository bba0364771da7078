// Slow, obvious versions of the tree methods, straight from their definitions.
import { Matrix, solve } from 'ml-matrix';
import { distanceAt, type DistanceMatrix } from '../../src/core/distances/matrix.ts';
import { childrenOf, fromLinks, isLeaf, leafNames } from '../../src/core/trees/flat.ts';
import type { FlatTree } from '../../src/core/trees/flat.ts';
import { pathBetween } from './support.ts';

/** Tries every pair at every step, and keeps BIONJ's variances in a table of their own. */
export function slowJoining(matrix: DistanceMatrix, weighted: boolean): FlatTree {
  const square = () =>
    matrix.names.map((_, i) => matrix.names.map((_, j) => distanceAt(matrix, i, j)));
  const [d, v] = [square(), square()];
  const parents = matrix.names.map(() => -1);
  const lengths = matrix.names.map(() => NaN);
  const nodes = [...parents.keys()];
  let rows = [...nodes];
  while (rows.length > 3) {
    const r = rows.length;
    const sums = d.map((row) => rows.reduce((sum, k) => sum + row[k], 0));
    const q = ([i, j]: number[]) => (r - 2) * d[i][j] - sums[i] - sums[j];
    const [a, b] = rows
      .flatMap((i) => rows.filter((j) => j < i).map((j) => [i, j]))
      .reduce((best, pair) => (q(pair) < q(best) ? pair : best));
    const others = rows.filter((k) => k !== a && k !== b);
    const la = (d[a][b] + (sums[a] - sums[b]) / (r - 2)) / 2;
    const lb = d[a][b] - la;
    const tilt = others.reduce((sum, k) => sum + v[b][k] - v[a][k], 0) / (2 * (r - 2) * v[a][b]);
    const w = weighted ? Math.min(1, Math.max(0, 0.5 + tilt)) : 0.5;
    for (const k of others) {
      d[a][k] = d[k][a] = w * (d[a][k] - la) + (1 - w) * (d[b][k] - lb);
      v[a][k] = v[k][a] = w * v[a][k] + (1 - w) * v[b][k] - w * (1 - w) * v[a][b];
    }
    parents[nodes[a]] = parents[nodes[b]] = parents.length;
    [lengths[nodes[a]], lengths[nodes[b]]] = [la, lb];
    nodes[a] = parents.push(-1) - 1;
    rows = rows.filter((k) => k !== b);
  }
  rows.forEach((i, at) => {
    const [j, k] = [rows[(at + 1) % 3], rows[(at + 2) % 3]];
    parents[nodes[i]] = parents.length;
    lengths[nodes[i]] = (d[i][j] + d[i][k] - d[j][k]) / 2;
  });
  return fromLinks({ parents: [...parents, -1], lengths, names: matrix.names }, parents.length);
}

const pairsOf = ({ names }: DistanceMatrix) =>
  names.flatMap((one, row) => names.slice(0, row).map((other) => [one, other]));

/** Of the branches above nodes 1, 2… of an unrooted tree, by solving the whole system. */
export function leastSquaresLengths(tree: FlatTree, matrix: DistanceMatrix) {
  const design = pairsOf(matrix).map(([one, other]) => {
    const path = pathBetween(tree, one, other);
    return tree.names.slice(1).map((_, at) => Number(path.includes(at + 1)));
  });
  return solve(new Matrix(design), Matrix.columnVector([...matrix.values])).to1DArray();
}

/** Pauplin's formula for the balanced length of an unrooted binary tree. */
export const balancedLength = (tree: FlatTree, matrix: DistanceMatrix) =>
  pairsOf(matrix).reduce(
    (sum, [one, other], at) =>
      sum + matrix.values[at] * 2 ** (1 - pathBetween(tree, one, other).length),
    0,
  );

/** All trees one interchange away. */
export function neighboursOf(tree: FlatTree) {
  const inner = [...tree.parents.keys()].filter((node) => node > 0 && !isLeaf(tree, node));
  return inner.flatMap((node) => {
    const parent = tree.parents[node];
    const uncle = childrenOf(tree, parent).find((each) => each !== node) as number;
    return childrenOf(tree, node).map((child) =>
      fromLinks({ ...tree, parents: tree.parents.with(child, parent).with(uncle, node) }, 0),
    );
  });
}

export function* quartetsOf<Item>(items: readonly Item[]) {
  for (let a = 0; a < items.length; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++) yield [items[a], items[b], items[c], items[d]];
}

export function listQuartets(tree: FlatTree, reference: FlatTree) {
  /** Which of the three pairings has the shortest paths, or -1. */
  const pairing = (of: FlatTree, [a, b, c, d]: string[]) => {
    const steps = (one: string, other: string) => pathBetween(of, one, other).length;
    const sums = [steps(a, b) + steps(c, d), steps(a, c) + steps(b, d), steps(a, d) + steps(b, c)];
    return new Set(sums).size === 1 ? -1 : sums.indexOf(Math.min(...sums));
  };
  const resolved = [...quartetsOf(leafNames(tree))].filter((each) => pairing(reference, each) >= 0);
  const agreeing = resolved.filter((each) => pairing(reference, each) === pairing(tree, each));
  return { resolved: resolved.length, agreeing: agreeing.length };
}
