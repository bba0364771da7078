import type { FlatTree } from '../../trees/flat.ts';
import type { TreeLog } from './logs.ts';
import { burninRows, rowAt, spaced, type Row } from './rows.ts';
import { Walker } from './walker.ts';

/** The trees that one or more runs have after their burn-in, numbered straight through. */
export class TreeSample {
  readonly runs: readonly TreeLog[];
  readonly tips: readonly string[];
  /** Where each run's trees begin, and last how many there are in all. */
  readonly starts: readonly number[];
  readonly count: number;
  /** Whether its nodes have ages. */
  readonly isDated: boolean;
  private readonly skipped: readonly number[];

  constructor(runs: readonly TreeLog[], burnin: number) {
    this.runs = runs;
    this.tips = runs[0].tips;
    this.skipped = runs.map(({ rows }) => burninRows(rows, burnin));
    let total = 0;
    this.starts = [0, ...runs.map(({ rows }, run) => (total += rows.count - this.skipped[run]))];
    this.count = total;
    this.isDated = runs[0].hasLengths && runs[0].outgroup === undefined;
  }

  runOf(tree: number): number {
    let run = 0;
    while (tree >= this.starts[run + 1]) run++;
    return run;
  }

  row(tree: number): Row {
    const run = this.runOf(tree);
    return rowAt(this.runs[run].rows, this.skipped[run] + tree - this.starts[run]);
  }

  walker(counted?: ReadonlySet<string>): Walker {
    return new Walker(this.runs[0], counted);
  }

  /** A value for each tree, parted into a chain for each run. */
  byRun(values: Float64Array): Float64Array[] {
    return this.runs.map((_, run) => values.subarray(this.starts[run], this.starts[run + 1]));
  }

  /** Evenly spaced trees. */
  some(most: number): FlatTree[] {
    const walker = this.walker();
    return spaced(this.count, most).map((tree) => walker.load(this.row(tree)).tree());
  }
}
