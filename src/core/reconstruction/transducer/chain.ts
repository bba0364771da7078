import { randomStream, type Random } from '../../statistics/random.ts';
import type { Pruner } from '../fast/pruning.ts';
import { isModern, type Grid } from '../grid.ts';
import { SETTINGS } from '../settings.ts';

/** The Markov chain of one set. Its cells are the present sample. */
export interface Chain extends Grid {
  /** For each cell, a bit for each state of its column that it may take. None in a modern row. */
  readonly open: Uint16Array;
  readonly random: Random;
}

/** Starts from the fast stage's answer, and leaves out the states that it all but rules out. */
export function startChain(grid: Grid, pruner: Pruner, seed: number, unit: number): Chain {
  const { nodes, starts, width } = grid;
  const chain = {
    ...grid,
    cells: grid.cells.slice(),
    open: new Uint16Array(grid.cells.length),
    random: randomStream(seed, unit),
  };
  pruner.solve(chain);
  for (let row = 0; row < nodes.length; row++) {
    if (isModern(grid, row)) continue;
    const chances = pruner.chancesAt(grid, row);
    for (let column = 0; column < width; column++) {
      for (let state = starts[column]; state < starts[column + 1]; state++) {
        if (chances[state] < SETTINGS.leastOpen) continue;
        chain.open[row * width + column] |= 1 << (state - starts[column]);
      }
    }
  }
  return chain;
}

/** The lowest state among `bits`. */
export function firstState(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** For each node, the gap and the sounds that it may have in any of the chains. */
export function outcomesOf(chains: readonly Chain[], nodeCount: number): Uint16Array[] {
  const sounds = Array.from({ length: nodeCount }, () => new Set([0]));
  for (const { nodes, width, cells, open, states, starts } of chains) {
    cells.forEach((cell, at) => {
      const own = sounds[nodes[Math.floor(at / width)]].add(cell);
      for (let bits = open[at]; bits > 0; bits &= bits - 1) {
        own.add(states[starts[at % width] + firstState(bits)]);
      }
    });
  }
  return sounds.map((own) => Uint16Array.from(own));
}
