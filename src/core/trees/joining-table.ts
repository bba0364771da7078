import binary from '../../kernels/built/joining.ts';
import { instantiate, layOut, type Kernel } from '../../kernels/kernel.ts';
import { pairCount } from '../distances/matrix.ts';

type Loops = Record<
  | 'leastInRow'
  | 'placeInRow'
  | 'leastBound'
  | 'nextWithin'
  | 'gather'
  | 'merge'
  | 'lastRise'
  | 'scatter'
  | 'pack'
  | 'sumRows',
  (...values: number[]) => number
>;

/** The table is packed when this share of its rows is still in use. */
const PACK_AT = 0.75;
/** Pairs whose criteria differ by less than this, relatively, are tied. */
const TIE = 1e-10;
/** Smaller tables, as of a bootstrap's many trees, take turns in one kernel's memory. */
const MOST_SHARING_ROWS = 2000;

let shared: Kernel<Loops> | undefined;

/**
 * The pair to join has the least d(i, j) - mean(i) - mean(j). Each row keeps a floor under its
 * d(i, j) - mean(j). A join lowers all floors by the greatest rise of any mean, which is small, so
 * only the few rows whose floor is below the best pair yet found have to be read again.
 */
export class JoiningTable {
  /** The node in each row, or -1 once it has been joined. */
  readonly nodes: Int32Array;
  /** Minus infinity for a row out of use, so that it never wins. */
  readonly sums: Float64Array;
  remaining: number;
  private rows: number;
  /** Sum / (remaining - 2). */
  private readonly means: Float64Array;
  /** The floor of a row is its entry here, less `drift`. */
  private readonly floors: Float64Array;
  private drift = 0;
  /** BIONJ's variance of a pair is always its distance plus an offset for each of the two. */
  private readonly offsets: Float64Array;
  private readonly cells: Float32Array;
  private readonly used: Int32Array;
  private readonly kernel: Kernel<Loops>;
  /** Where the kernel finds the arrays. */
  private readonly at: Record<'cells' | 'sums' | 'means' | 'floors' | 'high' | 'low', number>;

  constructor(triangle: Float32Array, count: number) {
    this.kernel =
      count > MOST_SHARING_ROWS ? instantiate(binary) : (shared ??= instantiate<Loops>(binary));
    const { cells, sums, means, floors, high, low, used } = layOut(this.kernel.memory, {
      cells: [Float32Array, triangle.length],
      sums: [Float64Array, count + 1],
      means: [Float64Array, count + 1],
      floors: [Float64Array, count + 1],
      high: [Float32Array, count + 1],
      low: [Float32Array, count + 1],
      used: [Int32Array, count],
    });
    this.at = {
      cells: cells.byteOffset,
      sums: sums.byteOffset,
      means: means.byteOffset,
      floors: floors.byteOffset,
      high: high.fill(0).byteOffset,
      low: low.fill(0).byteOffset,
    };
    [this.cells, this.sums, this.means, this.floors, this.used] = [
      cells,
      sums,
      means,
      floors,
      used,
    ];
    this.remaining = this.rows = count;
    this.nodes = new Int32Array(count).map((_, row) => row);
    this.offsets = new Float64Array(count);
    cells.set(triangle);
    this.kernel.sumRows(this.at.cells, count, this.at.sums);
    for (let row = 0; row < count; row++) {
      means[row] = sums[row] / (count - 2);
      floors[row] = this.readRow(row);
    }
    floors[count] = Infinity;
    sums[count] = means[count] = -Infinity;
  }

  closestPair(): [high: number, low: number] {
    const { kernel, at, floors, means, drift, rows } = this;
    const nextWithin = (from: number, limit: number): number =>
      kernel.nextWithin(at.floors, at.means, from, rows, limit);
    let high = nextWithin(1, kernel.leastBound(at.floors, at.means, rows));
    let least = this.readRow(high);
    floors[high] = least + drift;
    const tie = TIE * (Math.abs(means[high]) + Math.abs(drift));
    let limit = floors[high] - means[high] - tie;
    for (let row = nextWithin(1, limit); row < rows; row = nextWithin(row + 1, limit)) {
      const value = this.readRow(row);
      floors[row] = value + drift;
      if (floors[row] - means[row] >= limit) continue;
      [high, least, limit] = [row, value, floors[row] - means[row] - tie];
    }
    return [high, kernel.placeInRow(this.rowAt(high), at.means, high, least)];
  }

  /** Puts `node` in the higher of the two rows, and gives the lengths of the two branches. */
  join(high: number, low: number, node: number, method: 'nj' | 'bionj'): [number, number] {
    const { means, offsets } = this;
    const distance = this.cells[pairCount(high) + low];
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
    this.merge(high, low, weight, shift);
    if (this.remaining < this.rows * PACK_AT) this.pack();
    return [highLength, lowLength];
  }

  /** Closes the gaps that joined rows have left, keeping the order. */
  pack(): void {
    const { nodes, sums, means } = this;
    const used = nodes.map((_, row) => row).filter((row) => row < this.rows && nodes[row] >= 0);
    this.used.set(used);
    this.kernel.pack(this.at.cells, this.used.byteOffset, used.length);
    for (const values of [nodes, sums, means, this.floors, this.offsets]) {
      used.forEach((old, row) => (values[row] = values[old]));
    }
    this.rows = used.length;
    sums[this.rows] = means[this.rows] = -Infinity;
    // The row that has become the first holds no pair any more.
    this.floors[0] = Infinity;
  }

  /** Writes the distances of the new node, and brings the means and floors up to date. */
  private merge(high: number, low: number, weight: number, shift: number): void {
    const { kernel, at, sums, means, rows } = this;
    const perOther = 1 / (this.remaining - 2);
    kernel.gather(at.cells, high, rows, at.high);
    kernel.gather(at.cells, low, rows, at.low);
    sums[high] = sums[low] = -Infinity;
    sums[high] = kernel.merge(at.high, at.low, at.sums, at.means, rows, weight, shift, perOther);
    means[high] = sums[high] / (this.remaining - 2);
    this.drift += kernel.lastRise();
    kernel.scatter(at.cells, high, rows, at.high, at.floors, this.drift - means[high]);
    this.floors[high] = this.readRow(high) + this.drift;
  }

  /** The least d(row, j) - mean(j). */
  private readRow(row: number): number {
    return this.kernel.leastInRow(this.rowAt(row), this.at.means, row);
  }

  private rowAt(row: number): number {
    return this.at.cells + pairCount(row) * Float32Array.BYTES_PER_ELEMENT;
  }
}
