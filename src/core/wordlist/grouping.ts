import { memoize } from '../memoize.ts';
import type { Cells } from './table.ts';

/** The distinct texts of a column, numbered in order of first appearance. */
export interface Grouping {
  readonly labels: readonly string[];
  /** Each row's index into `labels`. */
  readonly codes: Int32Array;
  /** -1 if no cell has that text. */
  readonly codeOf: (label: string) => number;
  /** In table order. */
  readonly rowsOf: (code: number) => Int32Array;
}

export const groupCells = memoize((cells: Cells): Grouping => {
  const known = new Map<string, number>();
  const codes = new Int32Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    let code = known.get(cells[row]);
    if (code === undefined) known.set(cells[row], (code = known.size));
    codes[row] = code;
  }
  return {
    labels: [...known.keys()],
    codes,
    codeOf: (label) => known.get(label) ?? -1,
    rowsOf: positionsByCode(codes, known.size),
  };
});

/** Inverts `codes` when first asked: the positions that hold a given code, in order. -1 is no code. */
export function positionsByCode(codes: Int32Array, count: number): (code: number) => Int32Array {
  let starts: Int32Array | undefined;
  let positions: Int32Array;
  return (code) => {
    if (!starts) {
      starts = new Int32Array(count + 1);
      for (let at = 0; at < codes.length; at++) if (codes[at] >= 0) starts[codes[at] + 1]++;
      for (let each = 0; each < count; each++) starts[each + 1] += starts[each];
      const next = starts.slice();
      positions = new Int32Array(codes.length);
      for (let at = 0; at < codes.length; at++)
        if (codes[at] >= 0) positions[next[codes[at]]++] = at;
    }
    return code < 0 ? new Int32Array() : positions.subarray(starts[code], starts[code + 1]);
  };
}
