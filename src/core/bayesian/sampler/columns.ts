// What a sample records, under the names that BEAST gives it.
import { mean, sum, variance } from '../../statistics/summary.ts';
import { TREE_ID } from '../model/analysis.ts';
import type { BranchRates } from './branch-rates.ts';
import type { Column } from './prior.ts';
import { parametersOf, type State } from './state.ts';
import type { Walk } from './walk.ts';

export function columnsOf(walk: Walk): Column[] {
  const { analysis, state, prior } = walk;
  const { partitions, clocks, tree, logs, chain } = analysis;
  const vector = (part: { readonly id: string }): Column[] => {
    const values = state.of(part);
    return Array.from(values, (_, at) => ({
      id: values.length > 1 ? `${part.id}.${at + 1}` : part.id,
      value: () => values[at],
    }));
  };
  const parameters = parametersOf(analysis).filter(
    (each) => each.prior || clocks.some(({ rate }) => rate === each),
  );
  const frequencies = partitions.flatMap(({ substitutions }) =>
    substitutions.map((each) => each.frequencies),
  );
  const rates = partitions.flatMap(({ rates: all, rateShape }) =>
    rateShape ? all.map(({ id }, at) => ({ id, value: () => state.of(all)[at] })) : [],
  );
  const blocks = chain.ignoresData ? [] : partitions.flatMap((partition) => partition.blocks);
  const terms = [
    ...prior.parameters,
    ...prior.tree.slice(1),
    ...blocks.map(({ id }, at) => ({ id, value: () => walk.blockLogs[at] })),
  ];
  return [
    { id: 'prior', value: () => walk.logPrior },
    { id: 'likelihood', value: () => walk.logLikelihood },
    { id: 'posterior', value: () => walk.logPrior + walk.logLikelihood },
    ...prior.dates.flatMap((date) => [date, date.age]),
    { id: `${TREE_ID}.height`, value: () => state.ages[state.root] },
    {
      id: `${TREE_ID}.treeLength`,
      value: () => sum(byBranch(state, (node) => state.length(node))),
    },
    ...parameters.flatMap(vector),
    ...(tree.prior.kind === 'skyline' ? [tree.prior.sizes, tree.prior.groups].flatMap(vector) : []),
    ...walk.clocks.flatMap((clock) => rateStatistics(clock, state)),
    ...frequencies.filter(({ isEstimated }) => isEstimated).flatMap(vector),
    ...rates,
    prior.tree[0],
    ...(logs.terms ? terms : []),
  ];
}

export function byBranch({ root }: State, value: (node: number) => number): Float64Array {
  return new Float64Array(root).map((_, node) => value(node));
}

function rateStatistics(clock: BranchRates, state: State): Column[] {
  if (clock.categories === 0) return [];
  const id = `rate.c:${clock.clock.id}`;
  const rates = (): Float64Array => byBranch(state, (node) => clock.at(node));
  const overTime = (): number => {
    const lengths = byBranch(state, (node) => state.length(node));
    return sum(rates().map((rate, node) => rate * lengths[node])) / sum(lengths);
  };
  return [
    { id: `${id}.mean`, value: overTime },
    { id: `${id}.variance`, value: () => variance(rates()) },
    {
      id: `${id}.coefficientOfVariation`,
      value: () => Math.sqrt(variance(rates())) / mean(rates()),
    },
  ];
}
