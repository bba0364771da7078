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

/** Each name lies on the line of its own branch, and moves out along it if it would touch another. */
export function networkScene(
  { network, colourOf, selected }: NetworkPicture,
  size: Size,
  zoom: ZoomTransform,
): Scene {
  const { names, splits } = network;
  const { points, edges, vertices, centre, radius } = graphOf(network);
  const half = Math.min(size.width, size.height) / 2 - PADDING;
  const text = Math.max(SMALLEST_TEXT, Math.min(TEXT_SIZE, (4 * half * zoom.k) / names.length));
  const margin = Math.min(half / 2, text * (max(names, widthOf) ?? 0) * 0.8);
  const scale = Math.max(1, half * zoom.k - margin) / radius;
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
  const taken: [Point, Point][] = [];
  names.forEach((name, position) => {
    const angle = (2 * Math.PI * position) / names.length;
    const tip = at(vertices[position]);
    const along = (out: number): Point => [
      tip[0] + out * Math.cos(angle),
      tip[1] + out * Math.sin(angle),
    ];
    const width = text * widthOf(name);
    const touches = (out: number): boolean =>
      [0, 0.5, 1].some((share) => {
        const point = along(out + share * width);
        return taken.slice(-8).some((other) => distanceTo(other, point) < text * 0.85);
      });
    let out = 4;
    while (out < 2 * margin && touches(out)) out += text / 2;
    taken.push([along(out), along(out + width)]);
    if (!isInSight(size, tip, along(out + width), text)) return;
    if (out > 4) scene.draw(GUIDE, line(along(2), along(out - 2)));
    const style = { size: text, colour: colourOf(name), bold: name === selected };
    scene.labels.push({ text: name, at: along(out), angle: (angle * 180) / Math.PI, ...style });
  });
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
