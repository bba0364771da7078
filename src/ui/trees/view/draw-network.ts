import { extent, max, zoomIdentity, type ZoomTransform } from 'd3';
import { memoize } from '../../../core/memoize.ts';
import { drawNetwork } from '../../../core/trees/network/drawing.ts';
import type { Network } from '../../../core/trees/network/network.ts';
import { isInSight, PADDING } from './projection.ts';
import {
  drawScaleBar,
  GUIDE,
  line,
  Scene,
  widthOf,
  type Pen,
  type Point,
  type Size,
} from './scene.ts';

export interface NetworkPicture {
  readonly network: Network;
  readonly colourOf: (language: string) => string | undefined;
  readonly selected?: string;
}

interface PlacedName {
  readonly name: string;
  readonly angle: number;
  readonly span: [Point, Point];
  /** The line from the branch to a name that has moved out. */
  readonly guide?: readonly [Point, Point];
}

const GAP = 4;
const TEXT_SIZE = 13;
const SMALLEST_TEXT = 6;
/** An edge shorter than this many pixels is lost among its neighbours. */
const SHORTEST_EDGE = 0.25;

const graphOf = memoize(({ splits, names }: Network) => {
  const graph = drawNetwork(splits, names.length);
  const [x, y] = [0, 1].map((axis) => {
    const [low = 0, high = 0] = extent(graph.vertices, (vertex) => graph.points[2 * vertex + axis]);
    return (low + high) / 2;
  });
  const away = (vertex: number): number =>
    Math.hypot(graph.points[2 * vertex] - x, graph.points[2 * vertex + 1] - y);
  return { ...graph, centre: [x, y], radius: max(graph.vertices, away) || 1 };
});

/**
 * Each name lies on the line of its own branch, and moves out along it if it would touch another.
 * It stops at the edge of the drawing. Points are in pixels from the centre.
 */
function placeNames(network: Network, scale: number, text: number, edge: number[]): PlacedName[] {
  const { points, vertices, centre } = graphOf(network);
  const placed: PlacedName[] = [];
  network.names.forEach((name, position) => {
    const angle = (2 * Math.PI * position) / network.names.length;
    const [x, y] = centre.map(
      (middle, axis) => (points[2 * vertices[position] + axis] - middle) * scale,
    );
    const along = (out: number): Point => [x + out * Math.cos(angle), y + out * Math.sin(angle)];
    const width = text * widthOf(name);
    const neighbours = placed.slice(-8);
    const touches = (out: number): boolean =>
      [0, 0.5, 1].some((share) => {
        const point = along(out + share * width);
        return neighbours.some(({ span }) => distanceTo(span, point) < text * 0.85);
      });
    let out = GAP;
    const isInside = (out: number): boolean =>
      along(out + width).every((place, axis) => Math.abs(place) < edge[axis]);
    while (isInside(out) && touches(out)) out += text / 2;
    const guide = out > GAP ? ([along(GAP / 2), along(out - GAP / 2)] as const) : undefined;
    placed.push({ name, angle, span: [along(out), along(out + width)], guide });
  });
  return placed;
}

export function networkScene(
  { network, colourOf, selected }: NetworkPicture,
  size: Size,
  zoom: ZoomTransform,
): Scene {
  const { names, splits } = network;
  const { points, edges, centre, radius } = graphOf(network);
  const half = Math.min(size.width, size.height) / 2 - PADDING;
  const text = Math.max(SMALLEST_TEXT, Math.min(TEXT_SIZE, (3.5 * half * zoom.k) / names.length));
  const margin = Math.min(half / 2, 1.3 * text * (max(names, widthOf) ?? 0));
  const scale = Math.max(1, half * zoom.k - margin) / radius;
  const edge = [size.width, size.height].map((side) => (side * zoom.k) / 2 - text);
  const [x, y] = zoom.apply([size.width / 2, size.height / 2]);
  const at = (vertex: number): Point => [
    x + (points[2 * vertex] - centre[0]) * scale,
    y + (points[2 * vertex + 1] - centre[1]) * scale,
  ];
  const scene = new Scene();
  const pen: Pen = { stroke: 'var(--ink)', width: names.length > 60 ? 0.4 : 0.8 };
  for (let edge = 0; edge < edges.length; edge += 3) {
    if (splits[edges[edge + 2]].weight * scale < SHORTEST_EDGE) continue;
    const [from, to] = [at(edges[edge]), at(edges[edge + 1])];
    if (isInSight(size, from, to)) scene.draw(pen, line(from, to));
  }
  const moved = (point: Point): Point => [x + point[0], y + point[1]];
  for (const { name, angle, span, guide } of placeNames(network, scale, text, edge)) {
    if (!isInSight(size, moved(guide?.[0] ?? span[0]), moved(span[1]), text)) continue;
    if (guide) scene.draw(GUIDE, line(moved(guide[0]), moved(guide[1])));
    const style = { size: text, colour: colourOf(name), bold: name === selected };
    scene.labels.push({ text: name, at: moved(span[0]), angle: (angle * 180) / Math.PI, ...style });
  }
  drawScaleBar(scene, scale, size);
  return scene;
}

export function networkFigure({ network, colourOf }: NetworkPicture): SVGSVGElement {
  const side = Math.max(760, network.names.length * 9);
  const size = { width: side, height: side };
  return networkScene({ network, colourOf }, size, zoomIdentity).figure(size);
}

function distanceTo([[fromX, fromY], [toX, toY]]: [Point, Point], [x, y]: Point): number {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const share = Math.max(
    0,
    Math.min(1, ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2)),
  );
  return Math.hypot(fromX + share * runX - x, fromY + share * runY - y);
}
