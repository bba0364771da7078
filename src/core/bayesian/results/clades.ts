// How often each clade is sampled, and the trees that follow from that.
import { memoize } from '../../memoize.ts';
import { mean, variance } from '../../statistics/summary.ts';
import { fromLinks, type FlatTree } from '../../trees/flat.ts';
import { CladeTable } from './clade-table.ts';
import type { TreeSample } from './sample.ts';

export interface Clade {
  readonly tips: readonly string[];
  readonly support: number;
  /** The support in each run, or in each half of a single run. */
  readonly supports: readonly number[];
}

/** How far the runs, or the halves of a single run, agree on the supports. */
export interface Agreement {
  readonly between: 'runs' | 'halves';
  /** MrBayes's average standard deviation of split frequencies. */
  readonly meanDeviation: number;
  readonly largestDifference: number;
}

interface Tally {
  readonly table: CladeTable;
  readonly totals: Int32Array;
  /** How many trees each part has. */
  readonly sizes: readonly number[];
}

/** MrBayes compares only the clades that reach this support in some run. */
const LEAST_COMPARED = 0.1;

const tallyOf = memoize((sample: TreeSample): Tally => {
  const { runs, count } = sample;
  const starts = runs.length > 1 ? sample.starts : [0, Math.floor(count / 2), count];
  const sizes = starts.slice(1).map((end, part) => end - starts[part]);
  const table = new CladeTable(sizes.length);
  const walker = sample.walker();
  for (let tree = 0, part = 0; tree < count; tree++) {
    while (tree >= starts[part + 1]) part++;
    const { size, keys, tipCounts } = walker.load(sample.row(tree));
    for (let node = 0; node < size; node++)
      if (tipCounts[node] > 1) table.add(keys, node, tree, part);
  }
  return { table, totals: table.totals(), sizes };
});

export function cladeCount(sample: TreeSample): number {
  return tallyOf(sample).table.size;
}

/** The best supported first, and of equals the largest. The clade of all languages is among them. */
export function bestClades(sample: TreeSample, most = Infinity, leastSupport = 0): Clade[] {
  const tally = tallyOf(sample);
  const { table, totals } = tally;
  const cut = totals.length > most ? totals.toSorted()[totals.length - most] : 0;
  const [above, level]: number[][] = [[], []];
  totals.forEach((total, clade) => {
    if (total < cut || total / sample.count < leastSupport) return;
    if (total > cut) above.push(clade);
    else if (level.length < most) level.push(clade);
  });
  const walker = sample.walker();
  let loaded = -1;
  const clades = [...above, ...level].slice(0, most).map((clade): Clade => {
    const [tree, node] = table.firstMet(clade);
    if (tree !== loaded) walker.load(sample.row((loaded = tree)));
    return {
      tips: Array.from(walker.tipsUnder(node), (tip) => sample.tips[tip]),
      support: totals[clade] / sample.count,
      supports: supportsOf(tally, clade),
    };
  });
  return clades.sort((a, b) => b.support - a.support || b.tips.length - a.tips.length);
}

/** The first sampled tree with the highest product of supports, and each tree's logarithm of it. */
export const credibilities = memoize((sample: TreeSample) => {
  const { table, totals } = tallyOf(sample);
  const logs = Float64Array.from({ length: sample.count + 1 }, (_, total) =>
    Math.log(total / sample.count),
  );
  const walker = sample.walker();
  const scores = new Float64Array(sample.count);
  let best = 0;
  for (let tree = 0; tree < sample.count; tree++) {
    const { size, keys, tipCounts } = walker.load(sample.row(tree));
    let score = 0;
    for (let node = 0; node < size; node++)
      if (tipCounts[node] > 1) score += logs[totals[table.find(keys, node)]];
    // One topology must have one score, in whatever order its clades were added up.
    scores[tree] = Math.fround(score);
    if (scores[tree] > scores[best]) best = tree;
  }
  return { scores, best: walker.load(sample.row(best)).tree() };
});

/** The clades that are in more than half of the trees. It has no lengths. */
export function majorityTree(sample: TreeSample): FlatTree {
  const clades = bestClades(sample, Infinity, 0.5)
    .filter(({ support }) => support > 0.5)
    .sort((one, other) => other.tips.length - one.tips.length);
  const innermost = new Map<string, number>();
  const parents = clades.map(({ tips }, node) => {
    const parent = innermost.get(tips[0]) ?? -1;
    for (const tip of tips) innermost.set(tip, node);
    return parent;
  });
  const names = [...clades.map(() => ''), ...innermost.keys()];
  return fromLinks({ parents: [...parents, ...innermost.values()], names }, 0);
}

export function agreementOf(sample: TreeSample): Agreement {
  const tally = tallyOf(sample);
  const { table, totals, sizes } = tally;
  const everything = sample.walker().load(sample.row(0));
  const root = table.find(everything.keys, everything.size - 1);
  const fewest = LEAST_COMPARED * Math.min(...sizes);
  const deviations: number[] = [];
  let largestDifference = 0;
  for (let clade = 0; clade < table.size; clade++) {
    if (clade === root || totals[clade] < fewest) continue;
    const supports = supportsOf(tally, clade);
    const highest = Math.max(...supports);
    if (!(highest >= LEAST_COMPARED)) continue;
    deviations.push(Math.sqrt(variance(supports)));
    largestDifference = Math.max(largestDifference, highest - Math.min(...supports));
  }
  return {
    between: sample.runs.length > 1 ? 'runs' : 'halves',
    meanDeviation: deviations.length > 0 ? mean(deviations) : 0,
    largestDifference,
  };
}

function supportsOf({ table, sizes }: Tally, clade: number): number[] {
  return sizes.map((size, part) => table.countIn(clade, part) / size);
}
