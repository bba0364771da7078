// What each model makes of the roots.
import { during, type RunContext } from '../run/context.ts';
import { fromLinks, shapeOf } from '../trees/flat.ts';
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
  /** Learned from all fixed forms, but found without sight of the set's own. */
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
    fixed: set.fixed?.ofSubgroup ? undefined : set.fixed,
  }));
  return fastStage({ ...family, tree, sets }, features, context).atRoot;
}

export function sampled(
  family: Family,
  { grids, pruner }: FastStage,
  settings: Features & { readonly seed: number },
  context: RunContext,
): Samples[] {
  const chains = grids.map((grid, set) => startChain(grid, pruner, settings.seed, set));
  const sampler = fitTransducers(family, chains, settings, during(context, 0, 0.6));
  return chains.map((chain, set) => {
    if (set % 64 === 0) context.progress(0.6 + (0.4 * set) / chains.length, 'Sampling protoforms');
    return sampleRoots(sampler, chain);
  });
}

function unfixed(grid: Grid): Grid {
  return { ...grid, fixed: undefined, cells: grid.cells.slice() };
}
