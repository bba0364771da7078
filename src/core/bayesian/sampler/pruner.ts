// The likelihood of one dataset: its memory in the kernel, and which message is where.
import binary from '../../../kernels/built/pruning.ts';
import { instantiate, layOut } from '../../../kernels/kernel.ts';
import { DataError } from '../../errors.ts';
import { sum } from '../../statistics/summary.ts';
import { grouped } from '../../wording.ts';
import { MISSING, type Block, type Partition } from '../model/analysis.ts';
import type { BranchRates } from './branch-rates.ts';
import { gammaMedians } from './densities.ts';
import type { State } from './state.ts';

type Exports = Record<'describe' | 'group' | 'join' | 'meet', (...numbers: number[]) => number>;

const KINDS = ['binaryCtmc', 'covarion', 'mk'];
const MODEL_HEAD = 4;
/** What WebAssembly can address, less a margin. Most of it is never touched. */
const MOST_BYTES = 3.9 * 2 ** 30;

export class Pruner {
  readonly partition: Partition;
  /** Each block's log-likelihood, as last worked out. */
  readonly blockLogs: Float64Array;
  readonly #state: State;
  readonly #clock: BranchRates;
  readonly #kernel: Exports;
  readonly #models: Float64Array[];
  readonly #spans: readonly Block[];
  readonly #spanRates: Float64Array;
  readonly #speeds: Float64Array;
  readonly #table: Int32Array;
  /** Addresses by node: its message, a spare for a trial, its grouping, and the one in use. */
  readonly #messages: number[];
  readonly #spares: number[];
  readonly #groupings: number[];
  readonly #used: number[];
  /** By depth, the message from above to a node on the way down. The root's is all ones. */
  readonly #above: number[];
  readonly #tipCodes: number[];
  readonly #tipRecords: number;
  #tabledShape = NaN;

  constructor(partition: Partition, state: State, clock: BranchRates) {
    const { blocks, substitutions, gamma, model } = partition;
    const { tips, root } = state;
    const found = blocks.map(patternsOf);
    const patterns = found.flat();
    // Blocks that differ only in their correction share their classes. This is the last of each run.
    const spans = blocks.filter(
      ({ rate, substitution }, at) =>
        rate !== blocks[at + 1]?.rate || substitution !== blocks[at + 1]?.substitution,
    );
    const count = patterns.length;
    const states = blocks.reduce((most, block) => Math.max(most, block.states), 2);
    const padded = states + (states % 2);
    const categories = gamma?.categories ?? 1;
    const width = padded * categories * (model === 'covarion' ? 2 : 1);
    // In pairs of numbers, the scalings come before the records.
    const head = (records: number): number => 2 * Math.ceil(records / 4);
    const size = (records: number): number => head(records) + records * width;
    const tipClasses = Math.min(count, spans.length * (states + 1));
    const groupingSize = 2 * count + spans.length;
    const plan = {
      table: [Int32Array, 2 ** Math.ceil(Math.log2(2 * count))],
      blocks: [Int32Array, 4 * blocks.length],
      spans: [Int32Array, 4 * spans.length],
      weights: [Int32Array, count],
      codes: [Int32Array, tips * count],
      groupings: [Int32Array, (root + 1) * groupingSize],
      models: [Float64Array, substitutions.length * (MODEL_HEAD + padded)],
      rates: [Float64Array, spans.length],
      logs: [Float64Array, blocks.length],
      speeds: [Float64Array, categories],
      transitions: [Float64Array, 12 * categories],
      tipRecords: [Float64Array, size(states + 1)],
      outer: [Float64Array, 2 * tips * size(tipClasses)],
      inner: [Float64Array, 3 * tips * size(count)],
    } as const;
    const bytes = sum(Object.values(plan).map(([type, length]) => type.BYTES_PER_ELEMENT * length));
    if (bytes > MOST_BYTES) {
      throw new DataError(
        `With ${grouped(tips)} languages and ${grouped(count)} different columns, ${partition.name} is too large to run here. Write the analysis for BEAST.`,
      );
    }
    const kernel = instantiate<Exports>(binary);
    const memory = layOut(kernel.memory, plan);
    const addresses = (
      area: Float64Array,
      records: number,
      from: number,
      length: number,
    ): number[] =>
      Array.from(
        { length },
        (_, at) => area.byteOffset + 8 * ((from + at) * size(records) + head(records)),
      );
    const messages = (set: number): number[] => [
      ...addresses(memory.outer, tipClasses, set * tips, tips),
      ...addresses(memory.inner, count, set * tips, tips - 1),
    ];
    this.partition = partition;
    this.blockLogs = memory.logs;
    this.#state = state;
    this.#clock = clock;
    this.#kernel = kernel;
    this.#spans = spans;
    this.#spanRates = memory.rates;
    this.#speeds = memory.speeds.fill(1);
    this.#table = memory.table;
    this.#models = substitutions.map((_, at) =>
      memory.models.subarray(at * (MODEL_HEAD + padded), (at + 1) * (MODEL_HEAD + padded)),
    );
    this.#messages = messages(0);
    this.#spares = messages(1);
    this.#above = addresses(memory.inner, count, 2 * tips, tips);
    this.#groupings = this.#messages.map(
      (_, node) => memory.groupings.byteOffset + 4 * node * groupingSize,
    );
    this.#used = [...this.#groupings];
    this.#tipCodes = Array.from(
      { length: tips },
      (_, tip) => memory.codes.byteOffset + 4 * tip * count,
    );
    [this.#tipRecords] = addresses(memory.tipRecords, states + 1, 0, 1);

    // At the root, each pattern is a class of its own.
    const whole = memory.groupings.subarray(root * groupingSize);
    let [end, span] = [0, 0];
    blocks.forEach((block, at) => {
      end += found[at].length;
      const { byteOffset } = this.#models[block.substitution];
      const row = [end, byteOffset, block.states, block.columns.length];
      memory.blocks.set(row, 4 * at);
      if (block !== spans[span]) return;
      memory.spans.set(row, 4 * span);
      whole[2 * count + span++] = end;
    });
    patterns.forEach(({ column, weight }, at) => {
      whole[at] = whole[count + at] = at;
      memory.weights[at] = weight;
      for (let tip = 0; tip < tips; tip++)
        memory.codes[tip * count + at] = column[tip] === MISSING ? states : column[tip];
    });
    const tipRecords = memory.tipRecords.subarray(head(states + 1));
    tipRecords.set(
      tipRecords.map((_, at) => Number([at % padded, states].includes(Math.floor(at / width)))),
    );
    const ones = 2 * tips * size(count) + head(count);
    memory.inner.fill(1, ones, ones + count * width);
    const arrays = [
      memory.blocks,
      memory.spans,
      memory.rates,
      memory.speeds,
      memory.weights,
      memory.transitions,
    ];
    const sizes = [count, blocks.length, spans.length, categories, width];
    kernel.describe(KINDS.indexOf(model), ...sizes, ...arrays.map((each) => each.byteOffset));
    this.#tipCodes.forEach((codes, tip) => this.#group(tip, codes, codes));
  }

  /** Takes the rates and substitution models from the state. */
  readParameters(): void {
    const state = this.#state;
    const { substitutions, rates, gamma } = this.partition;
    substitutions.forEach((substitution, at) => {
      const model = this.#models[at];
      const shares = state.of(substitution.frequencies);
      let changes = 0;
      for (const share of shares) changes += share * (1 - share);
      if (substitution.kind === 'covarion') {
        model[1] = state.of(substitution.alpha)[0];
        model[2] = state.of(substitution.switchRate)[0];
        changes *= (1 + model[1]) / 2;
      }
      model[0] = 1 / changes;
      model.set(shares, MODEL_HEAD);
    });
    const values = state.of(rates);
    this.#spans.forEach(
      ({ rate }, at) => (this.#spanRates[at] = rate === undefined ? 1 : values[rate]),
    );
    if (!gamma || state.of(gamma.shape)[0] === this.#tabledShape) return;
    this.#tabledShape = state.of(gamma.shape)[0];
    const medians = gammaMedians(gamma.categories, this.#tabledShape);
    const mean = sum(medians) / medians.length;
    this.#speeds.set(medians.map((median) => median / mean));
  }

  /** Finds the classes of a node whose languages have changed. */
  regroup(node: number): void {
    const { children } = this.#state;
    this.#group(node, this.#groupings[children[2 * node]], this.#groupings[children[2 * node + 1]]);
  }

  /** Sets a node's message aside, or takes it back. */
  flip(node: number): void {
    const spare = this.#spares[node];
    this.#spares[node] = this.#messages[node];
    this.#messages[node] = spare;
    this.#used[node] = this.#groupings[node];
  }

  /** Works out what a node sends to its parent, by its own classes or an ancestor's finer ones. */
  sendUp(node: number, classesOf = node): void {
    const { children, tips, root } = this.#state;
    const [messages, used] = [this.#messages, this.#used];
    const isTip = node < tips;
    const [left, right] = [children[2 * node], children[2 * node + 1]];
    used[node] = this.#groupings[classesOf];
    this.#kernel.join(
      messages[node],
      used[node],
      isTip ? this.#tipRecords : messages[left],
      isTip ? this.#tipCodes[node] : used[left],
      isTip ? this.#above[0] : messages[right],
      used[isTip ? root : right],
      this.#distance(node),
    );
  }

  /** Works out what the rest of the tree sends to a node. Its parent must have had that already. */
  sendDown(node: number, depth: number): void {
    const whole = this.#groupings[this.#state.root];
    const sister = this.#state.sister(node);
    this.#kernel.join(
      this.#above[depth],
      whole,
      this.#above[depth - 1],
      whole,
      this.#messages[sister],
      this.#used[sister],
      this.#distance(node),
    );
  }

  logLikelihood(node: number, depth: number): number {
    const { children } = this.#state;
    const [left, right] = [children[2 * node], children[2 * node + 1]];
    return this.#kernel.meet(
      this.blockLogs.byteOffset,
      this.#above[depth],
      this.#messages[left],
      this.#used[left],
      this.#messages[right],
      this.#used[right],
    );
  }

  #distance(node: number): number {
    return this.#state.length(node) * this.#clock.at(node);
  }

  #group(node: number, left: number, right: number): void {
    const { byteOffset, length } = this.#table;
    this.#kernel.group(this.#groupings[node], left, right, byteOffset, length);
  }
}

interface Pattern {
  readonly column: Int16Array;
  weight: number;
}

function patternsOf({ columns, unobservable }: Block): Pattern[] {
  const alike = Map.groupBy(columns, (column) => column.join()).values();
  return [
    ...unobservable.map((column) => ({ column, weight: 0 })),
    ...alike.map((same) => ({ column: same[0], weight: same.length })),
  ];
}
