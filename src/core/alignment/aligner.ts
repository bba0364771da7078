import binary from '../../kernels/built/multiple-alignment.ts';
import { instantiate, layOut, type Buffers } from '../../kernels/kernel.ts';
import type { Sound } from '../phonetics/sound.ts';
import { writeSyllableEdges } from './toned-syllables.ts';
import {
  BIAS_COUNT,
  biasIndex,
  TRAIT_COUNT,
  TRAIT_SIZES,
  TRAIT_STARTS,
  writeTraits,
} from './traits.ts';

/** Gains in whole numbers. Each table is a symmetric matrix, given as its lower triangle by rows. */
export interface Weights {
  readonly tables: readonly (readonly number[])[];
  readonly biases: readonly number[];
}

export interface Placement {
  readonly width: number;
  /** The column of every segment, word after word. */
  readonly columns: Int32Array;
}

/**
 * Places words in columns. `fixed` gives the columns of the first words, which stay together and in
 * order; it must leave none of its columns empty.
 */
export type Aligner = (words: readonly (readonly Sound[])[], fixed?: Placement) => Placement;

interface Exports {
  useModel(traits: number, traitStarts: number, tableRows: number): void;
  useWords(starts: number, values: number, biases: number, edges: number, slots: number): void;
  useRoom(columns: number, profiles: number, lists: number, group: number, matrices: number): void;
  useLinks(links: number, pairGains: number): void;
  align(words: number, fixedCount: number, fixedWidth: number): number;
}

interface Room {
  readonly words: number;
  readonly segments: number;
  readonly columns: number;
}

// As in the kernel.
const NEIGHBOURS = 4;
const LONGEST_LINKED = 32;

const VALUE_COUNT = TRAIT_STARTS[TRAIT_COUNT];
const paddedSize = (trait: number): number => TRAIT_STARTS[trait + 1] - TRAIT_STARTS[trait];

type Plan = Record<
  | 'traitStarts'
  | 'tableRows'
  | 'tables'
  | 'starts'
  | 'biases'
  | 'edges'
  | 'slots'
  | 'profiles'
  | 'lists'
  | 'group'
  | 'links',
  [Int32ArrayConstructor, number]
> & {
  values: [Uint16ArrayConstructor, number];
  pairGains: [Int16ArrayConstructor, number];
  matrices: [Float64ArrayConstructor, number];
};

export function createAligner(weights: Weights): Aligner {
  const kernel = instantiate<Exports>(binary);
  let room: Room = { words: 256, segments: 2048, columns: 64 };
  let buffers = layOut(kernel.memory, planFor(room));
  // The model comes first in the plan, so it stays where it is when the room grows.
  writeModel(weights, buffers);
  kernel.useModel(TRAIT_COUNT, buffers.traitStarts.byteOffset, buffers.tableRows.byteOffset);

  const makeRoom = (needed: Room): void => {
    const keys = ['words', 'segments', 'columns'] as const;
    if (keys.every((key) => needed[key] <= room[key])) return;
    const [words, segments, columns] = keys.map((key) => Math.max(room[key], needed[key]));
    room = { words, segments, columns };
    buffers = layOut(kernel.memory, planFor(room));
  };

  return (words, fixed) => {
    const segments = words.reduce((sum, word) => sum + word.length, 0);
    for (let columns = 32 + (fixed?.width ?? 0); ; columns *= 2) {
      makeRoom({ words: words.length, segments, columns });
      const { starts, values, biases, edges, slots, profiles, lists, group, matrices } = buffers;
      writeWords(words, weights, buffers);
      if (fixed) slots.set(fixed.columns);
      const fixedCount = starts.indexOf(fixed?.columns.length ?? 0);
      kernel.useWords(
        starts.byteOffset,
        values.byteOffset,
        biases.byteOffset,
        edges.byteOffset,
        slots.byteOffset,
      );
      kernel.useRoom(
        columns,
        profiles.byteOffset,
        lists.byteOffset,
        group.byteOffset,
        matrices.byteOffset,
      );
      kernel.useLinks(buffers.links.byteOffset, buffers.pairGains.byteOffset);
      const width = kernel.align(words.length, fixedCount, fixed?.width ?? 0);
      if (width < 0) continue;
      const columnOfSlot: number[] = [];
      for (let column = 0; column < width; column++) columnOfSlot[lists[column]] = column;
      const placed = slots.slice(0, segments);
      for (let at = 0; at < segments; at++) placed[at] = columnOfSlot[placed[at]];
      return { width, columns: placed };
    }
  };
}

function planFor({ words, segments, columns }: Room): Plan {
  const entries = TRAIT_SIZES.reduce((sum, size, trait) => sum + size * paddedSize(trait), 0);
  return {
    traitStarts: [Int32Array, TRAIT_COUNT + 1],
    tableRows: [Int32Array, VALUE_COUNT],
    tables: [Int32Array, entries],
    starts: [Int32Array, words + 1],
    values: [Uint16Array, segments * TRAIT_COUNT],
    biases: [Int32Array, segments],
    edges: [Int32Array, segments],
    slots: [Int32Array, segments],
    profiles: [Int32Array, columns * (VALUE_COUNT + 4)],
    lists: [Int32Array, 8 * columns + 2],
    group: [Int32Array, 2 * words],
    links: [Int32Array, words * (2 + 4 * NEIGHBOURS)],
    pairGains: [Int16Array, segments * NEIGHBOURS * LONGEST_LINKED],
    matrices: [Float64Array, 2 * (columns + 1) ** 2],
  };
}

/** The index of a pair of values in a lower triangle. */
export function entryOf(one: number, other: number): number {
  return one > other ? (one * (one + 1)) / 2 + other : (other * (other + 1)) / 2 + one;
}

function writeModel(weights: Weights, { traitStarts, tableRows, tables }: Buffers<Plan>): void {
  traitStarts.set(TRAIT_STARTS);
  let row = 0;
  TRAIT_SIZES.forEach((size, trait) => {
    for (let value = 0; value < size; value++, row += paddedSize(trait)) {
      tableRows[TRAIT_STARTS[trait] + value] = tables.byteOffset + 4 * (row - TRAIT_STARTS[trait]);
      for (let other = 0; other < size; other++) {
        tables[row + other] = weights.tables[trait][entryOf(value, other)];
      }
    }
  });
}

function writeWords(
  words: readonly (readonly Sound[])[],
  weights: Weights,
  { starts, values, biases, edges }: Buffers<Plan>,
): void {
  let end = 0;
  starts[0] = 0;
  for (let word = 0; word < words.length; word++) {
    writeTraits(words[word], values, end);
    writeSyllableEdges(words[word], edges, end);
    starts[word + 1] = end += words[word].length;
  }
  for (let segment = 0; segment < end; segment++) {
    let bias = 0;
    for (let which = 0; which < BIAS_COUNT; which++) {
      bias += weights.biases[biasIndex(values, segment, which)];
    }
    biases[segment] = bias;
  }
}
