import type { Clock } from '../model/analysis.ts';
import { gammaMedians, normalMedians } from './densities.ts';
import { exp, log } from './elementary.ts';
import type { State } from './state.ts';

/**
 * A clock's rate on each branch. Under a relaxed clock a branch has a position, uniform from 0 to
 * the number of categories, whose whole part is its category. The fraction changes no rate, but
 * lets a proposal aim at a rate and still be undone exactly.
 */
export class BranchRates {
  readonly clock: Clock;
  /** By node. Empty under a strict clock. */
  readonly positions: Float64Array;
  readonly #rate: Float64Array;
  readonly #spread: Float64Array;
  readonly #scores: Float64Array;
  #logFactors: Float64Array = new Float64Array(0);
  #tabledSpread = NaN;

  constructor(clock: Clock, state: State) {
    const relaxed = clock.kind === 'relaxed' ? clock : undefined;
    this.clock = clock;
    this.positions = relaxed ? state.of(clock) : new Float64Array(0);
    this.#rate = state.of(clock.rate);
    this.#spread = relaxed?.spread ? state.of(relaxed.spread) : Float64Array.of(1);
    this.#scores = normalMedians(relaxed?.categories ?? 0);
  }

  get categories(): number {
    return this.#scores.length;
  }

  at(node: number): number {
    if (this.categories === 0) return this.#rate[0];
    return this.#rate[0] * exp(this.#table()[Math.floor(this.positions[node])]);
  }

  /** The log rate of a branch, if rates ran straight from one category to the next, and its slope. */
  smoothed(node: number): { logRate: number; slope: number } {
    const table = this.#table();
    const along = this.positions[node] - 0.5;
    const at = Math.max(0, Math.min(table.length - 2, Math.floor(along)));
    const slope = table[at + 1] - table[at];
    return { logRate: log(this.#rate[0]) + table[at] + slope * (along - at), slope };
  }

  /** Moves a branch to that smoothed rate, from where it had `slope`. Gives the log Jacobian. */
  aim(node: number, logRate: number, slope: number): number {
    const table = this.#table();
    const wanted = logRate - log(this.#rate[0]);
    let [low, high] = [0, table.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (table[middle] <= wanted) low = middle;
      else high = middle - 1;
    }
    const newSlope = table[low + 1] - table[low];
    const position = low + 0.5 + (wanted - table[low]) / newSlope;
    if (!(position > 0 && position < table.length)) return -Infinity;
    this.positions[node] = position;
    return log(slope / newSlope);
  }

  #table(): Float64Array {
    const spread = this.#spread[0];
    if (spread !== this.#tabledSpread) {
      this.#tabledSpread = spread;
      this.#logFactors =
        'distribution' in this.clock && this.clock.distribution === 'lognormal'
          ? this.#scores.map((score) => spread * (score - spread / 2))
          : gammaMedians(this.categories, spread).map(log);
    }
    return this.#logFactors;
  }
}
