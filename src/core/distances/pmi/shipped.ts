import { SYMBOL_COUNT, type PmiMatrix } from './matrix.ts';
import trained from './shipped.json' with { type: 'json' };

/** The matrix that comes with Etymon, trained on the ASJP database by `training/pmi.ts`. */
export const SHIPPED_PMI: PmiMatrix = {
  scores: Array.from({ length: SYMBOL_COUNT ** 2 }, (_, cell) => {
    const [row, column] = [Math.floor(cell / SYMBOL_COUNT), cell % SYMBOL_COUNT];
    return trained.lowerTriangle[Math.max(row, column)][Math.min(row, column)];
  }),
};
