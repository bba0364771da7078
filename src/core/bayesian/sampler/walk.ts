// The Metropolis–Hastings rule, for changes of three extents, and the tuning of their steps.
import { randomBelow, randomStream, type Random } from '../../statistics/random.ts';
import { sum } from '../../statistics/summary.ts';
import type { Analysis, Partition } from '../model/analysis.ts';
import { BranchRates } from './branch-rates.ts';
import { exp } from './elementary.ts';
import { Likelihood } from './likelihood.ts';
import { priorOf, totalOf, type Column, type Prior } from './prior.ts';
import { Pruner } from './pruner.ts';
import { State } from './state.ts';

/** Changes the state by a step of about that size, and gives the log of the Hastings ratio. */
export type Proposal = (stride: number) => number;

export interface Step {
  size: number;
  readonly most: number;
  /** How many proposals are drawn with it before any is judged. They share one adjustment. */
  readonly uses: number;
}

export interface Move {
  readonly name: string;
  readonly make: () => void;
}

/** One of several changes that share no block and no term of the prior. */
export interface Part {
  /** Indices among the blocks of all datasets. */
  readonly blocks: readonly number[];
  /** Views of the state's values. */
  readonly values: readonly Float64Array[];
  readonly logPrior: () => number;
  readonly step: Step;
  readonly propose: Proposal;
}

/** One of several changes that share no block, but whose priors are entangled. */
export interface Turn extends Pick<Part, 'blocks' | 'step' | 'propose'> {
  /** Does to its own blocks what `propose` would, whatever the other turns have done. */
  readonly probe: (stride: number) => void;
}

/** The best rate for steps that avoid being small (Yang and Rodríguez 2013). */
const ACCEPTANCE = 0.3;

export class Walk {
  readonly analysis: Analysis;
  readonly state: State;
  readonly clocks: readonly BranchRates[];
  readonly likelihood: Likelihood;
  readonly prior: Prior;
  readonly steps: Step[] = [];
  /** Up to date after `refresh`, and until the tree is changed in part. */
  readonly blockLogs: Float64Array;
  random: Random = randomStream(0);
  /** How fast steps are tuned. It is 0 after the warm-up. */
  gain = 0;
  logLikelihood = 0;
  readonly #treeTerms: readonly Column[];
  #logTree = 0;
  #logParameters = 0;
  readonly #values: Float64Array;
  readonly #links: Int32Array;

  constructor(analysis: Analysis) {
    const state = new State(analysis);
    const clocks = analysis.clocks.map((clock) => new BranchRates(clock, state));
    const partitions = analysis.chain.ignoresData ? [] : analysis.partitions;
    const pruners = partitions.map((partition) => {
      const rates = clocks.find(({ clock }) => clock.name === partition.clock) as BranchRates;
      return new Pruner(partition, state, rates);
    });
    this.analysis = analysis;
    this.state = state;
    this.clocks = clocks;
    this.likelihood = new Likelihood(pruners, state);
    this.prior = priorOf(analysis, state);
    this.blockLogs = new Float64Array(sum(analysis.partitions.map(({ blocks }) => blocks.length)));
    this.#treeTerms = [...this.prior.dates, ...this.prior.tree];
    this.#values = state.values.slice();
    this.#links = state.links.slice();
  }

  get logPrior(): number {
    return this.#logTree + this.#logParameters;
  }

  step(size: number, most = 4, uses = 1): Step {
    this.steps.push({ size, most, uses });
    return this.steps[this.steps.length - 1];
  }

  below(bound: number): number {
    return randomBelow(this.random, bound);
  }

  /** For each rate or substitution model of a dataset, the blocks that have it, as a `Part` names them. */
  blocksBy(partition: Partition, key: 'rate' | 'substitution'): Map<number | undefined, number[]> {
    const { partitions } = this.analysis;
    const earlier = partitions.slice(0, partitions.indexOf(partition));
    const first = sum(earlier.map(({ blocks }) => blocks.length));
    const indices = partition.blocks.map((_, at) => first + at);
    return Map.groupBy(indices, (index) => partition.blocks[index - first][key]);
  }

  refresh(): void {
    this.#logTree = totalOf(this.#treeTerms);
    this.#logParameters = totalOf(this.prior.parameters);
    this.logLikelihood = this.likelihood.whole();
    this.#readBlocks(this.blockLogs);
  }

  /** For a change to the tree under the focus, of which the proposal tells the likelihood. */
  tryBelow(step: Step | undefined, propose: Proposal): boolean {
    this.#save();
    const logRatio = propose(this.#stride(step));
    const logTree = logRatio > -Infinity ? totalOf(this.#treeTerms) : -Infinity;
    const logLikelihood = logTree > -Infinity ? this.likelihood.trial() : -Infinity;
    const change = logTree - this.#logTree + logLikelihood - this.logLikelihood;
    const isKept = this.#decide(step, logRatio + change);
    this.likelihood.settle(isKept);
    if (isKept) [this.#logTree, this.logLikelihood] = [logTree, logLikelihood];
    else this.#restore();
    return isKept;
  }

  /** For a change to any numbers. It leaves the messages out of date. */
  tryWhole(
    step: Step | undefined,
    propose: Proposal,
    reach: 'prior' | 'data' = 'data',
    stride = this.#stride(step),
  ): boolean {
    this.#save();
    const logRatio = propose(stride);
    const logParameters = logRatio > -Infinity ? totalOf(this.prior.parameters) : -Infinity;
    const logTree = logParameters > -Infinity ? totalOf(this.#treeTerms) : -Infinity;
    const isWorked = reach === 'data' && logTree > -Infinity;
    const logLikelihood = isWorked ? this.likelihood.whole() : this.logLikelihood;
    const change = logTree + logParameters - this.logPrior + logLikelihood - this.logLikelihood;
    if (!this.#decide(step, logRatio + change)) {
      this.#restore();
      return false;
    }
    this.#logTree = logTree;
    this.#logParameters = logParameters;
    this.logLikelihood = logLikelihood;
    if (isWorked) this.#readBlocks(this.blockLogs);
    return true;
  }

  /** Makes all the changes, works out the likelihood once, and judges each by its own blocks. */
  tryEach(parts: readonly Part[]): void {
    this.#save();
    const undo = ({ values }: Part): void => {
      for (const view of values) {
        for (let at = 0; at < view.length; at++) view[at] = this.#values[view.byteOffset / 8 + at];
      }
    };
    const logRatios = parts.map((part) => {
      const before = part.logPrior();
      const logRatio = part.propose(this.#stride(part.step)) + part.logPrior() - before;
      if (!(logRatio > -Infinity)) undo(part);
      return logRatio;
    });
    if (logRatios.some((logRatio) => logRatio > -Infinity)) this.likelihood.whole();
    const logs = this.#readBlocks(this.blockLogs.slice());
    parts.forEach((part, at) => {
      let logRatio = logRatios[at];
      for (const block of part.blocks) logRatio += logs[block] - this.blockLogs[block];
      if (!this.#decide(part.step, logRatio)) undo(part);
      else for (const block of part.blocks) this.blockLogs[block] = logs[block];
    });
    this.#logParameters = totalOf(this.prior.parameters);
    this.logLikelihood = sum(this.blockLogs);
  }

  /** Works out in one pass what each change would do to its blocks, and then tries them one by one. */
  tryInTurn(turns: readonly Turn[]): void {
    this.#save();
    const strides = turns.map(({ step }) => this.#stride(step));
    turns.forEach(({ probe }, at) => probe(strides[at]));
    this.likelihood.whole();
    const logs = this.#readBlocks(this.blockLogs.slice());
    this.#restore();
    turns.forEach(({ blocks, step, propose }, at) => {
      const change = sum(blocks.map((block) => logs[block] - this.blockLogs[block]));
      if (this.tryWhole(step, (stride) => propose(stride) + change, 'prior', strides[at]))
        for (const block of blocks) this.blockLogs[block] = logs[block];
    });
    this.logLikelihood = sum(this.blockLogs);
  }

  #stride(step: Step | undefined): number {
    if (!step) return 0;
    const draw = 2 * this.random() - 1;
    return step.size * (draw + (draw < 0 ? -0.5 : 0.5));
  }

  #decide(step: Step | undefined, logRatio: number): boolean {
    const isKept = this.random() < exp(logRatio) && logRatio < Infinity;
    if (step && this.gain > 0) {
      const factor = exp((this.gain * (Number(isKept) - ACCEPTANCE)) / step.uses);
      step.size = Math.min(step.most, step.size * factor);
    }
    return isKept;
  }

  #readBlocks(logs: Float64Array): Float64Array {
    let end = 0;
    for (const { blockLogs } of this.likelihood.pruners) {
      logs.set(blockLogs, end);
      end += blockLogs.length;
    }
    return logs;
  }

  #save(): void {
    this.#values.set(this.state.values);
    this.#links.set(this.state.links);
  }

  #restore(): void {
    this.state.values.set(this.#values);
    this.state.links.set(this.#links);
  }
}
