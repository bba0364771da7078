import { distanceAt, type DistanceMatrix } from '../../../src/core/distances/matrix.ts';
import type { Measure } from '../../../src/core/distances/options.ts';
import { distanceLevels, PALETTE, type Block } from '../../../src/core/distances/picture.ts';
import { writeDistances } from '../../../src/core/distances/write.ts';
import { memoize } from '../../../src/core/memoize.ts';
import type { Provenance } from '../../../src/core/project/result.ts';
import { leafNames, type FlatTree } from '../../../src/core/trees/flat.ts';
import { splitOptions, type TreeOptions } from '../../../src/core/trees/options.ts';
import { sourceOptions } from '../../../src/core/trees/source.ts';
import { provenanceOf, type Session } from '../session.ts';
import { commandWith, MEASURED, measured, requireSource } from '../tree-sources.ts';
import { shown as shownTree } from '../trees.ts';
import { requireMatrix, shownMatrix } from './shown.ts';

export interface HeatMapOutline {
  /** Changes when the picture does. */
  readonly key: number;
  /** In the order of the rows. */
  readonly names: readonly string[];
  readonly isInTreeOrder: boolean;
  readonly range: readonly [low: number, high: number];
  readonly measure?: Measure;
  readonly provenance?: Provenance & { readonly stale: boolean };
}

export interface Tile {
  readonly key: number;
  readonly block: Block;
  readonly image: ImageBitmap;
  /** Row by row, of a block that is small enough to be read. */
  readonly distances?: readonly number[];
}

const MOST_WRITTEN_CELLS = 3000;
const NO_TREE = {};
let arrangements = 0;

/** Takes the tree's options, and uses those of the distances. */
export async function measure(session: Session, asked: TreeOptions = {}): Promise<void> {
  await measured(session, requireSource(session), splitOptions(asked)[1]);
}

export function outline(session: Session): HeatMapOutline | undefined {
  const matrix = shownMatrix(session);
  if (!matrix) return undefined;
  const { key, order, isInTreeOrder } = arrangement(session);
  const result = session.result(MEASURED);
  return {
    key,
    names: order.map((language) => matrix.names[language]),
    isInTreeOrder,
    range: rangeOf(matrix.values),
    measure: matrix.measure,
    provenance: result && {
      ...provenanceOf(result),
      command: commandWith(session, 'distances', sourceOptions, result.options),
    },
  };
}

/** A block of the matrix as a picture of at most `pixels` a side. */
export async function tile(session: Session, block: Block, pixels: number): Promise<Tile> {
  const matrix = requireMatrix(session);
  const { key, order } = arrangement(session);
  const [rows, columns] = [order.slice(...block.rows), order.slice(...block.columns)];
  const picture = distanceLevels(matrix, rows, columns, pixels, rangeOf(matrix.values));
  const colours = new Uint32Array(picture.levels.length);
  for (let at = 0; at < colours.length; at++) colours[at] = PALETTE[picture.levels[at]];
  const data = new ImageData(new Uint8ClampedArray(colours.buffer), picture.width);
  const distances =
    rows.length * columns.length <= MOST_WRITTEN_CELLS
      ? rows.flatMap((row) => columns.map((column) => distanceAt(matrix, row, column)))
      : undefined;
  return { key, block, image: await createImageBitmap(data), distances };
}

export function matrixFile(session: Session): Blob {
  // Piece by piece, so that the browser can keep the world's 350 MB out of this thread's memory.
  return new Blob(Array.from(writeDistances(requireMatrix(session)), (piece) => new Blob([piece])));
}

function arrangement(session: Session): { key: number; order: number[]; isInTreeOrder: boolean } {
  const { values, names } = requireMatrix(session);
  return arranged(values)(names)(shownTree(session)?.tree ?? NO_TREE);
}

/** Languages that the tree lacks come last. */
const arranged = memoize((_values: DistanceMatrix['values']) =>
  memoize((names: readonly string[]) =>
    memoize((tree: FlatTree | typeof NO_TREE) => {
      const leaves = 'parents' in tree ? leafNames(tree) : [];
      const places = new Map(leaves.map((name, place) => [name, place]));
      const placeOf = (language: number): number => places.get(names[language]) ?? leaves.length;
      return {
        key: ++arrangements,
        order: [...names.keys()].sort((one, other) => placeOf(one) - placeOf(other)),
        isInTreeOrder: names.filter((name) => places.has(name)).length > names.length / 2,
      };
    }),
  ),
);

const rangeOf = memoize((values: DistanceMatrix['values']): [number, number] => {
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < low) low = values[at];
    if (values[at] > high) high = values[at];
  }
  return low < high ? [low, high] : [0, Math.max(1, high)];
});
