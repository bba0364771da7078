import type { Move, Walk } from './walk.ts';

/**
 * Takes the focus once round the tree, and makes the moves on first coming to each node.
 *
 * The moves change the route, so "each node in turn" would not keep the posterior. But a place on
 * the route (a node, and how many of its children are done) can be counted as part of the state:
 * it is drawn uniformly, a step along the route permutes the places, every move keeps the place,
 * and the number of steps is fixed.
 */
export function tour(walk: Walk, moves: readonly Move[]): void {
  const { likelihood, state } = walk;
  const { tips, root, parents, children } = state;
  const path: number[] = [];
  for (let node = tips + walk.below(tips - 1); node !== root; node = parents[node]) path.push(node);
  for (const node of path.reverse()) likelihood.descend(node);
  let done = walk.below(3);
  for (let steps = 3 * (tips - 1); steps > 0; steps--) {
    const { focus } = likelihood;
    if (done === 0) for (const move of moves) move.make();
    if (done < 2) {
      const child = children[2 * focus + done++];
      if (child < tips) continue;
      likelihood.descend(child);
      done = 0;
    } else if (focus === root) done = 0;
    else {
      likelihood.ascend();
      done = children[2 * parents[focus]] === focus ? 1 : 2;
    }
  }
}
