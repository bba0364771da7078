// One Markov chain. Its unit is the sweep, in which every part of the state gets a proposal.
import { DataError } from '../../errors.ts';
import { randomStream } from '../../statistics/random.ts';
import type { Analysis } from '../model/analysis.ts';
import { ageMoves, lineageMoves } from './age-moves.ts';
import type { Axis } from './axes.ts';
import { byBranch, columnsOf } from './columns.ts';
import {
  clockMoves,
  jointMove,
  sharedAxes,
  substitutionMoves,
  treePriorMoves,
} from './parameter-moves.ts';
import type { Column } from './prior.ts';
import { rateMoves } from './rate-moves.ts';
import { interchanges, leaps } from './topology-moves.ts';
import { tour } from './tour.ts';
import { Walk, type Move } from './walk.ts';

/** All that is needed to go on with a chain, on any thread and at any later time. */
export interface Checkpoint {
  readonly sweeps: number;
  readonly values: Float64Array;
  readonly links: Int32Array;
  readonly steps: readonly number[];
  /** Where the shared axes were in the later half of the warm-up. */
  readonly visited: readonly number[][];
}

export interface Sample {
  readonly sweep: number;
  readonly row: Float64Array;
  /** The tree, numbered as a `DatedTree` is, except that a parent may come before its child. */
  readonly parents: Int32Array;
  readonly ages: Float64Array;
  /** Of each branch, where just one clock is relaxed. */
  readonly rates?: Float64Array;
}

/** A tour has one interchange for each node. Leaps seldom succeed, so there is one for so many nodes. */
const NODES_PER_LEAP = 60;

export class Chain {
  readonly walk: Walk;
  readonly columns: readonly Column[];
  /** Made with the focus on the root, at each node of a tour, and on the whole state. */
  moves: Record<'leaps' | 'local' | 'whole', readonly Move[]>;
  readonly #axes: readonly Axis[];
  readonly #origin: Checkpoint;
  #visited: readonly number[][] = [];
  #sweeps = 0;

  constructor(analysis: Analysis) {
    const walk = new Walk(analysis);
    this.walk = walk;
    this.columns = columnsOf(walk);
    this.#axes = sharedAxes(walk);
    this.moves = {
      leaps: leaps(walk),
      local: [...interchanges(walk), ...ageMoves(walk)],
      whole: [
        ...lineageMoves(walk),
        ...clockMoves(walk),
        ...substitutionMoves(walk),
        ...rateMoves(walk),
        jointMove(walk, this.#axes, () => this.#visited),
        ...treePriorMoves(walk),
      ],
    };
    this.#origin = this.checkpoint();
  }

  get sweeps(): number {
    return this.#sweeps;
  }

  /** Without a checkpoint, the chain is at the analysis's starting state. */
  load({ sweeps, values, links, steps, visited } = this.#origin): void {
    const { walk } = this;
    walk.state.values.set(values);
    walk.state.links.set(links);
    walk.steps.forEach((step, at) => (step.size = steps[at]));
    this.#sweeps = sweeps;
    this.#visited = visited;
    walk.likelihood.regroupAll();
    walk.refresh();
    if (Number.isFinite(walk.logPrior + walk.logLikelihood)) return;
    throw new DataError(
      Number.isFinite(walk.logPrior)
        ? 'The data are impossible on the starting tree. Check it for branches of length 0 between languages that differ.'
        : 'The priors rule out the starting tree. Check its ages, or leave it out.',
    );
  }

  checkpoint(): Checkpoint {
    const { state, steps } = this.walk;
    return {
      sweeps: this.#sweeps,
      values: state.values.slice(),
      links: state.links.slice(),
      steps: steps.map(({ size }) => size),
      visited: this.#visited,
    };
  }

  /** Each sweep has a random stream of its own, so pauses and threads change nothing. */
  sweep(seed: number, chain: number, isTuning: boolean): void {
    const { walk, moves } = this;
    walk.random = randomStream(seed, chain, this.#sweeps++);
    walk.gain = isTuning ? 3 / Math.sqrt(8 + this.#sweeps) : 0;
    for (let nodes = 0; nodes < walk.state.tips; nodes += NODES_PER_LEAP)
      for (const move of moves.leaps) move.make();
    if (moves.local.length > 0) tour(walk, moves.local);
    if (moves.local.length + moves.leaps.length > 0) walk.refresh();
    for (const move of moves.whole) move.make();
    walk.refresh();
    if (!isTuning) return;
    const here = this.#axes.map((axis) => axis.position());
    this.#visited = [...this.#visited, here].slice(-Math.ceil(this.#sweeps / 2));
  }

  sample(): Sample {
    const { state, clocks } = this.walk;
    const relaxed = clocks.filter(({ categories }) => categories > 0);
    return {
      sweep: this.#sweeps,
      row: Float64Array.from(this.columns, (column) => column.value()),
      parents: state.parents.slice(),
      ages: state.ages.slice(),
      rates: relaxed.length === 1 ? byBranch(state, (node) => relaxed[0].at(node)) : undefined,
    };
  }
}
