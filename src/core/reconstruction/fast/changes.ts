// The M step of the fast stage. Each distribution is its counts plus a share of the level above:
// a branch in a context, the branch, all branches, and the phonetic prior.
import { CLASSES, GAP, type Alphabet } from '../alphabet.ts';
import { silenceIn } from '../change-prior.ts';
import { CONTEXTS } from '../grid.ts';
import { SETTINGS } from '../settings.ts';
import { Rows } from '../rows.ts';

/** Expected counts of what became of a sound, by `keyOf`. The gap counts the places between sounds. */
export function emptyCounts(branches: number, size: number): Rows {
  return new Rows(branches * CONTEXTS * size, size);
}

export function keyOf(branch: number, context: number, size: number): number {
  return (branch * CONTEXTS + context) * size;
}

/** How much likelier an event has been than was expected, as a factor on its odds. */
class Odds {
  private readonly sums: Float64Array;

  constructor(keys: number) {
    this.sums = new Float64Array(3 * keys);
  }

  add(key: number, seen: number, chance: number, trials: number): void {
    this.sums[3 * key] += seen;
    this.sums[3 * key + 1] += chance * trials;
    this.sums[3 * key + 2] += trials;
  }

  factor(key: number): number {
    const { sums } = this;
    const [seen, expected, trials] = [sums[3 * key], sums[3 * key + 1], sums[3 * key + 2]];
    const prior = SETTINGS.ratePrior;
    return (
      ((seen + prior) / (expected + prior)) *
      ((trials - expected + prior) / (trials - seen + prior))
    );
  }
}

export class Changes {
  /** By `keyOf`. The gap's rows are relative to nothing being inserted. */
  readonly table: Rows;
  private readonly alphabet: Alphabet;
  private readonly counts: Rows;
  private readonly universal: Float32Array;
  private readonly branchCounts: Rows;
  private readonly branchRows: Rows;
  private readonly kept: Odds;
  private readonly lost: Odds;
  private readonly lostInContext: Odds;

  constructor(alphabet: Alphabet, prior: Float64Array, counts: Rows, universals: boolean) {
    const { size, classes } = alphabet;
    const branches = counts.starts.length / CONTEXTS / size;
    this.alphabet = alphabet;
    this.counts = counts;
    this.table = emptyCounts(branches, size);
    this.branchCounts = new Rows(branches * size, size);
    this.branchRows = new Rows(branches * size, size);
    this.kept = new Odds(branches * CLASSES);
    this.lost = new Odds(branches * CLASSES);
    this.lostInContext = new Odds(branches * CONTEXTS * CLASSES);
    this.universal = Float32Array.from(prior, (chance) => chance * SETTINGS.universalPrior);
    for (const key of counts.keys) {
      const [row, from] = [counts.row(key), key % size];
      const sums = this.branchCounts.row(this.branchKey(key));
      for (let to = 0; to < size; to++) sums[to] += row[to];
      if (universals) for (let to = 0; to < size; to++) this.universal[from * size + to] += row[to];
    }
    for (let from = 0; from < size; from++) {
      const row = this.universal.subarray(from * size, (from + 1) * size);
      const total = sumOf(row);
      for (let to = 0; to < size; to++) row[to] /= total;
    }
    for (const key of this.branchCounts.keys) {
      const [row, from] = [this.branchCounts.row(key), key % size];
      const [total, pool] = [sumOf(row), Math.floor(key / size) * CLASSES + classes[from]];
      const [keeping, losing] = [from, GAP].map((to) => this.universal[from * size + to]);
      this.lost.add(pool, row[GAP], losing, total);
      if (from !== GAP) this.kept.add(pool, row[from], keeping / (1 - losing), total - row[GAP]);
    }
    for (const key of counts.keys) {
      const row = counts.row(key);
      const losing = this.branchRow(this.branchKey(key))[GAP];
      const weight = losing * this.silence(key);
      this.lostInContext.add(
        this.contextPool(key),
        row[GAP],
        weight / (weight + 1 - losing),
        sumOf(row),
      );
    }
  }

  /** Works out a row of the table when it is first needed, and gives its start. */
  fill(key: number): number {
    const row = this.table.row(key);
    row.set(this.branchRow(this.branchKey(key)));
    row[GAP] *= this.silence(key) * this.lostInContext.factor(this.contextPool(key));
    smooth(row, SETTINGS.contextPrior, this.counts, key);
    if (key % row.length === GAP) for (let to = row.length - 1; to >= 0; to--) row[to] /= row[GAP];
    return this.table.starts[key];
  }

  private silence(key: number): number {
    const { size, classes } = this.alphabet;
    return silenceIn(Math.floor(key / size) % CONTEXTS, classes[key % size]);
  }

  private branchRow(key: number): Float32Array {
    const isNew = this.branchRows.starts[key] === 0;
    const row = this.branchRows.row(key);
    if (!isNew) return row;
    const { size, classes } = this.alphabet;
    const from = key % size;
    const pool = Math.floor(key / size) * CLASSES + classes[from];
    row.set(this.universal.subarray(from * size, (from + 1) * size));
    const losing = row[GAP] / (1 - row[GAP]);
    row[from] *= this.kept.factor(pool);
    row[GAP] = 0;
    row[GAP] = losing * this.lost.factor(pool) * sumOf(row);
    smooth(row, SETTINGS.branchPrior, this.branchCounts, key);
    return row;
  }

  private branchKey(key: number): number {
    const { size } = this.alphabet;
    return Math.floor(key / size / CONTEXTS) * size + (key % size);
  }

  private contextPool(key: number): number {
    const { size, classes } = this.alphabet;
    return Math.floor(key / size) * CLASSES + classes[key % size];
  }
}

/** Turns weights into chances, by the key's counts and `worth` observations spread as the weights. */
function smooth(row: Float32Array, worth: number, counts: Rows, key: number): void {
  const seen = counts.starts[key] > 0 ? counts.row(key) : undefined;
  const [scale, total] = [worth / sumOf(row), worth + (seen ? sumOf(seen) : 0)];
  for (let to = 0; to < row.length; to++) {
    row[to] = (row[to] * scale + (seen ? seen[to] : 0)) / total + 1e-12;
  }
}

function sumOf(row: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < row.length; at++) sum += row[at];
  return sum;
}
