import { expect, test } from 'vitest';
import { tour } from '../../src/core/bayesian/sampler/tour.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { analysisOf, CASES, chainOf } from './support.ts';

test.each(Object.keys(CASES))(
  'the likelihood kept up move by move is the one worked out afresh: %s',
  async (name) => {
    const chain = chainOf(await analysisOf(...CASES[name]));
    const { walk, moves } = chain;
    const misses = [];
    const check = () => {
      const kept = walk.logLikelihood + walk.logPrior;
      walk.likelihood.regroupAll();
      walk.refresh();
      misses.push(Math.abs(kept - walk.logLikelihood - walk.logPrior));
    };
    for (let sweep = 0; sweep < 60; sweep++) {
      walk.random = randomStream(1, sweep);
      for (const move of [...moves.leaps, ...moves.leaps]) move.make();
      tour(walk, moves.local);
      check();
      for (const move of moves.whole) move.make();
      check();
    }
    expect(Math.max(...misses)).toBeLessThan(1e-8);
  },
);

test.each(['mk', 'binaryctmc', 'covarion'])(
  '%s does not underflow with 1,200 languages',
  async (model) => {
    const rows = Array.from(
      { length: 1200 },
      (_, at) => `L${at},one,${at % 2}\nL${at},other,${(at >> 3) % 2}`,
    );
    const files = { 'table.csv': `Language_ID,Feature_ID,Value\n${rows.join('\n')}` };
    // So fast a clock makes the languages independent.
    const settings = 'frequencies = uniform\nascertained = true\n[clock default]\nrate = 1e9';
    const { walk } = chainOf(await analysisOf(model, settings, files));
    expect(walk.logLikelihood).toBeCloseTo(-2400 * Math.LN2, 8);
    for (let node = walk.state.root; node >= 1200; node = walk.state.children[2 * node])
      if (node !== walk.state.root) walk.likelihood.descend(node);
    expect(walk.likelihood.trial()).toBeCloseTo(-2400 * Math.LN2, 8);
  },
);
