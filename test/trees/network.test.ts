import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceAt, matrixFrom, submatrix } from '../../src/core/distances/matrix.ts';
import { drawNetwork } from '../../src/core/trees/network/drawing.ts';
import { buildNetwork, type Network } from '../../src/core/trees/network/network.ts';
import { quartetsOf } from './oracles.ts';
import { cases, namesUpTo, pathLengths, randomMatrix, randomTree } from './support.ts';

type Arc = { first: number; last: number };
const holds = ({ first, last }: Arc, at: number) => first <= at && at <= last;
const parts = (arc: Arc, one: number, other: number) => holds(arc, one) !== holds(arc, other);
const arcsOf = (count: number) =>
  [...Array(count).keys()].flatMap((last) =>
    [...Array(last).keys()].map((before) => ({ first: before + 1, last })),
  );
const across = (splits: Network['splits'], one: number, other: number) =>
  splits.reduce((sum, split) => sum + (parts(split, one, other) ? split.weight : 0), 0);

test('the splits of a circular distance are found again, whatever the order of the input', async () => {
  await fc.assert(
    fc.asyncProperty(cases(4, 16), async ({ random, count }) => {
      const splits = arcsOf(count)
        .filter(({ first, last }) => first === last || random() < 0.3)
        .map((arc) => ({ ...arc, weight: 0.05 + random() }));
      const circle = matrixFrom(namesUpTo(count), (row, column) => across(splits, row, column));
      const keys = circle.names.map(() => random());
      const shuffled = submatrix(
        circle,
        [...keys.keys()].sort((one, other) => keys[one] - keys[other]),
      );
      const network = await buildNetwork(shuffled);
      const weights = (found: Network['splits']) =>
        found.map(({ weight }) => weight).sort((one, other) => one - other);
      expect(weights(network.splits)).toEqual(
        weights(splits).map((each) => expect.closeTo(each, 3)),
      );
      expect(network.fit).toBeCloseTo(1, 9);
    }),
    { numRuns: 60 },
  );
});

test('no change of one weight improves the fit to noisy distances', async () => {
  await fc.assert(
    fc.asyncProperty(cases(2, 22), async ({ random, count }) => {
      const matrix = randomMatrix(random, count);
      const { names, splits } = await buildNetwork(matrix);
      const rows = names.map((name) => matrix.names.indexOf(name));
      const pairs = arcsOf(count).map(({ first, last }) => {
        const [one, other] = [first - 1, last];
        const residual = distanceAt(matrix, rows[one], rows[other]) - across(splits, one, other);
        return { one, other, residual };
      });
      const slope = (arc: Arc) =>
        pairs.reduce(
          (sum, { one, other, residual }) => sum + (parts(arc, one, other) ? residual : 0),
          0,
        );
      expect(Math.max(...arcsOf(count).map(slope))).toBeLessThan(1e-4);
      expect(Math.max(...splits.map((split) => Math.abs(slope(split))))).toBeLessThan(1e-4);
      expect(splits.every(({ weight }) => weight > 0)).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('delta scores are those of listing the quartets, and 0 for a tree', async () => {
  await fc.assert(
    fc.asyncProperty(cases(4, 14), async ({ random, count }) => {
      const matrix = randomMatrix(random, count);
      const { names, deltas } = await buildNetwork(matrix);
      const d = (one: string, other: string) =>
        distanceAt(matrix, matrix.names.indexOf(one), matrix.names.indexOf(other));
      names.forEach((name, at) => {
        const scores = [...quartetsOf(names)]
          .filter((quartet) => quartet.includes(name))
          .map(([w, x, y, z]) => [d(w, x) + d(y, z), d(w, y) + d(x, z), d(w, z) + d(x, y)].sort())
          .map(([low, middle, high]) => (high - middle) / (high - low));
        expect(deltas[at]).toBeCloseTo(scores.reduce((sum, each) => sum + each) / scores.length, 4);
      });
      const treeLike = await buildNetwork(pathLengths(randomTree(random, count, 4), matrix.names));
      expect(treeLike.delta).toBeLessThan(1e-4);
    }),
    { numRuns: 20 },
  );
});

test('in the drawing, the shortest way between two languages is their fitted distance', async () => {
  await fc.assert(
    fc.asyncProperty(cases(2, 12), async ({ random, count }) => {
      const { splits } = await buildNetwork(randomMatrix(random, count));
      const { points, edges, vertices } = drawNetwork(splits, count);
      for (const [start, vertex] of vertices.entries()) {
        const reach = Array(points.length / 2)
          .fill(Infinity)
          .with(vertex, 0);
        for (let round = 0; round < reach.length; round++) {
          for (let at = 0; at < edges.length; at += 3) {
            const [from, to] = [edges[at], edges[at + 1]];
            const length = Math.hypot(
              points[2 * from] - points[2 * to],
              points[2 * from + 1] - points[2 * to + 1],
            );
            reach[to] = Math.min(reach[to], reach[from] + length);
            reach[from] = Math.min(reach[from], reach[to] + length);
          }
        }
        vertices.forEach((end, at) => expect(reach[end]).toBeCloseTo(across(splits, start, at), 9));
      }
    }),
    { numRuns: 25 },
  );
});

test('takes identical languages, names those it leaves out, and refuses too many', async () => {
  expect(await buildNetwork(matrixFrom(namesUpTo(5), () => 0))).toMatchObject({
    splits: [],
    fit: 1,
  });
  const gappy = matrixFrom(namesUpTo(5), (row) => (row === 4 ? NaN : 1));
  expect((await buildNetwork(gappy)).leftOut).toEqual(['L4']);
  await expect(buildNetwork(matrixFrom(namesUpTo(1001), () => 1))).rejects.toThrow(/Select fewer/);
});
