import { shapeOf, type FlatTree } from '../trees/flat.ts';
import { CLASSES, GAP, type Alphabet } from './alphabet.ts';

/** An aligned set of modern words. Rare sounds are as written, not yet as modelled. */
export interface Columns {
  /** The leaf of each word, in the tree's order. */
  readonly leaves: readonly number[];
  readonly rows: readonly Uint16Array[];
  readonly width: number;
  /** What an ancestor may have in column `c`: from `starts[c]` to `starts[c + 1]`, the gap first. */
  readonly states: Uint16Array;
  readonly starts: Int32Array;
  /** The linguist's sound for each column, and whose it is. */
  readonly fixed?: { readonly sounds: Uint16Array; readonly ofSubgroup?: boolean };
}

/** The chance of each of a set's `states`, at one ancestor. */
export type Chances = Float64Array;

/** A set on the part of the tree that leads to its words: a row of sounds for each node. */
export interface Grid extends Columns {
  /** In preorder. A node's place here is its row. */
  readonly nodes: Int32Array;
  /** Each row's parent row. */
  readonly parents: Int32Array;
  /** The row of the words' last common ancestor. Those before it are its own ancestors. */
  readonly ancestor: number;
  readonly cells: Uint16Array;
}

/** Ancestors start as the commonest state of each column. */
export function gridOn(tree: FlatTree, columns: Columns, { modelled }: Alphabet): Grid {
  const { leaves, rows, width, states, starts } = columns;
  const { ends } = shapeOf(tree);
  const rowOf = new Map<number, number>();
  for (const leaf of leaves) {
    for (let node = leaf; node >= 0 && !rowOf.has(node); node = tree.parents[node]) {
      rowOf.set(node, 0);
    }
  }
  const nodes = Int32Array.from(rowOf.keys()).sort();
  nodes.forEach((node, row) => rowOf.set(node, row));
  const cells = new Uint16Array(nodes.length * width);
  for (let column = 0; column < width; column++) {
    let filled = 0;
    for (const row of rows) if (row[column] !== GAP) filled++;
    if (2 * filled >= rows.length) cells[column] = states[starts[column] + 1];
  }
  for (let row = 1; row < nodes.length; row++) cells.copyWithin(row * width, 0, width);
  leaves.forEach((leaf, word) => {
    const start = (rowOf.get(leaf) as number) * width;
    for (let at = 0; at < width; at++) cells[start + at] = modelled[rows[word][at]];
  });
  return {
    ...columns,
    nodes,
    parents: nodes.map((node) => rowOf.get(tree.parents[node]) ?? -1),
    ancestor: nodes.findLastIndex(
      (node) => node <= leaves[0] && ends[node] > leaves[leaves.length - 1],
    ),
    cells,
  };
}

export function isModern({ parents }: { parents: ArrayLike<number> }, row: number): boolean {
  return row + 1 === parents.length || parents[row + 1] !== row;
}

/** The row that holds the linguist's form, or -1. */
export function fixedRow(grid: Grid): number {
  if (!grid.fixed) return -1;
  return grid.fixed.ofSubgroup && !isModern(grid, grid.ancestor) ? grid.ancestor : 0;
}

/** The row below which the set is evidence of sound change. */
export function topRow(grid: Grid): number {
  return fixedRow(grid) === 0 ? 0 : grid.ancestor;
}

export const CONTEXTS = CLASSES * CLASSES;

/** For each cell, the classes of the nearest sounds to its left and right in its row. */
export function writeContexts(
  { cells, width }: Pick<Grid, 'cells' | 'width'>,
  classes: Uint8Array,
  contexts: Uint8Array,
): void {
  for (let start = 0; start < cells.length; start += width) {
    for (let at = start, left = 0; at < start + width; at++) {
      contexts[at] = left * CLASSES;
      if (cells[at] !== GAP) left = classes[cells[at]];
    }
    for (let at = start + width - 1, right = 0; at >= start; at--) {
      contexts[at] += right;
      if (cells[at] !== GAP) right = classes[cells[at]];
    }
  }
}

export function wordAt(
  { cells, width }: { cells: ArrayLike<number>; width: number },
  row: number,
): number[] {
  const word: number[] = [];
  for (let at = row * width; at < (row + 1) * width; at++) if (cells[at]) word.push(cells[at]);
  return word;
}
