// The E step. A slice is one column through the whole tree. With all else held still, its sounds at
// every ancestor are drawn at once from their exact joint distribution, so no draw is refused.
import { GAP } from '../alphabet.ts';
import { isModern, wordAt, type Chances } from '../grid.ts';
import type { RootModel } from '../root-model.ts';
import { firstState, type Chain } from './chain.ts';
import type { Transducer } from './transducer.ts';

/** Room for the states of a column. */
const STATES = 16;

export class SliceSampler {
  /** For each row and state, the likelihood of all below. */
  private inside = new Float64Array();
  /** For each row, state of its parent and own state, that likelihood with the branch's. */
  private joint = new Float64Array();
  private drawn = new Uint8Array();
  private readonly transducer: Transducer;
  private readonly root: RootModel;

  constructor(transducer: Transducer, root: RootModel) {
    this.transducer = transducer;
    this.root = root;
  }

  /** Redraws each slice. The root's chances at each draw are added to `chances`. */
  sweep(chain: Chain, chances?: Chances): void {
    const rows = chain.nodes.length;
    if (this.drawn.length < rows) {
      this.inside = new Float64Array(2 * rows * STATES);
      this.joint = new Float64Array(2 * rows * STATES * STATES);
      this.drawn = new Uint8Array(2 * rows);
    }
    for (let column = 0; column < chain.width; column++) {
      this.inside.fill(1, 0, rows * STATES);
      for (let row = rows - 1; row > 0; row--) this.passUp(chain, row, column);
      this.weighRoot(chain, column, chances);
      this.drawDown(chain, column);
    }
  }

  /** Redraws each modern word's alignment to its parent, and keeps it if the columns have room. */
  realign(chain: Chain): void {
    const { nodes, parents, cells, width, random } = chain;
    for (let row = 1; row < nodes.length; row++) {
      if (!isModern(chain, row)) continue;
      const [parent, child] = [wordAt(chain, parents[row]), wordAt(chain, row)];
      if (parent.length === child.length && parent.every((sound, at) => sound === child[at]))
        continue;
      const { chance, draw } = this.transducer.likelihood(nodes[row], parent, child);
      if (!(chance > 0)) continue;
      const sources: number[] = [];
      for (let at = 0; at < width; at++) if (cells[parents[row] * width + at]) sources.push(at);
      const columns = columnsFor(draw(random), sources, width);
      if (!columns) continue;
      cells.fill(GAP, row * width, (row + 1) * width);
      columns.forEach((column, at) => (cells[row * width + column] = child[at]));
    }
  }

  private passUp(chain: Chain, row: number, column: number): void {
    const { nodes, parents, cells, width, open, states, starts } = chain;
    const { inside, joint } = this;
    const parent = parents[row] * width;
    const child = row * width;
    const parentOpen = open[parent + column];
    const ownOpen = open[child + column];
    if (isSettled(parentOpen) && isSettled(ownOpen)) return;
    // The choices that the slice bears on run from the last sound read to the next read and written.
    let from = Math.max(0, column - 1);
    while (from > 0 && cells[parent + from] === GAP) from--;
    let read = column + 1;
    while (read < width && cells[parent + read] === GAP) read++;
    let written = column + 1;
    while (written < width && cells[child + written] === GAP) written++;
    const to = Math.max(read, written) + 1;
    const above = parents[row] * STATES;
    let total = 0;
    for (let outer = parentOpen; outer > 0; outer &= outer - 1) {
      const source = firstState(outer);
      cells[parent + column] = states[starts[column] + source];
      let sum = 0;
      for (let inner = ownOpen || 1; inner > 0; inner &= inner - 1) {
        const state = firstState(inner);
        if (ownOpen > 0) cells[child + column] = states[starts[column] + state];
        sum += joint[(row * STATES + source) * STATES + state] =
          inside[row * STATES + state] *
          this.transducer.stretch(nodes[row], cells, parent, child, width, from, to);
      }
      total += inside[above + source] *= sum + Number.MIN_VALUE;
    }
    for (let bits = parentOpen; bits > 0; bits &= bits - 1)
      inside[above + firstState(bits)] /= total;
  }

  private weighRoot(chain: Chain, column: number, chances: Chances | undefined): void {
    const { cells, width, open, states, starts } = chain;
    const { inside, root } = this;
    const { size } = this.transducer.weights.alphabet;
    let [left, right] = [GAP, GAP];
    for (let at = column - 1; at >= 0 && left === GAP; at--) left = cells[at];
    for (let at = column + 1; at < width && right === GAP; at++) right = cells[at];
    let total = 0;
    for (let bits = open[column]; bits > 0; bits &= bits - 1) {
      const sound = states[starts[column] + firstState(bits)];
      total += inside[firstState(bits)] *=
        sound === GAP
          ? root[left * size + right]
          : root[left * size + sound] * root[sound * size + right];
    }
    for (let bits = open[column]; chances && bits > 0; bits &= bits - 1) {
      chances[starts[column] + firstState(bits)] += inside[firstState(bits)] / total;
    }
  }

  private drawDown(chain: Chain, column: number): void {
    const { nodes, parents, cells, width, open, states, starts, random } = chain;
    const { drawn } = this;
    for (let row = 0; row < nodes.length; row++) {
      let bits = open[row * width + column];
      if (bits === 0) continue;
      if (!isSettled(bits)) {
        const weights = row === 0 ? this.inside : this.joint;
        const start = row === 0 ? 0 : (row * STATES + drawn[parents[row]]) * STATES;
        let rest = 0;
        for (let each = bits; each > 0; each &= each - 1) rest += weights[start + firstState(each)];
        rest *= random();
        while (!isSettled(bits) && (rest -= weights[start + firstState(bits)]) >= 0)
          bits &= bits - 1;
      }
      drawn[row] = firstState(bits);
      cells[row * width + column] = states[starts[column] + drawn[row]];
    }
  }
}

function isSettled(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

/** Inserted sounds stand next to the sound that they follow; at the start, next to the first. */
function columnsFor(origins: number[], sources: number[], width: number): number[] | undefined {
  const prefix = origins.lastIndexOf(~0) + 1;
  let free = (sources[0] ?? width) - prefix;
  if (free < 0) return undefined;
  const columns: number[] = [];
  for (const origin of origins) {
    const column = origin >= 0 ? sources[origin] : Math.max(free, (sources[~origin - 1] ?? -1) + 1);
    if (origin < 0 && column >= (sources[~origin] ?? width)) return undefined;
    free = columns[columns.push(column) - 1] + 1;
  }
  return columns;
}
