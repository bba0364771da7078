// A distance matrix as pixels.
import { interpolateYlGnBu, rgb } from 'd3';
import { pairIndex, type DistanceMatrix } from './matrix.ts';

/** Some rows and columns of a heat map, each from the first up to the last. */
export interface Block {
  readonly rows: readonly [from: number, to: number];
  readonly columns: readonly [from: number, to: number];
}

const FARTHEST = 254;
const MISSING = 255;
export const MISSING_COLOUR = '#b0709a';

/** Dark for the closest pair, at 0, and light for the farthest, at 1. */
export function distanceColour(share: number): string {
  return interpolateYlGnBu(1 - share);
}

/** Each level's colour, as the four bytes of a pixel. */
export const PALETTE = new Uint32Array(
  Uint8Array.from(
    Array.from({ length: MISSING + 1 }, (_, level) => {
      const { r, g, b } = rgb(
        level === MISSING ? MISSING_COLOUR : distanceColour(level / FARTHEST),
      );
      return [r, g, b, 255];
    }).flat(),
  ).buffer,
);

/** A level for each cell or, where there are more than `most` a side, for evenly spaced ones. */
export function distanceLevels(
  { values }: DistanceMatrix,
  rows: readonly number[],
  columns: readonly number[],
  most: number,
  [low, high]: readonly [number, number],
): { levels: Uint8Array; width: number } {
  const [lines, across] = [rows, columns].map((all) => {
    const length = Math.min(all.length, Math.ceil(most));
    return Int32Array.from(
      { length },
      (_, at) => all[Math.floor(((at + 0.5) * all.length) / length)],
    );
  });
  const levels = new Uint8Array(lines.length * across.length);
  const scale = FARTHEST / (high - low);
  for (let line = 0, at = 0; line < lines.length; line++) {
    for (let column = 0; column < across.length; column++, at++) {
      if (lines[line] === across[column]) continue;
      const distance = values[pairIndex(lines[line], across[column])];
      levels[at] = Number.isNaN(distance) ? MISSING : (distance - low) * scale + 0.5;
    }
  }
  return { levels, width: across.length };
}
