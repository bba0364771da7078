import pairwise from '../../kernels/built/pairwise.ts';
import { instantiate, layOut } from '../../kernels/kernel.ts';

/** A longer word is compared by this many of its first sounds. */
export const LONGEST_WORD = 48;

/** Word `w` is `symbols` from `starts[w]` up to `starts[w + 1]`. */
export interface Sequences {
  readonly starts: Int32Array;
  readonly symbols: Uint16Array;
  readonly symbolCount: number;
}

export interface AlignerPlan {
  /** How many pairs one call can align. */
  readonly capacity: number;
  /** How many score tables there are. With none, equal symbols score 0 and others -1. */
  readonly tables?: number;
  /** For each word, the table to use when it is the first of a pair. */
  readonly tableOf?: Uint8Array;
}

/** Fill in the scores and the pairs, call `align`, and read the results. */
export interface Aligner {
  /** Square tables, one after another, with a row for each symbol of the first word. */
  readonly table: Int16Array;
  /** Three scores for each symbol that stands against a gap; see `setGap`. */
  readonly firstGaps: Int16Array;
  readonly secondGaps: Int16Array;
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly scores: Int16Array;
  /** From `pair * LONGEST_WORD`: for each sound of the first word, its partner's position or -1. */
  readonly partners: Int8Array;
  /** In a local alignment no gap may score above 0. */
  align(count: number, mode: 'global' | 'local', result: 'scores' | 'partners'): void;
}

interface Exports {
  useWords(...pointers: number[]): void;
  align(...pointers: number[]): void;
}

export function createAligner(
  words: Sequences,
  { capacity, tables = 1, tableOf }: AlignerPlan,
): Aligner {
  const kernel = instantiate<Exports>(pairwise);
  const { starts, symbols, sheets, ...shared } = layOut(kernel.memory, {
    starts: [Int32Array, words.starts.length],
    symbols: [Uint16Array, words.symbols.length + LONGEST_WORD],
    sheets: [Uint8Array, words.starts.length],
    table: [Int16Array, tables * words.symbolCount ** 2],
    firstGaps: [Int16Array, 3 * words.symbolCount],
    secondGaps: [Int16Array, 3 * words.symbolCount],
    first: [Int32Array, capacity],
    second: [Int32Array, capacity],
    scores: [Int16Array, capacity],
    partners: [Int8Array, capacity * LONGEST_WORD],
  });
  starts.set(words.starts);
  symbols.set(words.symbols);
  if (tableOf) sheets.set(tableOf);
  kernel.useWords(starts.byteOffset, symbols.byteOffset, sheets.byteOffset, words.symbolCount);
  return {
    ...shared,
    align: (count, mode, result) =>
      kernel.align(
        shared.first.byteOffset,
        shared.second.byteOffset,
        count,
        tables > 0 ? shared.table.byteOffset : 0,
        shared.firstGaps.byteOffset,
        shared.secondGaps.byteOffset,
        Number(mode === 'local'),
        shared.scores.byteOffset,
        result === 'partners' ? shared.partners.byteOffset : 0,
      ),
  };
}

/** `edge` holds for a symbol before or after the whole of the other word. */
export function setGap(
  gaps: Int16Array,
  symbol: number,
  open: number,
  extend: number,
  edge: number,
): void {
  gaps[3 * symbol] = Math.round(open);
  gaps[3 * symbol + 1] = Math.round(extend);
  gaps[3 * symbol + 2] = Math.round(edge);
}
