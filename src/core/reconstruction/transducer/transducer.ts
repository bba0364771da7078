// The string transducer of each branch. It reads the parent's word from left to right, and rewrites
// or deletes each sound. Before each sound and after the last, it inserts until it chooses to stop.
import type { Random } from '../../statistics/random.ts';
import { CLASSES, EDGE, GAP } from '../alphabet.ts';
import type { Codes } from '../edit-distance.ts';
import { CONTEXTS } from '../grid.ts';
import { Rows } from '../rows.ts';
import type { Weights } from './weights.ts';

/** The transducers at the weights' present values. */
export class Transducer {
  /** If set, every choice that is scored is also noted here, as input, last sound and outcome. */
  choices?: number[];
  readonly weights: Weights;
  private readonly size: number;
  private readonly classes: Uint8Array;
  /** A factor by outcome, then the inverse of the total by the last sound written. */
  private readonly inputs: Rows;
  private readonly outputs: Rows;
  private readonly scratch: Float64Array;

  constructor(weights: Weights) {
    const { size, classes } = weights.alphabet;
    this.weights = weights;
    this.size = size;
    this.classes = classes;
    this.inputs = new Rows(weights.outcomes.length * CONTEXTS * (size + 1), 2 * size);
    this.outputs = new Rows(weights.outcomes.length * size, size);
    this.scratch = new Float64Array(size);
  }

  /** The chance of one choice. `from` is as for `Weights.inputKey`. */
  chance(branch: number, context: number, from: number, last: number, to: number): number {
    const { size, inputs, outputs } = this;
    const key = this.weights.inputKey(branch, context, from);
    if (this.choices) return Math.sign(this.choices.push((key * size + last) * size + to));
    const input = inputs.starts[key];
    const inverse = input === 0 ? 0 : inputs.values[input + size + last];
    if (inverse === 0) {
      this.prepare(branch, key, last);
      return this.chance(branch, context, from, last, to);
    }
    const output = outputs.starts[branch * size + last];
    return inputs.values[input + to] * outputs.values[output + to] * inverse;
  }

  /**
   * The chance of the choices that turn one row of cells into another, in the columns `from` up to
   * `to`. Column `width` is the end of the word.
   */
  stretch(
    branch: number,
    cells: Uint16Array,
    parent: number,
    child: number,
    width: number,
    from = 0,
    to = width + 1,
  ): number {
    const { classes, size } = this;
    let before = from - 1;
    while (before >= 0 && cells[parent + before] === GAP) before--;
    let written = from - 1;
    while (written >= 0 && cells[child + written] === GAP) written--;
    let left = before < 0 ? EDGE : classes[cells[parent + before]];
    let last = written < 0 ? GAP : cells[child + written];
    let inserting = written > before ? size : GAP;
    let next = from;
    while (next < width && cells[parent + next] === GAP) next++;
    let chance = 1;
    for (let column = from; column < to; column++) {
      const input = next < width ? cells[parent + next] : GAP;
      const output = column < width ? cells[child + column] : GAP;
      if (column < next) {
        if (output === GAP) continue;
        chance *= this.chance(branch, left * CLASSES + classes[input], inserting, last, output);
        inserting = size;
      } else {
        chance *= this.chance(branch, left * CLASSES + classes[input], inserting, last, GAP);
        if (column === width) break;
        do next++;
        while (next < width && cells[parent + next] === GAP);
        const right = next < width ? classes[cells[parent + next]] : EDGE;
        chance *= this.chance(branch, left * CLASSES + right, input, last, output);
        left = classes[input];
        inserting = GAP;
      }
      if (output !== GAP) last = output;
    }
    return chance;
  }

  /**
   * The chance that the branch turns one word into another, over all alignments, and a way to draw
   * an alignment by its chance. That gives for each of the child's sounds its source, or else the
   * bitwise complement of the number of sounds read before its insertion.
   */
  likelihood(
    branch: number,
    parent: Codes,
    child: Codes,
  ): { chance: number; draw: (random: Random) => number[] } {
    const line = child.length + 1;
    const classAt = (at: number): number =>
      at >= 0 && at < parent.length ? this.classes[parent[at]] : EDGE;
    // For i sounds read and j written, the chances of arriving by each of six moves.
    const [REWRITTEN, DELETED, FIRST, FURTHER, STOPPED, STOPPED_LATER, MOVES] = [
      0, 1, 2, 3, 4, 5, 6,
    ];
    const table = new Float64Array((parent.length + 1) * line * MOVES);
    const either = (at: number): number => table[at] + table[at + 1];
    table[DELETED] = 1;
    for (let i = 0; i <= parent.length; i++) {
      const around = classAt(i - 2) * CLASSES + classAt(i);
      const between = classAt(i - 1) * CLASSES + classAt(i);
      for (let j = 0; j < line; j++) {
        const at = (i * line + j) * MOVES;
        const last = j > 0 ? child[j - 1] : GAP;
        const earlier = j > 1 ? child[j - 2] : GAP;
        if (i > 0) {
          const above = at - line * MOVES + STOPPED;
          table[at + DELETED] =
            either(above) * this.chance(branch, around, parent[i - 1], last, GAP);
          if (j > 0) {
            table[at + REWRITTEN] =
              either(above - MOVES) * this.chance(branch, around, parent[i - 1], earlier, last);
          }
        }
        if (j > 0) {
          table[at + FIRST] = either(at - MOVES) * this.chance(branch, between, GAP, earlier, last);
          table[at + FURTHER] =
            either(at - MOVES + FIRST) * this.chance(branch, between, this.size, earlier, last);
        }
        table[at + STOPPED] = either(at) * this.chance(branch, between, GAP, last, GAP);
        table[at + STOPPED_LATER] =
          either(at + FIRST) * this.chance(branch, between, this.size, last, GAP);
      }
    }
    const draw = (random: Random): number[] => {
      const sources: number[] = [];
      for (let i = parent.length, j = child.length, pair = STOPPED; j > 0;) {
        const at = (i * line + j) * MOVES + pair;
        const move = pair + Number(random() * either(at) >= table[at] && table[at + 1] > 0);
        if (move === REWRITTEN) sources[--j] = --i;
        else if (move === DELETED) i--;
        else if (move <= FURTHER) sources[--j] = ~i;
        pair = move <= DELETED ? STOPPED : move % 2 === 0 ? REWRITTEN : FIRST;
      }
      return sources;
    };
    return { chance: either(table.length - MOVES + STOPPED), draw };
  }

  private prepare(branch: number, key: number, last: number): void {
    const { size, inputs, outputs, weights, scratch } = this;
    const outcomes = weights.outcomes[branch];
    const store = (rows: Rows, own: number): void => {
      const start = rows.add(own);
      for (let at = 0; at < outcomes.length; at++) rows.values[start + outcomes[at]] = scratch[at];
    };
    if (inputs.starts[key] === 0) {
      weights.evaluate(weights.inputFactor(key, false), scratch, 0);
      store(inputs, key);
    }
    if (outputs.starts[branch * size + last] === 0) {
      weights.evaluate(weights.outputFactor(branch, last, false), scratch, 0);
      store(outputs, branch * size + last);
    }
    const [input, output] = [inputs.starts[key], outputs.starts[branch * size + last]];
    let total = 0;
    for (const to of outcomes) total += inputs.values[input + to] * outputs.values[output + to];
    inputs.values[input + size + last] = 1 / total;
  }
}
