import { pairCount } from '../distances/matrix.ts';

/** A tree under construction. Its first nodes are the languages, in the order of the matrix. */
export interface Joins {
  readonly parents: Int32Array;
  readonly lengths: Float64Array;
  readonly root: number;
}

/** The table is packed when this share of its rows is still in use. */
const PACK_AT = 0.75;
/** Pairs whose criteria differ by less than this, relatively, are tied. */
const TIE = 1e-10;

/**
 * Neighbour joining (Saitou and Nei 1987) or BIONJ (Gascuel 1997), on a complete lower triangle,
 * which is used up. The result is exact, but takes about n² steps on real data rather than n³.
 */
export function joinNeighbours(
  triangle: Float32Array,
  count: number,
  method: 'nj' | 'bionj',
  progress: (share: number) => void,
): Joins {
  const root = count < 3 ? 2 * count - 2 : 2 * count - 3;
  const parents = new Int32Array(root + 1).fill(-1);
  const lengths = new Float64Array(root + 1).fill(NaN);
  const table = new JoiningTable(triangle, count);
  for (let node = count; node < root; node++) {
    if ((node - count) % 64 === 0) progress(1 - (table.remaining / count) ** 2);
    const [high, low] = table.closestPair();
    const [highNode, lowNode] = [table.nodes[high], table.nodes[low]];
    parents[highNode] = parents[lowNode] = node;
    [lengths[highNode], lengths[lowNode]] = table.join(high, low, node, method);
  }
  if (count === 1) return { parents, lengths, root };
  table.pack();
  const last = table.nodes.subarray(0, table.remaining);
  const perimeter = table.sums.subarray(0, last.length).reduce((sum, each) => sum + each) / 2;
  last.forEach((node, row) => {
    parents[node] = root;
    lengths[node] = table.sums[row] - perimeter / 2;
  });
  return { parents, lengths, root };
}

/**
 * The pair to join has the least d(i, j) - mean(i) - mean(j). Each row keeps a floor under its
 * d(i, j) - mean(j). A join lowers all floors by the greatest rise of any mean, which is small, so
 * only the few rows whose floor is below the best pair yet found have to be read again.
 */
class JoiningTable {
  /** The node in each row, or -1 once it has been joined. */
  readonly nodes: Int32Array;
  readonly sums: Float64Array;
  remaining: number;
  private rows: number;
  /** Sum / (remaining - 2); minus infinity for a row out of use, so that it never wins. */
  private readonly means: Float64Array;
  /** The floor of a row is its entry here, less `drift`. */
  private readonly floors: Float64Array;
  private drift = 0;
  /** BIONJ's variance of a pair is always its distance plus an offset for each of the two. */
  private readonly offsets: Float64Array;
  private readonly cells: Float32Array;
  private partner = 0;

  constructor(cells: Float32Array, count: number) {
    this.cells = cells;
    this.remaining = this.rows = count;
    this.nodes = new Int32Array(count).map((_, row) => row);
    const sums = new Float64Array(count);
    for (let row = 1, at = 0; row < count; row++) {
      let sum = 0;
      for (let column = 0; column < row; column++, at++) {
        sum += cells[at];
        sums[column] += cells[at];
      }
      sums[row] = sum;
    }
    this.sums = sums;
    this.means = sums.map((sum) => sum / (count - 2));
    this.floors = sums.map((_, row) => this.readRow(row));
    this.offsets = new Float64Array(count);
  }

  closestPair(): [high: number, low: number] {
    const { floors, means, drift, rows } = this;
    let high = 0;
    let best = Infinity;
    for (let row = 1; row < rows; row++) {
      if (floors[row] - means[row] < best) [best, high] = [floors[row] - means[row], row];
    }
    floors[high] = this.readRow(high) + drift;
    let low = this.partner;
    best = floors[high] - means[high];
    const tie = TIE * (Math.abs(means[high]) + Math.abs(drift));
    for (let row = 1; row < rows; row++) {
      if (floors[row] - means[row] >= best - tie) continue;
      floors[row] = this.readRow(row) + drift;
      if (floors[row] - means[row] >= best - tie) continue;
      [best, high, low] = [floors[row] - means[row], row, this.partner];
    }
    return [high, low];
  }

  /** Puts `node` in the higher of the two rows, and gives the lengths of the two branches. */
  join(high: number, low: number, node: number, method: 'nj' | 'bionj'): [number, number] {
    const { cells, sums, means, offsets } = this;
    const distance = cells[pairCount(high) + low];
    const highLength = (distance + means[high] - means[low]) / 2;
    const lowLength = distance - highLength;
    const variance = distance + offsets[high] + offsets[low];
    const imbalance = means[low] + offsets[low] - means[high] - offsets[high];
    const isWeighted = method === 'bionj' && variance !== 0;
    const weight = isWeighted ? Math.min(1, Math.max(0, 0.5 + imbalance / (2 * variance))) : 0.5;
    const shift = weight * highLength + (1 - weight) * lowLength;
    offsets[high] = weight * offsets[high] + (1 - weight) * offsets[low];
    offsets[high] += shift - weight * (1 - weight) * variance;

    this.nodes[high] = node;
    this.nodes[low] = -1;
    this.remaining--;
    means[low] = -Infinity;
    sums[high] = this.merge(high, low, weight, shift);
    means[high] = sums[high] / (this.remaining - 2);
    this.admit(high);
    if (this.remaining < this.rows * PACK_AT) this.pack();
    return [highLength, lowLength];
  }

  /** Closes the gaps that joined rows have left, keeping the order. */
  pack(): void {
    const { cells, nodes } = this;
    const used = nodes.map((_, row) => row).filter((row) => row < this.rows && nodes[row] >= 0);
    for (let row = 0, at = 0; row < used.length; row++) {
      const start = pairCount(used[row]);
      for (let column = 0; column < row; column++) cells[at++] = cells[start + used[column]];
    }
    for (const values of [nodes, this.sums, this.means, this.floors, this.offsets]) {
      used.forEach((old, row) => (values[row] = values[old]));
    }
    this.rows = used.length;
  }

  /** Writes the distances of the new node, brings the other means up to date, and gives its sum. */
  private merge(high: number, low: number, weight: number, shift: number): number {
    const { cells, nodes, sums, means, rows } = this;
    const [highStart, lowStart] = [pairCount(high), pairCount(low)];
    const perOther = 1 / (this.remaining - 2);
    let sum = 0;
    let rise = -Infinity;
    for (let row = 0, start = 0; row < rows; start += row++) {
      if (nodes[row] < 0 || row === high) continue;
      const at = row < high ? highStart + row : start + high;
      const fromHigh = cells[at];
      const fromLow = cells[row < low ? lowStart + row : start + low];
      const merged = Math.fround(weight * fromHigh + (1 - weight) * fromLow - shift);
      cells[at] = merged;
      sum += merged;
      sums[row] += merged - fromHigh - fromLow;
      const mean = sums[row] * perOther;
      if (mean - means[row] > rise) rise = mean - means[row];
      means[row] = mean;
    }
    this.drift += rise;
    return sum;
  }

  /** Makes the floors hold for the pairs of a new row. */
  private admit(added: number): void {
    const { cells, floors, nodes, rows } = this;
    floors[added] = this.readRow(added) + this.drift;
    const lift = this.drift - this.means[added];
    for (let row = added + 1, at = pairCount(row) + added; row < rows; at += row++) {
      if (nodes[row] >= 0 && cells[at] + lift < floors[row]) floors[row] = cells[at] + lift;
    }
  }

  /** The least d(row, j) - mean(j), leaving that j in `partner`. */
  private readRow(row: number): number {
    const { cells, means } = this;
    const start = pairCount(row);
    let least = Infinity;
    let partner = 0;
    for (let column = 0; column < row; column++) {
      const value = cells[start + column] - means[column];
      if (value < least) {
        least = value;
        partner = column;
      }
    }
    this.partner = partner;
    return least;
  }
}
