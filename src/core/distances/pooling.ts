// Every measure gives a pair of languages one value per shared concept. This file pools them.
import { pairCount } from './matrix.ts';
import type { Measure } from './options.ts';

export interface Pooling {
  readonly measure: Measure;
  readonly conceptCount: number;
  readonly minShared: number;
  /** Whether to keep the values for the bootstrap. */
  readonly keep: boolean;
}

/** Some rows of the lower triangle. */
export interface Band {
  readonly values: Float32Array;
  /** For each pair, a byte per concept: 0 if not shared, else 1 + the value in 254ths of `ceiling`. */
  readonly byConcept: Uint8Array;
}

export interface Formula {
  /** What a concept's value reaches at most. */
  readonly ceiling: number;
  readonly distance: (mean: number, shared: number) => number;
}

export const LEVELS = 254;

export function formulaOf({ measure, conceptCount }: Pooling): Formula {
  if (measure !== 'derc') return { ceiling: measure === 'ldnd' ? 2 : 1, distance: (mean) => mean };
  // The value is the evidence for relatedness, whose mean is 1 by chance.
  const ceiling = Math.log(conceptCount * (conceptCount - 1) + 1);
  const highest = (ceiling - 1) * Math.sqrt(conceptCount);
  const lowest = -Math.sqrt(conceptCount);
  return {
    ceiling,
    distance: (mean, shared) => (highest - (mean - 1) * Math.sqrt(shared)) / (highest - lowest),
  };
}

/** Collects the rows `from` up to `to`. */
export class BandPool implements Band {
  readonly values: Float32Array;
  readonly byConcept: Uint8Array;
  private readonly formula: Formula;
  private readonly pooling: Pooling;
  private readonly from: number;

  constructor(pooling: Pooling, from: number, to: number) {
    this.pooling = pooling;
    this.from = from;
    this.values = new Float32Array(pairCount(to) - pairCount(from));
    this.byConcept = new Uint8Array(pooling.keep ? this.values.length * pooling.conceptCount : 0);
    this.formula = formulaOf(pooling);
  }

  /** Takes each concept's value for `count` pairs of a row, with -1 for a concept not shared. */
  add(row: number, firstColumn: number, count: number, values: Float32Array): void {
    const { conceptCount, minShared, keep } = this.pooling;
    const first = pairCount(row) - pairCount(this.from) + firstColumn;
    for (let pair = 0, at = 0; pair < count; pair++) {
      let sum = 0;
      let shared = 0;
      for (const end = at + conceptCount; at < end; at++) {
        if (values[at] < 0) continue;
        sum += values[at];
        shared++;
      }
      this.values[first + pair] =
        shared < minShared ? NaN : this.formula.distance(sum / shared, shared);
    }
    if (!keep) return;
    const bytes = this.byConcept.subarray(first * conceptCount);
    const scale = LEVELS / this.formula.ceiling;
    for (let at = 0; at < count * conceptCount; at++) {
      bytes[at] = values[at] < 0 ? 0 : Math.min(LEVELS + 1, 1.5 + values[at] * scale);
    }
  }
}
