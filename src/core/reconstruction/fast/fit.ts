import type { RunContext } from '../../run/context.ts';
import { changePrior } from '../change-prior.ts';
import type { Family } from '../family.ts';
import { isModern, topRow, type Grid } from '../grid.ts';
import type { Features } from '../options.ts';
import { fitRoot } from '../root-model.ts';
import { SETTINGS } from '../settings.ts';
import { Changes, emptyCounts } from './changes.ts';
import { Pruner } from './pruning.ts';

/** Learns each branch's changes by EM. The grids are left with the ancestors of the last round. */
export function fitColumns(
  family: Family,
  grids: readonly Grid[],
  features: Features,
  { progress }: RunContext,
): Pruner {
  const { alphabet, tree } = family;
  const { rounds } = SETTINGS;
  const prior = changePrior(alphabet);
  const telling = grids.filter((grid) => !isModern(grid, topRow(grid)));
  let counts = emptyCounts(tree.parents.length, alphabet.size);
  for (let round = 0; ; round++) {
    const changes = new Changes(alphabet, prior, counts, features.universals);
    const root = fitRoot(telling, family, features.markedness);
    const pruner = new Pruner(family, changes, root, features.context);
    if (round === rounds) return pruner;
    counts = emptyCounts(tree.parents.length, alphabet.size);
    for (const [index, grid] of telling.entries()) {
      if (index % 64 === 0) progress((round + index / telling.length) / rounds, 'Learning changes');
      pruner.solve(grid, counts);
    }
  }
}
