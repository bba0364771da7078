// The likelihood of all datasets, seen from a focus that walks about the tree. What lies outside
// the focus's subtree is summed up in one message, so a change near it costs the same in any tree.
import type { Pruner } from './pruner.ts';
import type { State } from './state.ts';

const [CLEAN, TOUCHED, REGROUPED] = [0, 1, 2];

export class Likelihood {
  readonly pruners: readonly Pruner[];
  readonly #state: State;
  /** From the root to the focus. The messages up from these nodes may be out of date. */
  readonly #path: number[];
  /** How far down the path the messages from above are up to date. */
  #reached = 0;
  readonly #marks: Uint8Array;
  readonly #tried: number[] = [];

  constructor(pruners: readonly Pruner[], state: State) {
    this.pruners = pruners;
    this.#state = state;
    this.#path = [state.root];
    this.#marks = new Uint8Array(state.root + 1);
  }

  get focus(): number {
    return this.#path[this.#path.length - 1];
  }

  /** For a tree that has been replaced. */
  regroupAll(): void {
    const { tips, root } = this.#state;
    const inner = this.#state.upwards().filter((node) => node >= tips && node !== root);
    for (const pruner of this.pruners) for (const node of inner) pruner.regroup(node);
  }

  /** Works everything out afresh, and puts the focus on the root. */
  whole(): number {
    this.#path.length = 1;
    this.#reached = 0;
    if (this.pruners.length === 0) return 0;
    const nodes = this.#state.upwards();
    nodes.pop();
    for (const pruner of this.pruners) {
      pruner.readParameters();
      for (const node of nodes) pruner.sendUp(node);
    }
    return this.#atFocus();
  }

  descend(child: number): void {
    this.#path.push(child);
  }

  ascend(): void {
    const node = this.#path.pop() as number;
    this.#reached = Math.min(this.#reached, this.#path.length - 1);
    for (const pruner of this.pruners) pruner.sendUp(node);
  }

  /** Notes a change to the branch above a node under the focus, and perhaps to its languages. */
  touch(node: number, isRegrouped = false): void {
    const { focus } = this;
    const marks = this.#marks;
    for (let at = node; at !== focus && marks[at] === CLEAN; at = this.#state.parents[at])
      marks[at] = TOUCHED;
    if (isRegrouped) marks[node] = REGROUPED;
  }

  /** The log-likelihood after the changes that were noted. `settle` must follow. */
  trial(): number {
    const { focus } = this;
    this.#collect(focus);
    for (const pruner of this.pruners) {
      for (const node of this.#tried) {
        pruner.flip(node);
        // Most trials fail, so new classes are not looked for yet.
        pruner.sendUp(node, this.#marks[node] === REGROUPED ? focus : node);
      }
    }
    return this.#atFocus();
  }

  settle(isKept: boolean): void {
    for (const pruner of this.pruners) {
      for (const node of this.#tried) {
        if (!isKept) pruner.flip(node);
        else if (this.#marks[node] === REGROUPED) {
          pruner.regroup(node);
          pruner.sendUp(node);
        }
      }
    }
    this.#tried.length = 0;
    this.#marks.fill(CLEAN);
  }

  #collect(node: number): void {
    if (node < this.#state.tips) return;
    for (let side = 0; side < 2; side++) {
      const child = this.#state.children[2 * node + side];
      if (this.#marks[child] === CLEAN) continue;
      this.#collect(child);
      this.#tried.push(child);
    }
  }

  #atFocus(): number {
    const depth = this.#path.length - 1;
    let total = 0;
    for (const pruner of this.pruners) {
      for (let at = this.#reached + 1; at <= depth; at++) pruner.sendDown(this.#path[at], at);
      total += pruner.logLikelihood(this.focus, depth);
    }
    this.#reached = depth;
    return total;
  }
}
