import { randomNormal } from 'd3-random';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogram, kernelDensity } from '../../src/core/statistics/density.ts';
import { effectiveSampleSize, splitRHat, summarizeChains } from '../../src/core/statistics/mcmc.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { hpdInterval, quantile, sorted, sum } from '../../src/core/statistics/summary.ts';

/** A standard normal chain with that correlation between neighbours. */
function chain(seed: number, length: number, correlation: number, shift = 0) {
  const normal = randomNormal.source(randomStream(seed))();
  let last = normal();
  return Array.from(
    { length },
    () => shift + (last = correlation * last + Math.sqrt(1 - correlation ** 2) * normal()),
  );
}

test("the effective sample size is BEAST's", () => {
  const trace = Array.from({ length: 500 }, (_, at) => Math.sin(at / 7) + ((at * 7919) % 13) / 4);
  // From ESS.calcESS of BEAST 2.7.
  expect(effectiveSampleSize(trace)).toBeCloseTo(92.15538057264848, 6);
});

test('an autoregressive chain has the size, error and interval that theory gives', () => {
  const summary = summarizeChains([chain(1, 50_000, 0.8), chain(2, 50_000, 0.8)]);
  expect(summary.ess / (100_000 / 9)).toBeCloseTo(1, 0.8);
  expect(summary.standardError).toBeCloseTo(Math.sqrt(9 / 100_000), 3);
  expect(summary.hpd[1] - summary.hpd[0]).toBeCloseTo(3.92, 1);
  expect(summary.rHat).toBeLessThan(1.002);
});

test('R-hat finds chains that disagree, and a chain that drifts', () => {
  expect(splitRHat([chain(1, 2000, 0), chain(2, 3000, 0, 2)])).toBeCloseTo(Math.sqrt(1 + 4 / 3), 1);
  expect(splitRHat([[...chain(1, 500, 0), ...chain(2, 500, 0, 1)]])).toBeGreaterThan(1.15);
});

test('a constant has no effective size and no error', () => {
  expect(summarizeChains([Array(30).fill(0.1)])).toMatchObject({
    mean: 0.1,
    hpd: [0.1, 0.1],
    ess: NaN,
    standardError: 0,
  });
});

test("quantiles are R's", () => {
  expect([0, 0.25, 0.5, 0.9, 1].map((share) => quantile([1, 2, 4, 8], share))).toEqual([
    1,
    1.75,
    3,
    expect.closeTo(6.8),
    8,
  ]);
});

test('no interval with as many draws is shorter than the HPD interval', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 40 }),
      (values) => {
        const holds = (low: number, high: number) =>
          values.filter((value) => value >= low && value <= high).length >=
          Math.round(0.8 * values.length);
        const widths = values.flatMap((low) =>
          values.filter((high) => holds(low, high)).map((high) => high - low),
        );
        const [low, high] = hpdInterval(sorted(values), 0.8);
        expect([holds(low, high), high - low]).toEqual([true, Math.min(...widths)]);
      },
    ),
  );
});

test.each([histogram, kernelDensity])(
  '%o integrates to 1 and peaks like the normal density',
  (estimate) => {
    const { from, to, heights } = estimate(chain(3, 20_000, 0));
    expect((sum(heights) * (to - from)) / heights.length).toBeCloseTo(1, 3);
    expect(Math.max(...heights)).toBeCloseTo(0.399, 1.5);
    expect(estimate([2, 2, 2]).heights.every(Number.isFinite)).toBe(true);
  },
);
