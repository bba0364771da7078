import { childrenOf, isLeaf, shapeOf, type FlatTree } from './flat.ts';

export interface QuartetCounts {
  /** Sets of four leaves that the reference parts into two pairs. */
  readonly resolved: number;
  /** Those that the tree parts into the same pairs. */
  readonly agreeing: number;
}

/**
 * Counts quartets without listing them, for two trees with the same leaves. A resolved quartet
 * ab|cd has two anchors: a node where a, b and the pair cd lie in three different branches, and its
 * mirror. Anchors that two nodes share follow from the sizes of their branches' intersections.
 */
export function countQuartets(tree: FlatTree, reference: FlatTree): QuartetCounts {
  const { parents } = tree;
  const { leaves, leafCounts, ends } = shapeOf(tree);
  const expert = shapeOf(reference);
  const leafByName = new Map(Array.from(leaves, (leaf) => [tree.names[leaf], leaf]));
  const counterparts = expert.leaves.map((leaf) => leafByName.get(reference.names[leaf]) as number);
  const total = leaves.length;
  let table = new Int32Array();
  let resolved = 0;
  let agreeing = 0;

  for (let fork = 0; fork < reference.parents.length; fork++) {
    if (isLeaf(reference, fork)) continue;
    // A branch of one leaf holds no pair, so it counts only in the totals.
    const clades = childrenOf(reference, fork).filter((child) => expert.leafCounts[child] > 1);
    const rows = clades.map((clade) => expert.leafCounts[clade]);
    rows.push(total - expert.leafCounts[fork]);
    const pairsWithin = rows.reduce((sum, size) => sum + pairs(size), 0);
    for (const size of rows) {
      resolved += pairs(size) * (pairs(total - size) - pairsWithin + pairs(size));
    }

    // For each node of the tree: its leaves in each of those clades and, last, under the fork.
    const width = rows.length;
    if (table.length < width * parents.length) table = new Int32Array(width * parents.length);
    table.fill(0, 0, width * parents.length);
    for (const [row, clade] of [...clades, fork].entries()) {
      const first = expert.firstLeaves[clade];
      for (let at = first; at < first + expert.leafCounts[clade]; at++) {
        table[counterparts[at] * width + row] = 1;
      }
    }
    const shared = new SharedAnchors(rows, total);
    for (let node = parents.length - 1; node >= 0; node--) {
      // With none of the fork's leaves under it, a node shares no anchor with the fork.
      if (table[node * width + width - 1] === 0) continue;
      if (!isLeaf(tree, node)) agreeing += shared.at(node, ends, leafCounts, table);
      for (let row = 0; node > 0 && row < width; row++) {
        table[parents[node] * width + row] += table[node * width + row];
      }
    }
  }
  return { resolved: resolved / 2, agreeing: agreeing / 2 };
}

/** The table of intersections between one fork's branches (rows) and a node's (columns). */
class SharedAnchors {
  private readonly rows: readonly number[];
  private readonly total: number;
  private readonly cells: number[] = [];
  private readonly columns: number[] = [];
  /** For each row: the pairs within one column outside it, less those also within one row. */
  private readonly rowTerms: Float64Array;

  constructor(rows: readonly number[], total: number) {
    this.rows = rows;
    this.total = total;
    this.rowTerms = new Float64Array(rows.length);
  }

  at(node: number, ends: Int32Array, leafCounts: Int32Array, table: Int32Array): number {
    const { rows, total, cells, columns, rowTerms } = this;
    const width = rows.length;
    const last = width - 1;
    let count = 0;
    for (let child = node + 1; child < ends[node]; child = ends[child]) {
      if (leafCounts[child] < 2) continue;
      for (let row = 0; row < last; row++) cells[count * width + row] = table[child * width + row];
      cells[count * width + last] = leafCounts[child] - table[child * width + last];
      columns[count++] = leafCounts[child];
    }
    for (let row = 0; row < last; row++) {
      cells[count * width + row] = rows[row] - table[node * width + row];
    }
    cells[count * width + last] = rows[last] - leafCounts[node] + table[node * width + last];
    columns[count++] = total - leafCounts[node];

    let withinCells = 0;
    rowTerms.fill(0);
    for (let column = 0, at = 0; column < count; column++) {
      for (let row = 0; row < width; row++, at++) {
        withinCells += pairs(cells[at]);
        rowTerms[row] += pairs(columns[column] - cells[at]) + pairs(cells[at]);
      }
    }
    let anchors = 0;
    for (let column = 0; column < count; column++) {
      let columnTerm = 0;
      for (let row = 0, at = column * width; row < width; row++, at++) {
        columnTerm += pairs(rows[row] - cells[at]) + pairs(cells[at]);
      }
      for (let row = 0, at = column * width; row < width; row++, at++) {
        const cell = cells[at];
        if (cell < 2) continue;
        // Pairs outside this row and column, less those that share another row or column.
        const elsewhere = pairs(total - rows[row] - columns[column] + cell);
        const own = pairs(rows[row] - cell) + pairs(columns[column] - cell) + pairs(cell);
        anchors += pairs(cell) * (elsewhere - rowTerms[row] - columnTerm + withinCells + own);
      }
    }
    return anchors;
  }
}

function pairs(count: number): number {
  return (count * (count - 1)) / 2;
}
