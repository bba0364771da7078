import { randomStream } from '../../statistics/random.ts';
import { fromLinks, type FlatTree } from '../../trees/flat.ts';
import { CODES, fieldStart, LENGTHS, type TreeLog } from './logs.ts';
import type { Row } from './rows.ts';

/** Unpacks one tree after another into the same arrays. Nodes come after their descendants. */
export class Walker {
  size = 0;
  readonly parents: Int32Array;
  readonly tipCounts: Int32Array;
  readonly nodeOfTip: Int32Array;
  /** Two words for each node, which name its set of tips: the sums of the tips' random keys. */
  readonly keys: Int32Array;
  private readonly log: TreeLog;
  private readonly tipKeys: Int32Array;
  private readonly weights: Uint8Array;
  private readonly stack: Int32Array;
  private readonly ageBuffer: Float64Array;
  private readonly codes: number;
  private readonly lengths: number;
  private row: Row = new Float32Array();

  /** Only the tips that are `counted` go into `tipCounts`. */
  constructor(log: TreeLog, counted?: ReadonlySet<string>) {
    const nodes = 2 * log.tips.length - 1;
    const random = randomStream(0);
    this.log = log;
    this.parents = new Int32Array(nodes);
    this.tipCounts = new Int32Array(nodes);
    this.nodeOfTip = new Int32Array(log.tips.length);
    this.keys = new Int32Array(2 * nodes);
    this.tipKeys = new Int32Array(2 * log.tips.length).map(() => random() * 2 ** 32);
    this.weights = Uint8Array.from(log.tips, (name) => Number(counted?.has(name) ?? true));
    this.stack = new Int32Array(nodes);
    this.ageBuffer = new Float64Array(nodes);
    this.codes = fieldStart(log, CODES);
    this.lengths = fieldStart(log, LENGTHS);
  }

  load(row: Row): this {
    const { parents, tipCounts, nodeOfTip, keys, tipKeys, weights, stack, codes } = this;
    const size = row[0] | 0;
    this.row = row;
    this.size = size;
    for (let node = 0, top = 0; node < size; node++) {
      const code = row[codes + node] | 0;
      let count = 0;
      let low = 0;
      let high = 0;
      if (code >= 0) {
        nodeOfTip[code] = node;
        count = weights[code];
        low = tipKeys[2 * code];
        high = tipKeys[2 * code + 1];
      }
      for (let left = code; left < 0; left++) {
        const child = stack[--top];
        parents[child] = node;
        count += tipCounts[child];
        low = (low + keys[2 * child]) | 0;
        high = (high + keys[2 * child + 1]) | 0;
      }
      tipCounts[node] = count;
      keys[2 * node] = low;
      keys[2 * node + 1] = high;
      stack[top++] = node;
    }
    parents[size - 1] = -1;
    return this;
  }

  /** Negative at an inner node. */
  tipAt(node: number): number {
    return this.row[this.codes + node];
  }

  childCount(node: number): number {
    return Math.max(0, -this.tipAt(node));
  }

  lengthAt(node: number): number {
    return this.row[this.lengths + node];
  }

  /** Counted back from the youngest tip, as BEAST does. The next call overwrites them. */
  ages(): Float64Array {
    const { ageBuffer: ages, parents, row, lengths, size } = this;
    let deepest = 0;
    ages[size - 1] = 0;
    for (let node = size - 2; node >= 0; node--) {
      const depth = ages[parents[node]] + row[lengths + node];
      ages[node] = depth;
      if (depth > deepest) deepest = depth;
    }
    for (let node = 0; node < size; node++) ages[node] = deepest - ages[node];
    return ages;
  }

  commonAncestor(one: number, other: number): number {
    const { parents } = this;
    let lower = one;
    let higher = other;
    while (lower !== higher) {
      if (lower < higher) lower = parents[lower];
      else higher = parents[higher];
    }
    return lower;
  }

  /** Ascending. */
  tipsUnder(node: number): Int32Array {
    const tips = new Int32Array(this.tipCounts[node]);
    for (let at = node, found = 0; found < tips.length; at--)
      if (this.tipAt(at) >= 0) tips[found++] = this.tipAt(at);
    return tips.sort();
  }

  tree(): FlatTree {
    const { size, log } = this;
    const names = Array.from({ length: size }, (_, node) => log.tips[this.tipAt(node)] ?? '');
    const lengths = names.map((_, node) =>
      log.hasLengths && node < size - 1 ? rounded(this.lengthAt(node)) : NaN,
    );
    return fromLinks({ parents: this.parents.subarray(0, size), names, lengths }, size - 1);
  }
}

/** To the digits that a row of trees keeps. */
export function rounded(value: number): number {
  return Number(value.toPrecision(7));
}
