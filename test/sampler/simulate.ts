// Exact draws from an analysis's prior and from its model, by the definitions and with no Markov chain.
import { randomExponential, randomGamma, randomLogNormal, randomUniform } from 'd3-random';
import { parametersOf } from '../../src/core/bayesian/sampler/state.ts';
import { mean, sum } from '../../src/core/statistics/summary.ts';
import { covarion, reversible } from '../bayesian/pruning.ts';

const exponential = (random, average: number) => randomExponential.source(random)(1 / average)();
const gamma = (random, shape: number, scale: number) => randomGamma.source(random)(shape, scale)();

function drawFrom(random, prior, lower = 0, upper = Infinity): number {
  const draws = {
    uniform: () => randomUniform.source(random)(prior.lower, prior.upper)(),
    logNormal: () => randomLogNormal.source(random)(prior.meanOfLog, prior.spreadOfLog)(),
    exponential: () => exponential(random, prior.mean),
    gamma: () => gamma(random, prior.shape, prior.scale),
  };
  for (;;) {
    const value = draws[prior.kind]();
    if (value > lower && value < upper) return value;
  }
}

/** Puts the walk in a state drawn from its prior: a Yule or coalescent one, without calibrations. */
export function drawPrior({ state, analysis, clocks }, random) {
  const redraw = (each) =>
    (state.of(each)[0] = drawFrom(random, each.prior, each.lower, each.upper));
  for (const parameter of parametersOf(analysis)) if (parameter.prior) redraw(parameter);
  for (const { positions, categories } of clocks)
    positions.set(positions.map(() => categories * random()));
  for (const { substitutions, rates, rateShape } of analysis.partitions) {
    for (const { frequencies } of substitutions.filter((each) => each.frequencies.isEstimated)) {
      const shares = frequencies.start.map(() => exponential(random, 1));
      state.of(frequencies).set(shares.map((share) => share / sum(shares)));
    }
    // Free rates are drawn until their weighted sum is within 1% of the fixed one.
    const weighted = (values) => sum(rates.map(({ weight }, at) => weight * values[at]));
    for (let ratio = 0; rateShape && Math.abs(ratio - 1) > 0.01;) {
      const shape = redraw(rateShape);
      const values = rates.map(() => gamma(random, shape, 1 / shape));
      ratio = weighted(values) / weighted(rates.map(({ start }) => start));
      state.of(rates).set(values.map((value) => value / ratio));
    }
  }
  const { prior, tipDates } = analysis.tree;
  for (const { language, age } of tipDates)
    if (typeof age !== 'number') state.ages[language] = drawFrom(random, age);
  if (prior.kind === 'skyline') {
    let size = state.of(prior.populationSize)[0];
    state.of(prior.sizes).set(prior.sizes.start.map(() => (size = exponential(random, size))));
    const groups = state.of(prior.groups);
    do groups.set(groups.map(() => Math.ceil(random() * state.tips)));
    while (sum(groups) !== state.tips - 1);
  }
  drawTree(state, prior, random);
}

function drawTree(state, prior, random) {
  const { ages, parents, children, tips, root } = state;
  const sizes =
    prior.kind === 'skyline'
      ? [...state.of(prior.groups)].flatMap((count, at) =>
          Array(count).fill(state.of(prior.sizes)[at]),
        )
      : Array(tips).fill(state.of(prior.populationSize ?? prior.birthRate)[0]);
  const waiting = Array.from({ length: tips }, (_, tip) => tip).sort((a, b) => ages[b] - ages[a]);
  const lineages: number[] = [];
  for (let [node, time] = [tips, 0]; node <= root;) {
    const { length } = lineages;
    const rate =
      prior.kind === 'yule' ? length * sizes[0] : (length * (length - 1)) / 2 / sizes[node - tips];
    time += length > 1 ? exponential(random, 1 / rate) : Infinity;
    if (waiting.length > 0 && ages[waiting.at(-1)] <= time) {
      time = ages[waiting.at(-1)];
      lineages.push(waiting.pop());
      continue;
    }
    for (const side of [0, 1]) {
      const [child] = lineages.splice(Math.floor(random() * lineages.length), 1);
      [children[2 * node + side], parents[child]] = [child, node];
    }
    ages[node] = time;
    lineages.push(node++);
  }
}

/** The walk's one dataset, with new columns that evolved, change by change, in its state. */
export function drawData({ state, analysis, clocks: [clock] }, random, columnsPerBlock: number) {
  const [partition] = analysis.partitions;
  const pick = (weights: number[]) => {
    let left = random() * sum(weights);
    return weights.findIndex((weight) => (left -= weight) < 0);
  };
  const blocks = partition.blocks.map((block) => {
    const model = partition.substitutions[block.substitution];
    const shares = [...state.of(model.frequencies)];
    const { rates, root, visible } =
      model.kind === 'covarion'
        ? covarion(shares, state.of(model.alpha)[0], state.of(model.switchRate)[0])
        : reversible(
            shares,
            shares.map((_, at) => String(at)),
          );
    const speed = block.rate === undefined ? 1 : state.of(partition.rates)[block.rate];
    const evolve = () => {
      const states = { [state.root]: pick(root) };
      for (const node of state.upwards().reverse().slice(1)) {
        let now = states[state.parents[node]];
        let left = state.length(node) * clock.at(node) * speed;
        while ((left -= exponential(random, -1 / rates[now][now])) > 0)
          now = pick(rates[now].map((rate) => Math.max(rate, 0)));
        states[node] = now;
      }
      return Int16Array.from(analysis.languages, (_, tip) => Number(visible[states[tip]]));
    };
    const unobservable = block.unobservable.map((_, value) =>
      new Int16Array(state.tips).fill(value),
    );
    const columns = [];
    while (columns.length < columnsPerBlock) {
      const column = evolve();
      if (!unobservable.some((each) => String(each) === String(column))) columns.push(column);
    }
    return { ...block, columns, unobservable };
  });
  return { ...analysis, partitions: [{ ...partition, blocks }] };
}

/** What the columns of the log do not show: the tree's shape, and where rates and lengths lie. */
export function shapeOf({ state, clocks }): Record<string, number> {
  const { parents, children, tips, root } = state;
  const depth = (node: number): number => (node === root ? 0 : 1 + depth(parents[node]));
  const branches = [...parents.keys()].slice(0, -1);
  const logLengths = branches.map((node) => Math.log(state.length(node)));
  return {
    'mean depth': mean(branches.slice(0, tips).map(depth)),
    'depth of the first language': depth(0),
    cherries: branches.filter((node) => node < tips && state.sister(node) < tips).length,
    'split of the first two': state.ages[state.ancestor(0, 1)] / state.ages[root],
    'older child of the root':
      Math.max(state.ages[children[2 * root]], state.ages[children[2 * root + 1]]) /
      state.ages[root],
    'outer branches': mean(logLengths.slice(0, tips)),
    'inner branches': mean(logLengths.slice(tips)),
    'rate of the first language': clocks[0].at(0),
    'spread of positions': sum(
      clocks[0].positions.map((each) => (each / clocks[0].categories - 0.5) ** 2),
    ),
  };
}
