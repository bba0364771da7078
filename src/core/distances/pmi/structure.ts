// The sounds of a PMI matrix as a clustering and as points in a plane.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { FlatTree } from '../../trees/flat.ts';
import { treeFromMatrix } from '../../trees/from-matrix.ts';
import { distanceAt, matrixFrom, type DistanceMatrix } from '../matrix.ts';
import { pmiOf, SYMBOLS, type PmiMatrix } from './matrix.ts';

export interface SoundPoint {
  readonly symbol: string;
  readonly x: number;
  readonly y: number;
}

/** How much less two sounds score with each other than with themselves. */
export function soundDistances(pmi: PmiMatrix, symbols = SYMBOLS): DistanceMatrix {
  // Training leaves a sound that it never met at 0 throughout.
  const known = [...symbols].filter((one) => [...SYMBOLS].some((other) => pmiOf(pmi, one, other)));
  return matrixFrom(known, (row, column) => {
    const [one, other] = [known[row], known[column]];
    const alone = (pmiOf(pmi, one, one) + pmiOf(pmi, other, other)) / 2;
    return Math.max(0, alone - pmiOf(pmi, one, other));
  });
}

export function clusterSounds(pmi: PmiMatrix): FlatTree {
  return treeFromMatrix(soundDistances(pmi), 'upgma').tree;
}

/** Classical multidimensional scaling (Torgerson 1952), with each axis's share of the variance. */
export function scaleToPlane(matrix: DistanceMatrix): { points: SoundPoint[]; shares: number[] } {
  const { names } = matrix;
  if (names.length < 3) return { points: [], shares: [] };
  const squares = names.map((_, row) =>
    names.map((__, column) => -0.5 * distanceAt(matrix, row, column) ** 2),
  );
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    new Matrix(squares).center('row').center('column'),
    { assumeSymmetric: true },
  );
  const variances = realEigenvalues.map((value) => Math.max(0, value));
  const total = variances.reduce((sum, variance) => sum + variance);
  const axes = [names.length - 1, names.length - 2];
  const [xs, ys] = axes.map((axis) => {
    const vector = eigenvectorMatrix.getColumn(axis);
    // An axis has no direction of its own. This puts i at the top left, as in a vowel chart.
    const sign = vector[0] > 0 ? -1 : 1;
    return vector.map((value) => sign * value * Math.sqrt(variances[axis]));
  });
  return {
    points: names.map((symbol, at) => ({ symbol, x: xs[at], y: ys[at] })),
    shares: axes.map((axis) => variances[axis] / total || 0),
  };
}
