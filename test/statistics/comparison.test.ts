import { readFileSync } from 'node:fs';
import { randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { parseDelimited } from '../../src/core/formats/text.ts';
import { bridgeSampling } from '../../src/core/statistics/bridge.ts';
import {
  effectiveDraws,
  paretoSmooth,
  psisLooOfLogs,
  relativeWeights,
} from '../../src/core/statistics/psis.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { mean, sum, variance } from '../../src/core/statistics/summary.ts';
import { dataPath, lacksData } from '../support/outside.ts';

const logNormal = (x: number, centre: number, spread: number) =>
  -0.5 * ((x - centre) / spread) ** 2 - Math.log(spread * Math.sqrt(2 * Math.PI));
const normals = (seed: number, length: number, centre: number, spread: number) =>
  Array.from({ length }, randomNormal.source(randomStream(seed))(centre, spread));

test.skipIf(lacksData())("PSIS matches R's loo", () => {
  const rowsOf = (name: string) =>
    parseDelimited(readFileSync(dataPath('typology/psis', name), 'utf8'))
      .slice(1)
      .map((row) => row.map(Number));
  const draws = rowsOf('loglik.csv');
  const expected = rowsOf('loo-pointwise.csv');
  expect(expected).toHaveLength(40);
  for (const [column, [, elpd, , , , k, size]] of expected.entries()) {
    const logs = draws.map((row) => row[column]);
    const point = psisLooOfLogs(logs);
    expect(point.elpd).toBeCloseTo(elpd, 9);
    expect(point.paretoK).toBeCloseTo(k, 9);
    const weights = relativeWeights(logs.map((log) => -log));
    paretoSmooth(weights);
    expect(effectiveDraws(weights)).toBeCloseTo(size, 6);
  }
});

// One observation, 1, from Normal(mean, 1), with a standard normal prior on the mean.
const EVIDENCE = logNormal(1, 0, Math.SQRT2);

test('weighted draws give the exact leave-one-out density, within the stated error', () => {
  const scores = Array.from({ length: 100 }, (_, seed) => {
    const draws = normals(seed, 1000, 0.3, 1.2);
    const logs = draws.map((x) => logNormal(1, x, 1));
    const weights = draws.map((x, at) =>
      Math.exp(logs[at] + logNormal(x, 0, 1) - logNormal(x, 0.3, 1.2)),
    );
    const { elpd, influence } = psisLooOfLogs(logs, weights);
    return (elpd - EVIDENCE) / Math.sqrt(sum(influence.map((each) => each ** 2)));
  });
  expect(Math.abs(mean(scores))).toBeLessThan(0.35);
  expect(Math.sqrt(variance(scores))).toBeCloseTo(1, 0.4);
});

test('bridge sampling gives a known marginal likelihood, within the stated error', () => {
  const logRatio = (x: number) =>
    logNormal(1, x, 1) + logNormal(x, 0, 1) - logNormal(x, -0.5, 0.6) - 900;
  const scores = Array.from({ length: 100 }, (_, seed) => {
    const posterior = normals(2 * seed, 300, 0.5, Math.SQRT1_2).flatMap((x) => [x, x, x]);
    const { value, error } = bridgeSampling(
      posterior.map(logRatio),
      normals(2 * seed + 1, 1000, -0.5, 0.6).map(logRatio),
    );
    return (value + 900 - EVIDENCE) / error;
  });
  expect(Math.abs(mean(scores))).toBeLessThan(0.35);
  expect(Math.sqrt(variance(scores))).toBeCloseTo(1, 0.4);
});
