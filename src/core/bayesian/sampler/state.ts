// Everything that a chain samples, in two flat arrays, so that it is quick to save and to send.
import type { Analysis, Parameter } from '../model/analysis.ts';

export const NONE = -1;

/** The nodes keep their numbers: the languages come first, and the root is always last. */
export class State {
  readonly values: Float64Array;
  readonly links: Int32Array;
  readonly ages: Float64Array;
  readonly parents: Int32Array;
  /** Those of a node are at twice its number, and next to that. */
  readonly children: Int32Array;
  readonly tips: number;
  readonly root: number;
  /** Nodes whose languages must stay as they are. */
  readonly isConstrained: Uint8Array;
  readonly #views = new Map<object, Float64Array>();

  constructor(analysis: Analysis) {
    const { start, constraints, calibrations } = analysis.tree;
    const nodes = start.parents.length;
    const starts = startsOf(analysis);
    this.tips = analysis.languages.length;
    this.root = nodes - 1;
    this.values = Float64Array.from([start.ages, ...starts.values()].flat());
    this.ages = this.values.subarray(0, nodes);
    let end = nodes;
    for (const [key, { length }] of starts)
      this.#views.set(key, this.values.subarray(end, (end += length)));
    this.links = new Int32Array(3 * nodes).fill(NONE);
    this.parents = this.links.subarray(0, nodes);
    this.children = this.links.subarray(nodes);
    this.parents.set(start.parents);
    for (let node = 0; node < this.root; node++) {
      const first = 2 * this.parents[node];
      this.children[this.children[first] === NONE ? first : first + 1] = node;
    }
    this.isConstrained = new Uint8Array(nodes);
    for (const { languages } of [...constraints, ...calibrations])
      this.isConstrained[languages.reduce((a, b) => this.ancestor(a, b))] = 1;
  }

  /** The numbers that stand for a part of the analysis: a parameter, a list of rates, a clock. */
  of(part: object): Float64Array {
    return this.#views.get(part) as Float64Array;
  }

  length(node: number): number {
    return this.ages[this.parents[node]] - this.ages[node];
  }

  /** The age below which a node cannot go. */
  floor(node: number): number {
    if (node < this.tips) return 0;
    return Math.max(this.ages[this.children[2 * node]], this.ages[this.children[2 * node + 1]]);
  }

  sister(node: number): number {
    return this.children[this.#place(node) ^ 1];
  }

  ancestor(one: number, other: number): number {
    const path = new Set<number>();
    for (let node = one; node !== NONE; node = this.parents[node]) path.add(node);
    let node = other;
    while (!path.has(node)) node = this.parents[node];
    return node;
  }

  /** A node and all below it, each after its children. */
  upwards(top = this.root): number[] {
    const nodes = [top];
    for (let at = 0; at < nodes.length; at++) {
      const first = 2 * nodes[at];
      if (nodes[at] >= this.tips) nodes.push(this.children[first], this.children[first + 1]);
    }
    return nodes.reverse();
  }

  /** Each of the two takes the other's place under its parent. */
  exchange(one: number, other: number): void {
    const { parents, children } = this;
    const [here, there] = [this.#place(one), this.#place(other)];
    children[here] = other;
    children[there] = one;
    parents[other] = here >> 1;
    parents[one] = there >> 1;
  }

  #place(node: number): number {
    const first = 2 * this.parents[node];
    return this.children[first] === node ? first : first + 1;
  }
}

export function treeParameters({ tree: { prior } }: Analysis): Parameter[] {
  if ('turnover' in prior) return [prior.birthRate, prior.turnover, prior.sampledShare];
  if ('birthRate' in prior) return [prior.birthRate];
  return 'populationSize' in prior ? [prior.populationSize] : [];
}

/** Estimated and fixed ones alike. */
export function parametersOf(analysis: Analysis): Parameter[] {
  return [
    ...treeParameters(analysis),
    ...analysis.clocks.flatMap((clock) => [
      clock.rate,
      'spread' in clock ? clock.spread : undefined,
    ]),
    ...analysis.partitions.flatMap(({ substitutions, rateShape, gamma }) => [
      ...substitutions.flatMap((each) =>
        each.kind === 'covarion' ? [each.alpha, each.switchRate] : [],
      ),
      rateShape,
      gamma?.shape,
    ]),
  ].filter((parameter) => parameter !== undefined);
}

function startsOf(analysis: Analysis): Map<object, readonly number[]> {
  const { tree, clocks, partitions } = analysis;
  const parts = [
    ...parametersOf(analysis),
    ...(tree.prior.kind === 'skyline' ? [tree.prior.sizes, tree.prior.groups] : []),
    ...partitions.flatMap(({ substitutions }) => substitutions.map((each) => each.frequencies)),
  ];
  const starts = new Map<object, readonly number[]>(parts.map((part) => [part, part.start]));
  for (const { rates } of partitions) {
    starts.set(
      rates,
      rates.map(({ start }) => start),
    );
  }
  for (const clock of clocks) {
    if (clock.kind === 'relaxed')
      starts.set(clock, Array<number>(tree.start.parents.length - 1).fill(clock.categories / 2));
  }
  return starts;
}
