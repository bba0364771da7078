import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matrixFrom, pairIndex } from '../../src/core/distances/matrix.ts';
import { randomBelow } from '../../src/core/statistics/random.ts';
import { leafNames } from '../../src/core/trees/flat.ts';
import { treeFromMatrix } from '../../src/core/trees/from-matrix.ts';
import { balancedLength, leastSquaresLengths, neighboursOf, slowJoining } from './oracles.ts';
import { cases, largestDifference, namesUpTo, pathLengths } from './support.ts';
import { randomMatrix, randomTree, splitsOf, treeOf } from './support.ts';

const ADDITIVE = ['nj', 'bionj', 'ols', 'bme'] as const;
const sum = (values: Iterable<number>) => [...values].reduce((total, each) => total + each);
const fromRows = (names: string, rows: number[][]) =>
  matrixFrom(names.split(' '), (row, column) => rows[row - 1][column]);

describe('worked examples', () => {
  test('NJ gives the tree of the classic eight taxa', () => {
    const matrix = fromRows('1 2 3 4 5 6 7 8', [
      [7],
      [8, 5],
      [11, 8, 5],
      [13, 10, 7, 8],
      [16, 13, 10, 11, 5],
      [13, 10, 7, 8, 6, 9],
      [17, 14, 11, 12, 10, 13, 8],
    ]);
    const expected = treeOf('((((1:5,2:2):2,3:1):1,4:3):2,(5:1,6:4):2,(7:2,8:6):1);');
    const { tree } = treeFromMatrix(matrix, 'nj');
    expect(splitsOf(tree)).toEqual(splitsOf(expected));
    expect(pathLengths(tree, matrix.names)).toEqual(pathLengths(expected, matrix.names));
  });

  test('UPGMA joins at half the mean distance between all members', () => {
    const matrix = fromRows('a b c d e', [[17], [21, 30], [31, 34, 28], [23, 21, 39, 43]]);
    const expected = treeOf('(((a:8.5,b:8.5):2.5,e:11):5.5,(c:14,d:14):2.5);');
    const { tree } = treeFromMatrix(matrix, 'upgma');
    expect(pathLengths(tree, matrix.names)).toEqual(pathLengths(expected, matrix.names));
  });
});

test.each(ADDITIVE)('%s finds the tree whose paths the distances are', async (method) => {
  await fc.assert(
    fc.property(cases(2, 30), ({ random, count }) => {
      const matrix = pathLengths(randomTree(random, count), namesUpTo(count));
      const { tree } = treeFromMatrix(matrix, method);
      expect(largestDifference(pathLengths(tree, matrix.names), matrix)).toBeLessThan(1e-4);
    }),
    { numRuns: 40 },
  );
});

test.each(['nj', 'bionj'] as const)(
  '%s joins the pairs that a full search joins',
  async (method) => {
    await fc.assert(
      fc.property(cases(4, 70), ({ random, count }) => {
        const matrix = randomMatrix(random, count);
        const before = matrix.values.slice();
        const { tree } = treeFromMatrix(matrix, method);
        const slow = slowJoining(matrix, method === 'bionj');
        expect(splitsOf(tree)).toEqual(splitsOf(slow));
        expect(matrix.values).toEqual(before);
        // The last four always tie, and BIONJ's lengths there depend on which pair is taken.
        const differing = tree.lengths
          .subarray(1)
          .filter((length) => !slow.lengths.some((other) => Math.abs(other - length) < 1e-5));
        expect(differing.length).toBeLessThanOrEqual(method === 'nj' ? 0 : 5);
      }),
      { numRuns: 40 },
    );
  },
);

test.each(['nj', 'bionj'] as const)(
  '%s survives the packing of many small tables',
  async (method) => {
    await fc.assert(
      fc.property(cases(8, 30), ({ random, count }) => {
        const matrix = pathLengths(randomTree(random, count), namesUpTo(count));
        const { tree } = treeFromMatrix(matrix, method);
        expect(leafNames(tree)).toHaveLength(count);
        expect(tree.lengths.subarray(1).every((length) => length > 0)).toBe(true);
      }),
      { numRuns: 500 },
    );
  },
);

test('OLS gives least-squares lengths, and no interchange shortens its tree', async () => {
  await fc.assert(
    fc.property(cases(4, 14), ({ random, count }) => {
      const matrix = randomMatrix(random, count);
      const { tree } = treeFromMatrix(matrix, 'ols');
      const fitted = leastSquaresLengths(tree, matrix);
      fitted.forEach((length, at) => expect(tree.lengths[at + 1]).toBeCloseTo(length, 8));
      for (const other of neighboursOf(tree)) {
        expect(sum(leastSquaresLengths(other, matrix))).toBeGreaterThan(sum(fitted) - 1e-8);
      }
    }),
    { numRuns: 25 },
  );
});

test("BME gives Pauplin's length, which no interchange shortens", async () => {
  let improved = 0;
  await fc.assert(
    fc.property(cases(4, 25), ({ random, count }) => {
      const matrix = randomMatrix(random, count);
      const { tree } = treeFromMatrix(matrix, 'bme');
      const length = balancedLength(tree, matrix);
      expect(sum(tree.lengths.slice(1))).toBeCloseTo(length, 8);
      for (const other of neighboursOf(tree)) {
        expect(balancedLength(other, matrix)).toBeGreaterThan(length - 1e-8);
      }
      if (length < balancedLength(treeFromMatrix(matrix, 'bionj').tree, matrix) - 1e-8) improved++;
    }),
    { numRuns: 25 },
  );
  expect(improved).toBeGreaterThan(0);
});

describe('pairs without a distance', () => {
  test.each(ADDITIVE)('%s places a language by the distances that it has', async (method) => {
    await fc.assert(
      fc.property(cases(8, 30), ({ random, count }) => {
        const whole = pathLengths(randomTree(random, count), namesUpTo(count));
        // The distance of two sisters is the one that the others do not imply.
        const far = [...whole.values.keys()].filter((at) => whole.values[at] > 2.2);
        fc.pre(far.length > 0);
        const gap = far[randomBelow(random, far.length)];
        const built = treeFromMatrix({ ...whole, values: whole.values.with(gap, NaN) }, method);
        expect([built.placed.length, built.leftOut.length]).toEqual([1, 0]);
        const paths = pathLengths(built.tree, whole.names).values.with(gap, whole.values[gap]);
        expect(largestDifference({ ...whole, values: paths }, whole)).toBeLessThan(1e-3);
      }),
      { numRuns: 25 },
    );
  });

  test('a language with two distances is left out, and under UPGMA one with any gap', () => {
    const matrix = pathLengths(treeOf('((a:1,b:1):1,(c:1,d:1):1,(e:1,f:1):1);'), [...'abcdef']);
    for (const other of [1, 2, 3]) matrix.values[pairIndex(0, other)] = NaN;
    matrix.values[pairIndex(5, 1)] = NaN;
    const joined = treeFromMatrix(matrix, 'bionj');
    expect([joined.placed, joined.leftOut]).toEqual([['f'], ['a']]);
    expect(leafNames(joined.tree).sort()).toEqual([...'bcdef']);
    expect(treeFromMatrix(matrix, 'upgma').leftOut).toEqual(['f', 'a']);
  });
});

test.each([...ADDITIVE, 'upgma'] as const)('%s takes few and identical languages', (method) => {
  for (const count of [1, 2, 3, 4, 40]) {
    for (const distance of [0, 1]) {
      const matrix = matrixFrom(namesUpTo(count), () => distance);
      const { tree } = treeFromMatrix(matrix, method);
      expect(leafNames(tree).sort()).toEqual(matrix.names.toSorted());
      expect(largestDifference(pathLengths(tree, matrix.names), matrix)).toBeLessThan(1e-6);
    }
  }
});

test.each(ADDITIVE)('%s ends on distances that are full of ties, or negative', async (method) => {
  await fc.assert(
    fc.property(cases(4, 20), ({ random, count }) => {
      const matrix = matrixFrom(namesUpTo(count), () => randomBelow(random, 3) - 1);
      const { tree } = treeFromMatrix(matrix, method);
      expect(leafNames(tree)).toHaveLength(count);
      expect(tree.lengths.subarray(1).every(Number.isFinite)).toBe(true);
    }),
  );
});
