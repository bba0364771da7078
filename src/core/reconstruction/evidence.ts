// What each model makes of the roots. None is shown the linguist's form of the set that it judges,
// though all learn from it.
import { during, type RunContext } from '../run/context.ts';
import { fromLinks, shapeOf } from '../trees/flat.ts';
import type { Evidence } from './combination.ts';
import type { Family } from './family.ts';
import { fitColumns } from './fast/fit.ts';
import type { Pruner } from './fast/pruning.ts';
import { gridOn, type Chances, type Grid } from './grid.ts';
import type { Features } from './options.ts';
import { startChain } from './transducer/chain.ts';
import { fitTransducers, sampleRoots, type Samples } from './transducer/fit.ts';

export interface FastStage {
  readonly grids: readonly Grid[];
  readonly pruner: Pruner;
  readonly atRoot: readonly Chances[];
  /** At the last common ancestor of each set's words. */
  readonly atAncestor: readonly Chances[];
}

export function fastStage(family: Family, features: Features, context: RunContext): FastStage {
  const grids = family.sets.map((set) => gridOn(family.tree, set, family.alphabet));
  const pruner = fitColumns(family, grids, features, context);
  const [atRoot, atAncestor]: Chances[][] = [[], []];
  for (const grid of grids) {
    pruner.solve(grid.fixed ? unfixed(grid) : grid);
    atRoot.push(pruner.chancesAt(grid, 0));
    atAncestor.push(pruner.chancesAt(grid, grid.ancestor));
  }
  return { grids, pruner, atRoot, atAncestor };
}

/** The fast stage as if every language had left the root at once, which no wrong subgroup misleads. */
export function onStar(
  family: Family,
  features: Features,
  context: RunContext,
): readonly Chances[] {
  const { leaves, firstLeaves } = shapeOf(family.tree);
  const tree = fromLinks({ parents: [-1, ...leaves.map(() => 0)], names: [] }, 0);
  const sets = family.sets.map((set) => ({
    ...set,
    leaves: set.leaves.map((leaf) => firstLeaves[leaf] + 1),
  }));
  return fastStage({ ...family, tree, sets }, features, context).atRoot;
}

export function sampled(
  family: Family,
  { grids, pruner }: FastStage,
  settings: Features & { readonly seed: number },
  context: RunContext,
): Samples[] {
  const start = (grid: Grid, unit: number): ReturnType<typeof startChain> =>
    startChain(grid, pruner, settings.seed, unit);
  const learners = grids.map(start);
  const judges = grids.map((grid, set) => (grid.fixed ? start(unfixed(grid), set) : learners[set]));
  const apart = judges.filter((chain, set) => chain !== learners[set]);
  const sampler = fitTransducers(family, learners, apart, settings, during(context, 0, 0.6));
  return judges.map((chain, set) => {
    if (set % 64 === 0) context.progress(0.6 + (0.4 * set) / judges.length, 'Sampling protoforms');
    return sampleRoots(sampler, chain);
  });
}

export function allEvidence(
  family: Family,
  fast: FastStage,
  settings: Features & { readonly seed: number },
  context: RunContext,
): Evidence[] {
  const star = onStar(family, settings, during(context, 0, 0.15));
  return sampled(family, fast, settings, during(context, 0.15, 1)).map(({ chances }, set) => ({
    onTree: fast.atRoot[set],
    onStar: star[set],
    sampled: chances,
  }));
}

function unfixed(grid: Grid): Grid {
  return { ...grid, fixed: undefined, cells: grid.cells.slice() };
}
