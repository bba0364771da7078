// A move with the right Hastings ratio turns exact draws from the prior into draws from the prior.
import { describe, expect, test } from 'vitest';
import { tour } from '../../src/core/bayesian/sampler/tour.ts';
import { summarizeChains } from '../../src/core/statistics/mcmc.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { mean, sorted, variance } from '../../src/core/statistics/summary.ts';
import { drawPrior, shapeOf } from './simulate.ts';
import { analysisOf, chainOf, tracesOf } from './support.ts';

const PRIOR = '[MCMC]\nsample_from_prior = true';
const MODELS = {
  Yule: await analysisOf(
    'covarion',
    `rate_variation = true\nfrequencies = estimate\ngamma_categories = 2\n[clock default]\ntype = relaxed\nrate = lognormal(0, 0.5)\n[priors]\nbirth_rate = lognormal(0, 0.5)\nclock_spread = lognormal(-1, 0.5)\nrate_shape = lognormal(2.5, 0.7)\n${PRIOR}`,
  ),
  undated: await analysisOf(
    'mk',
    `rate_variation = true\n[priors]\nbirth_rate = lognormal(0, 0.5)\n${PRIOR}`,
  ),
  skyline: await analysisOf(
    'mk',
    `frequencies = estimate\n[languages]\nepochs = 3\n[calibration]\nA = 0.3\nB = uniform(0, 1)\n[priors]\npopulation_size = lognormal(0, 0.5)\n${PRIOR}`,
  ),
};
/** The first model has nearly every move. The others add those that differ there. */
const TRIED = { Yule: /./, undated: /one rate/, skyline: /age|exchange|regraft|sky|tree|subst/ };
const [DRAWS, REPEATS] = [1000, 8];
/** Among some 3,000 scores, chance gives one this large once in fifty times. */
const LARGEST_SCORE = 4.5;

/** By how many standard errors the values' ranks have moved up or down, or in or out. */
function drift(before: number[], after: number[]) {
  const ranks = new Map(Array.from(sorted([...before, ...after]), (value, rank) => [value, rank]));
  const scores = [(rank) => rank, (rank) => Math.abs(rank - before.length)].map((measure) => {
    const shifts = before.map(
      (value, at) => measure(ranks.get(after[at])) - measure(ranks.get(value)),
    );
    return Math.abs(mean(shifts)) / Math.sqrt(variance(shifts) / shifts.length) || 0;
  });
  return Math.max(...scores);
}

describe.each(Object.keys(MODELS))('with the %s prior', (model) => {
  const chain = chainOf(MODELS[model]);
  const { walk } = chain;
  for (let sweep = 0; sweep < 100; sweep++) chain.sweep(1, 0, true);
  const read = () => ({
    ...Object.fromEntries(chain.columns.map(({ id, value }) => [id, value()])),
    ...shapeOf(walk),
  });
  walk.gain = 0;
  const draws = Array.from({ length: DRAWS }, (_, draw) => {
    drawPrior(walk, randomStream(2, draw));
    walk.refresh();
    return { checkpoint: chain.checkpoint(), before: read() };
  });
  const moves = Object.entries(chain.moves).flatMap(([kind, some]) =>
    some.map((move) => ({ ...move, kind })),
  );
  const own = moves.filter(({ name }) => TRIED[model].test(name));

  test.each(own.map((move) => [move.name, move] as const))('%s keeps it', (_, move) => {
    const afters = draws.map(({ checkpoint }, draw) => {
      chain.load(checkpoint);
      walk.random = randomStream(3, draw);
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        if (move.kind === 'local') tour(walk, [move]);
        else move.make();
        if (move.kind === 'local') walk.refresh();
      }
      const { values, links } = chain.checkpoint();
      const differs = (one, other) => one.some((value, at) => value !== other[at]);
      return {
        ...read(),
        hasMoved: differs(values, checkpoint.values) || differs(links, checkpoint.links),
      };
    });
    expect(afters.filter(({ hasMoved }) => hasMoved).length).toBeGreaterThan(DRAWS / 4);
    // Rounding alone must not count as a move.
    const rounded = (value: number) => Math.fround(value);
    const drifts = Object.keys(draws[0].before).map((name) => [
      name,
      drift(
        draws.map(({ before }) => rounded(before[name])),
        afters.map((after) => rounded(after[name])),
      ),
    ]);
    expect(drifts.filter(([, score]) => score > LARGEST_SCORE)).toEqual([]);
  });
});

describe('a whole chain on the prior', () => {
  const expectMean = (values: number[], expected: number) => {
    const { mean: found, standardError, ess } = summarizeChains([values]);
    expect(ess).toBeGreaterThan(150);
    expect(Math.abs(found - expected)).toBeLessThan(4 * standardError);
  };
  const share = ({ samples }, holds) => samples.map(({ parents }) => Number(holds(parents)));

  test('gives calibrated ages their own densities', async () => {
    const dates =
      '[calibration]\nA,B = uniform(1, 2)\nC,D,E = lognormal(0.3, 0.3)\nroot = normal(6, 0.5)\n[priors]\nbirth_rate = lognormal(-1.2, 1)';
    const { columns } = tracesOf(chainOf(await analysisOf('mk', `${dates}\n${PRIOR}`)), 3000);
    const ages = Object.keys(columns)
      .filter((id) => id.startsWith('mrca.age'))
      .map((id) => columns[id]);
    const [younger, older, root] = ages.toSorted((a, b) => variance(a) - variance(b));
    expect(ages).toHaveLength(3);
    expectMean(younger, 1.5);
    expectMean(older.map(Math.log), 0.3);
    expectMean(
      root.map((age) => (age - 6) ** 2),
      0.25,
    );
    expectMean(
      columns['birthRate.t:beastlingTree'].map((rate) => Number(rate < Math.exp(-1.2))),
      0.5,
    );
  });

  test('keeps a constraint, and is a Yule process given it', async () => {
    const analysis = await analysisOf(
      'mk',
      `[languages]\nmonophyly_newick = ((A,B,C),D,E,F);\nmonophyly = true\n${PRIOR}`,
    );
    const traces = tracesOf(chainOf(analysis), 4000);
    const holdsABC = (parents) =>
      [0, 1, 2].some((odd) => {
        const [one, other] = [0, 1, 2].filter((tip) => tip !== odd);
        return parents[one] === parents[other] && parents[parents[one]] === parents[odd];
      });
    expect(Math.min(...share(traces, holdsABC))).toBe(1);
    const { walk } = chainOf(await analysisOf('mk', PRIOR));
    const random = randomStream(4);
    const exact = Array.from(
      { length: 100_000 },
      () => (drawPrior(walk, random), walk.state.parents.slice()),
    ).filter(holdsABC);
    const pairsDE = (parents) => parents[3] === parents[4];
    expectMean(share(traces, pairsDE), exact.filter(pairsDE).length / exact.length);
    expectMean(
      share(traces, (parents) => parents[0] === parents[1]),
      1 / 3,
    );
  });
});
