// Simulation-based calibration (Talts et al. 2018): where data come from a draw of the prior, that
// draw's rank among the posterior's is uniform.
import { randomStream } from '../src/core/statistics/random.ts';
import { sum } from '../src/core/statistics/summary.ts';
import { drawData, drawPrior, shapeOf } from '../test/sampler/simulate.ts';
import { analysisOf, chainOf } from '../test/sampler/support.ts';
import { target } from './support/measure.ts';

const [DATASETS, WARM_UP, DRAWS, APART, COLUMNS] = [500, 50, 9, 15, 8];
/** Chi-squared with 9 degrees of freedom exceeds this once in 10,000 times. */
const BOUND = 33.7;
const MODELS = {
  'covarion, corrected, with rates, a relaxed clock and a Yule prior': [
    'covarion',
    'rate_variation = true\nfrequencies = estimate\n[clock default]\ntype = relaxed\n[priors]\nbirth_rate = lognormal(1, 0.5)\nclock_spread = lognormal(-1, 0.5)\ncovarion_switch = exponential(1)',
  ],
  'Mk with dated languages and a skyline': [
    'mk',
    'frequencies = estimate\n[languages]\nepochs = 2\n[calibration]\nA = 0.3\nB = uniform(0, 1)\n[priors]\npopulation_size = lognormal(0, 0.5)\nclock_rate = lognormal(-1, 0.5)',
  ],
};

for (const [title, [model, rest]] of Object.entries(MODELS)) {
  const analysis = await analysisOf(model, rest);
  const { walk } = chainOf(analysis);
  const counts: Record<string, number[]> = {};
  for (let dataset = 0; dataset < DATASETS; dataset++) {
    const random = randomStream(1, dataset);
    drawPrior(walk, random);
    const chain = chainOf(drawData(walk, random, COLUMNS));
    const start = chain.checkpoint();
    const read = () => ({
      ...Object.fromEntries(chain.columns.map(({ id, value }) => [id, value()])),
      ...shapeOf(chain.walk),
    });
    chain.load({ ...start, values: walk.state.values, links: walk.state.links });
    const truth = read();
    chain.load(start);
    const draws = [];
    for (let sweep = 1; draws.length < DRAWS; sweep++) {
      chain.sweep(dataset, 0, sweep <= WARM_UP);
      if (sweep > WARM_UP && sweep % APART === 0) draws.push(read());
    }
    for (const [name, value] of Object.entries(truth)) {
      const below = draws.filter((draw) => draw[name] < value).length;
      const ties = draws.filter((draw) => draw[name] === value).length;
      (counts[name] ??= Array(DRAWS + 1).fill(0))[below + Math.floor(random() * (ties + 1))]++;
    }
  }
  const expected = DATASETS / (DRAWS + 1);
  const [[name, worst], ...others] = Object.entries(counts)
    .map(
      ([each, bins]) =>
        [each, sum(bins.map((count) => (count - expected) ** 2 / expected))] as const,
    )
    .toSorted((a, b) => b[1] - a[1]);
  target(`${title}: the largest chi-squared of ${others.length + 1} (${name})`, worst, {
    atMost: BOUND,
  });
}
