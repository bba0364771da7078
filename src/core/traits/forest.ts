import binary from '../../kernels/built/traits.ts';
import { instantiate, layOut } from '../../kernels/kernel.ts';
import { sum } from '../statistics/summary.ts';
import { RATE_COUNTS, RATE_OF_CHANGE, type Model } from './models.ts';
import { nodeCount, treeCount, type TreeSample } from './samples.ts';

/** A family or an isolate, whose tips are the languages that have both features. */
export interface Lineage extends TreeSample {
  readonly states: Uint8Array;
}

interface TraitKernel {
  setRates(rates: number, stationary: number): void;
  transition(length: number, matrix: number): void;
  logLikelihood(
    tips: number,
    parents: number,
    lengths: number,
    states: number,
    partials: number,
  ): number;
  condition(
    tips: number,
    parents: number,
    lengths: number,
    states: number,
    records: number,
  ): number;
}

/** Places in `records`, which holds the matrix of each node's branch and then its vectors. */
export const RECORD = 32;
export const BELOW = 16;
export const BELIEF = 28;

const UNKNOWN = 4;

/** The lineages in the kernel's memory, under the rates that were last set. */
export class Forest {
  readonly lineages: readonly Lineage[];
  /** In the order of `CHANGES`. */
  readonly rates: Float64Array;
  readonly stationary: Float64Array;
  /** What `condition` found. */
  readonly records: Float64Array;
  private readonly matrix: Float64Array;
  private readonly kernel = instantiate<TraitKernel>(binary);
  private readonly held: { tips: number; parents: number; lengths: number; states: number }[] = [];
  // Reading a view's offset is slow beside the pruning of a small tree.
  private readonly at: { rates: number; stationary: number; matrix: number; records: number };

  constructor(lineages: readonly Lineage[]) {
    this.lineages = lineages;
    const nodes = sum(lineages.map(({ parents }) => parents.length));
    const room = layOut(this.kernel.memory, {
      rates: [Float64Array, 8],
      stationary: [Float64Array, 4],
      matrix: [Float64Array, 16],
      records: [
        Float64Array,
        RECORD * lineages.reduce((most, each) => Math.max(most, nodeCount(each)), 0),
      ],
      parents: [Int32Array, nodes],
      lengths: [Float64Array, nodes],
      states: [Uint8Array, sum(lineages.map(({ states }) => states.length))],
    });
    ({
      rates: this.rates,
      stationary: this.stationary,
      matrix: this.matrix,
      records: this.records,
    } = room);
    this.at = {
      rates: room.rates.byteOffset,
      stationary: room.stationary.byteOffset,
      matrix: room.matrix.byteOffset,
      records: room.records.byteOffset,
    };
    let [node, tip] = [0, 0];
    for (const { parents, lengths, states } of lineages) {
      room.parents.set(parents, node);
      room.lengths.set(lengths, node);
      room.states.set(states, tip);
      this.held.push({
        tips: states.length,
        parents: room.parents.byteOffset + 4 * node,
        lengths: room.lengths.byteOffset + 8 * node,
        states: room.states.byteOffset + tip,
      });
      node += parents.length;
      tip += states.length;
    }
  }

  /** Takes one draw from an array that holds a model's rates, draw after draw. */
  setRates(features: Model['features'], draws: ArrayLike<number>, draw = 0): void {
    const order = RATE_OF_CHANGE[features];
    const start = draw * RATE_COUNTS[features];
    for (let change = 0; change < 8; change++) this.rates[change] = draws[start + order[change]];
    this.kernel.setRates(this.at.rates, this.at.stationary);
  }

  /** The chance of going from one state to another is at `4 * to + from`, until the next call. */
  transition(length: number): Float64Array {
    this.kernel.transition(length, this.at.matrix);
    return this.matrix;
  }

  logLikelihood(lineage: number, tree: number): number {
    const { tips, parents, lengths, states } = this.held[lineage];
    const start = tree * (2 * tips - 1);
    return this.kernel.logLikelihood(
      tips,
      parents + 4 * start,
      lengths + 8 * start,
      states,
      this.at.records,
    );
  }

  /** For each tree of a lineage. */
  logLikelihoods(lineage: number): Float64Array {
    const logs = new Float64Array(treeCount(this.lineages[lineage]));
    for (let tree = 0; tree < logs.length; tree++) logs[tree] = this.logLikelihood(lineage, tree);
    return logs;
  }

  /** Fills `records`, and gives the log-likelihood. */
  condition(lineage: number, tree: number): number {
    const { tips, parents, lengths, states } = this.held[lineage];
    const start = tree * (2 * tips - 1);
    return this.kernel.condition(
      tips,
      parents + 4 * start,
      lengths + 8 * start,
      states,
      this.at.records,
    );
  }

  /** Does some work as if one language's state were not known. */
  without<Result>(lineage: number, tip: number, work: () => Result): Result {
    const states = new Uint8Array(this.kernel.memory.buffer, this.held[lineage].states);
    states[tip] = UNKNOWN;
    const result = work();
    states[tip] = this.lineages[lineage].states[tip];
    return result;
  }
}
