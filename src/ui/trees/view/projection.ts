import type { ZoomTransform } from 'd3';
import type { Layout } from './layout.ts';
import { SCALE_BAR_HEIGHT, xy, type Point, type Size } from './scene.ts';

export type TreeShape = 'rectangular' | 'radial';

/** Turns a distance from the root in pixels (`out`) and a row into a place in the drawing. */
export interface Projection {
  readonly size: Size;
  /** Pixels for each unit of depth. */
  readonly scale: number;
  /** How far out the deepest leaf is. */
  readonly rim: number;
  readonly at: (out: number, row: number) => Point;
  readonly invert: (point: Point) => [out: number, row: number];
  /** Pixels from one row to the next. */
  readonly pitch: (out: number) => number;
  /** The direction away from the root, in degrees. */
  readonly angle: (row: number) => number;
  /** Goes on with a path, from one row to another at the same distance. */
  readonly across: (out: number, from: number, to: number) => string;
  /** How far that path strays from a straight line. */
  readonly bulge: (out: number, rows: number) => number;
}

export const PADDING = 14;
/** A small tree is not spread further than this to fill the room. */
const WIDEST_PITCH = 34;
/** The first and last rows of a circle stay this far apart, in radians. */
const OPENING = 0.12;

/** `margin` is the room kept for names beyond the deepest leaf. */
export function project(
  shape: TreeShape,
  layout: Layout,
  size: Size,
  margin: number,
  zoom: ZoomTransform,
): Projection {
  const depth = layout.reaches[0] || 1;
  const rows = layout.tips.length;
  return (shape === 'radial' ? radial : rectangular)(depth, rows, size, margin, zoom);
}

/** Zooming spreads the rows and leaves the depths, so names and root both stay in sight. */
function rectangular(
  depth: number,
  rows: number,
  size: Size,
  margin: number,
  zoom: ZoomTransform,
): Projection {
  const rim = Math.max(1, size.width - 2 * PADDING - margin);
  const room = Math.max(1, size.height - PADDING - SCALE_BAR_HEIGHT);
  const fitted = Math.min(WIDEST_PITCH, room / rows);
  const pitch = fitted * zoom.k;
  const top = zoom.applyY(PADDING + (room - fitted * rows) / 2);
  return {
    size,
    scale: rim / depth,
    rim,
    at: (out, row) => [PADDING + out, top + row * pitch],
    invert: ([x, y]) => [x - PADDING, (y - top) / pitch],
    pitch: () => pitch,
    angle: () => 0,
    across: (_out, _from, to) => `V${Math.round((top + to * pitch) * 10) / 10}`,
    bulge: () => 0,
  };
}

function radial(
  depth: number,
  rows: number,
  size: Size,
  margin: number,
  zoom: ZoomTransform,
): Projection {
  const radius = Math.min(size.width, size.height) / 2 - PADDING;
  const rim = Math.max(1, radius * zoom.k - margin);
  const [x, y] = zoom.apply([size.width / 2, size.height / 2]);
  const step = (2 * Math.PI - OPENING) / rows;
  const at = (out: number, row: number): Point => [
    x + out * Math.cos(row * step),
    y + out * Math.sin(row * step),
  ];
  return {
    size,
    scale: rim / depth,
    rim,
    at,
    invert(point) {
      const angle = Math.atan2(point[1] - y, point[0] - x);
      return [
        Math.hypot(point[0] - x, point[1] - y),
        (angle < 0 ? angle + 2 * Math.PI : angle) / step,
      ];
    },
    pitch: (out) => out * step,
    angle: (row) => (row * step * 180) / Math.PI,
    across(out, from, to) {
      const flags = `${Number(Math.abs(to - from) * step > Math.PI)} ${Number(to > from)}`;
      return `A${xy([out, out])} 0 ${flags} ${xy(at(out, to))}`;
    },
    bulge: (out, count) => 2 * out * (1 - Math.cos((count * step) / 2)),
  };
}

/** Whether anything within `slack` of the box of two points can be seen. */
export function isInSight({ width, height }: Size, one: Point, other: Point, slack = 0): boolean {
  return (
    Math.max(one[0], other[0]) > -slack &&
    Math.min(one[0], other[0]) < width + slack &&
    Math.max(one[1], other[1]) > -slack &&
    Math.min(one[1], other[1]) < height + slack
  );
}

/** The node whose branch, or whose name, is nearest to a point; undefined if none is near. */
export function nodeAt(layout: Layout, projection: Projection, point: Point): number | undefined {
  const { tree, depths, rows, spans } = layout;
  const [out, row] = projection.invert(point);
  let nearest: number | undefined;
  let least = 16;
  for (const node of layout.shown) {
    const start = depths[Math.max(0, tree.parents[node])] * projection.scale;
    const end = spans[node] === 1 ? Infinity : depths[node] * projection.scale + 3;
    const along = Math.max(0, start - out, out - end);
    const distance = Math.hypot(along, (rows[node] - row) * projection.pitch(out));
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}
