import { defineTask } from '../../run/context.ts';
import { BandPool, type Band, type Pooling } from '../pooling.ts';
import type { CodedLists } from './code.ts';
import type { Scale } from './scales.ts';
import { ListScorer } from './scorer.ts';

export interface BandOrder {
  readonly lists: CodedLists;
  readonly scale: Scale;
  readonly pooling: Pooling;
  readonly from: number;
  readonly to: number;
}

/** The rows `from` up to `to` of the lower triangle. */
export default defineTask<BandOrder, Band>(
  'distance-band',
  ({ lists, scale, pooling, from, to }) => {
    const scorer = new ListScorer(lists, scale);
    const band = new BandPool(pooling, from, to);
    for (let first = 0, end = 0; first < to - 1; first = end) {
      end = scorer.loadColumns(first, to - 1);
      for (let row = Math.max(from, first + 1); row < to; row++) {
        const columns = Math.min(row, end) - first;
        scorer.loadRow(row);
        const values = scale.averaged
          ? scorer.editDistances(columns, pooling.measure === 'ldnd')
          : scorer.evidence(columns);
        band.add(row, first, columns, values);
      }
    }
    return { values: band.values, byConcept: band.byConcept };
  },
);
