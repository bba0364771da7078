// The E step of the fast stage: exact messages up and down the tree, in each column of a set.
import { CLASSES, GAP } from '../alphabet.ts';
import type { Family } from '../family.ts';
import { fixedRow, isModern, topRow, writeContexts, type Chances, type Grid } from '../grid.ts';
import { rootChances, type RootModel } from '../root-model.ts';
import { keyOf, type Changes } from './changes.ts';
import type { Rows } from '../rows.ts';

const NEGLIGIBLE = 2e-3;

export class Pruner {
  /** For each row and state: the likelihood of the words below, and after `solve` its chance. */
  private beliefs = new Float64Array();
  /** For each row and state of its parent: the likelihood of the words below. */
  private messages = new Float64Array();
  private contexts = new Uint8Array();
  private readonly sums = new Float64Array(32);
  private readonly family: Family;
  private readonly changes: Changes;
  private readonly root: RootModel;
  private readonly usesContext: boolean;

  constructor(family: Family, changes: Changes, root: RootModel, usesContext: boolean) {
    this.family = family;
    this.changes = changes;
    this.root = root;
    this.usesContext = usesContext;
  }

  /** Gives each ancestor its likeliest sounds, and adds the expected changes to `counts`. */
  solve(grid: Grid, counts?: Rows): void {
    const { nodes, states, width, cells } = grid;
    const room = nodes.length * states.length;
    if (this.beliefs.length < room) {
      this.beliefs = new Float64Array(2 * room);
      this.messages = new Float64Array(2 * room);
      this.contexts = new Uint8Array(2 * room);
    }
    if (this.usesContext) writeContexts(grid, this.family.alphabet.classes, this.contexts);
    this.beliefs.fill(1, 0, room);
    if (grid.fixed) this.clamp(grid, grid.fixed.sounds);
    for (let row = nodes.length - 1; row > 0; row--) this.passUp(grid, row);
    this.beliefs.set(rootChances(grid, this.beliefs, this.root));
    const top = topRow(grid);
    for (let row = 0; row < nodes.length; row++) {
      if (row > 0) this.passDown(grid, row, row > top ? counts : undefined);
      if (counts && row > top) this.countPlaces(grid, row, counts);
      if (isModern(grid, row)) continue;
      for (let column = 0; column < width; column++) {
        const base = row * states.length;
        let best = grid.starts[column];
        for (let state = best + 1; state < grid.starts[column + 1]; state++) {
          if (this.beliefs[base + state] > this.beliefs[base + best]) best = state;
        }
        cells[row * width + column] = states[best];
      }
    }
  }

  /** Of an ancestor in the set that was last solved. */
  chancesAt({ states }: Grid, row: number): Chances {
    return this.beliefs.slice(row * states.length, (row + 1) * states.length);
  }

  private clamp(grid: Grid, sounds: Uint16Array): void {
    const { states, starts } = grid;
    const base = fixedRow(grid) * states.length;
    sounds.forEach((sound, column) => {
      const state = states.indexOf(this.family.alphabet.modelled[sound], starts[column]);
      if (state < 0 || state >= starts[column + 1]) return;
      this.beliefs.fill(0, base + starts[column], base + starts[column + 1])[base + state] = 1;
    });
  }

  private passUp(grid: Grid, row: number): void {
    const { nodes, parents, states, starts, width, cells } = grid;
    const { beliefs, messages, contexts, changes } = this;
    const rowStarts = changes.table.starts;
    let { values } = changes.table;
    const { size } = this.family.alphabet;
    const own = row * states.length;
    const above = parents[row] * states.length;
    const modern = isModern(grid, row);
    for (let column = 0; column < width; column++) {
      const key = keyOf(nodes[row], contexts[parents[row] * width + column], size);
      const first = starts[column];
      const end = starts[column + 1];
      let total = 0;
      for (let from = first; from < end; from++) {
        let start = rowStarts[key + states[from]];
        if (start === 0) [start, values] = [changes.fill(key + states[from]), changes.table.values];
        let sum = 0;
        if (modern) sum = values[start + cells[row * width + column]];
        else
          for (let to = first; to < end; to++)
            sum += values[start + states[to]] * beliefs[own + to];
        messages[own + from] = sum;
        total += beliefs[above + from] *= sum;
      }
      const scale = 1 / total;
      for (let from = first; from < end; from++) beliefs[above + from] *= scale;
    }
  }

  private passDown(grid: Grid, row: number, counts: Rows | undefined): void {
    const { nodes, parents, states, starts, width, cells } = grid;
    const { beliefs, messages, contexts, sums } = this;
    const { values, starts: rowStarts } = this.changes.table;
    const { size } = this.family.alphabet;
    const own = row * states.length;
    const above = parents[row] * states.length;
    const modern = isModern(grid, row);
    if (modern && !counts) return;
    for (let column = 0; column < width; column++) {
      const key = keyOf(nodes[row], contexts[parents[row] * width + column], size);
      const first = starts[column];
      const end = starts[column + 1];
      for (let to = first; to < end; to++) sums[to - first] = 0;
      for (let from = first; from < end; from++) {
        const chance = beliefs[above + from];
        if (chance < NEGLIGIBLE) continue;
        const source = key + states[from];
        if (modern) {
          count(counts as Rows, source, states[from], cells[row * width + column], chance);
          continue;
        }
        const scale = chance / messages[own + from];
        for (let to = first; to < end; to++) {
          const joint = scale * values[rowStarts[source] + states[to]] * beliefs[own + to];
          sums[to - first] += joint;
          if (counts && joint > NEGLIGIBLE) count(counts, source, states[from], states[to], joint);
        }
      }
      for (let to = first; to < end; to++) beliefs[own + to] = sums[to - first];
    }
  }

  /** Each place between two of the parent's sounds is a chance for an insertion. */
  private countPlaces({ nodes, parents, width, cells }: Grid, row: number, counts: Rows): void {
    const { size, classes } = this.family.alphabet;
    for (let column = 0, left = 0; column <= width; column++) {
      const right = column < width ? classes[cells[parents[row] * width + column]] : 0;
      if (column < width && right === 0) continue;
      const context = this.usesContext ? left * CLASSES + right : 0;
      const start = counts.add(keyOf(nodes[row], context, size));
      counts.values[start]++;
      left = right;
    }
  }
}

function count(counts: Rows, key: number, from: number, to: number, weight: number): void {
  if (from === GAP && to === GAP) return;
  const start = counts.starts[key] || counts.add(key);
  counts.values[start + to] += weight;
}
