import { create, range, type ZoomTransform } from 'd3';
import type { HeatMapOutline, Tile } from '../../../workers/project/distances.ts';
import { distanceColour, type Block } from '../../core/distances/picture.ts';
import { Scene, widthOf, type Point, type Size } from '../trees/view/scene.ts';

/** Where the cells lie within the square of the map, in pixels. */
export interface View {
  readonly side: number;
  readonly cell: number;
  /** Of the first cell's corner. */
  readonly x: number;
  readonly y: number;
  readonly block: Block;
}

export type Cell = readonly [row: number, column: number];

const LABEL_SIZE = 11;
const WIDEST_MARGIN = 110;
const SMALLEST_WRITTEN_CELL = 28;
const FIGURE_SIDE = 1600;

/** The room for the names, at the left and at the top. */
export function marginFor(names: readonly string[], most = WIDEST_MARGIN): number {
  const widest = names.reduce((width, name) => Math.max(width, widthOf(name)), 0);
  return Math.min(most, Math.ceil(8 + widest * LABEL_SIZE));
}

export function viewOf(
  count: number,
  side: number,
  { k, x, y }: Pick<ZoomTransform, 'k' | 'x' | 'y'>,
): View {
  const cell = (side * k) / count;
  const span = (offset: number): [number, number] => {
    const from = Math.max(0, Math.min(count - 1, Math.floor(-offset / cell)));
    return [from, Math.max(from + 1, Math.min(count, Math.ceil((side - offset) / cell)))];
  };
  return { side, cell, x, y, block: { rows: span(y), columns: span(x) } };
}

export function cellAt({ cell, x, y }: View, [left, top]: Point, count: number): Cell {
  const within = (place: number): number => Math.max(0, Math.min(count - 1, Math.floor(place)));
  return [within((top - y) / cell), within((left - x) / cell)];
}

/** Later tiles cover earlier ones, so a coarse one shows where a finer has yet to come. */
export function paintTiles(canvas: HTMLCanvasElement, view: View, tiles: readonly Tile[]): void {
  const pixels = Math.round(view.side * devicePixelRatio);
  if (canvas.width !== pixels) canvas.width = canvas.height = pixels;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = (view.cell * pixels) / view.side;
  pen.setTransform(scale, 0, 0, scale, (view.x * scale) / view.cell, (view.y * scale) / view.cell);
  pen.imageSmoothingEnabled = false;
  for (const { image, block } of tiles) {
    const [[top, bottom], [left, right]] = [block.rows, block.columns];
    pen.drawImage(image, left, top, right - left, bottom - top);
  }
}

/** The names beside the square, as many as there is room for. */
export function namesScene(names: readonly string[], view: View, margin: number): Scene {
  const scene = new Scene();
  const step = Math.ceil((LABEL_SIZE + 1) / view.cell);
  const sides = [
    { span: view.block.rows, offset: view.y, isRow: true },
    { span: view.block.columns, offset: view.x, isRow: false },
  ];
  for (const { span, offset, isRow } of sides) {
    for (const at of range(Math.ceil(span[0] / step) * step, span[1], step)) {
      const along = offset + (at + 0.5) * view.cell;
      if (along < 0 || along > view.side) continue;
      const label = { text: clipped(names[at], margin - 8), size: LABEL_SIZE };
      scene.labels.push(
        isRow
          ? { ...label, at: [margin - 4, margin + along], anchor: 'end' }
          : { ...label, at: [margin + along, margin - 4], angle: -90 },
      );
    }
  }
  return scene;
}

/** The distances, in cells that are large enough, and a frame round the chosen one. */
export function cellsScene(
  { range: [low, high] }: HeatMapOutline,
  view: View,
  tile?: Tile,
  chosen?: Cell,
): Scene {
  const scene = new Scene();
  const centreOf = ([row, column]: Cell): Point => [
    view.x + (column + 0.5) * view.cell,
    view.y + (row + 0.5) * view.cell,
  ];
  if (tile?.distances && view.cell >= SMALLEST_WRITTEN_CELL) {
    const [[top], [left, right]] = [tile.block.rows, tile.block.columns];
    tile.distances.forEach((distance, at) => {
      const cell = [top + Math.floor(at / (right - left)), left + (at % (right - left))] as const;
      if (cell[0] === cell[1]) return;
      scene.labels.push({
        text: Number.isNaN(distance) ? 'none' : distance.toFixed(view.cell > 44 ? 3 : 2),
        at: centreOf(cell),
        size: LABEL_SIZE,
        anchor: 'middle',
        colour: (distance - low) / (high - low) < 0.36 ? 'white' : 'black',
      });
    });
  }
  if (chosen) {
    const [x, y] = centreOf(chosen);
    const side = Math.max(8, view.cell);
    const frame = `M${x - side / 2},${y - side / 2}h${side}v${side}h${-side}z`;
    scene.draw({ stroke: 'white', width: 4 }, frame);
    scene.draw({ stroke: '#cc3311', width: 2 }, frame);
  }
  return scene;
}

/** The side of a figure of a block, which gives each name room if it can. */
export function figureSide({ rows }: Block): number {
  return Math.min(FIGURE_SIDE, (rows[1] - rows[0]) * (SMALLEST_WRITTEN_CELL + 2));
}

/** The rows and columns of a tile, whole and with a key to the colours. */
export function heatMapFigure(outline: HeatMapOutline, tile: Tile): SVGSVGElement {
  const { rows, columns } = tile.block;
  const cell = figureSide(tile.block) / (rows[1] - rows[0]);
  const square: Size = { width: cell * (columns[1] - columns[0]), height: figureSide(tile.block) };
  const side = Math.max(square.width, square.height);
  const view = { side, cell, x: -columns[0] * cell, y: -rows[0] * cell, block: tile.block };
  const margin = marginFor(
    [...outline.names.slice(...rows), ...outline.names.slice(...columns)],
    300,
  );
  const scene = namesScene(outline.names, view, margin);
  const inside = { ...view, x: view.x + margin, y: view.y + margin };
  scene.labels.push(...cellsScene(outline, inside, tile).labels);
  drawKey(scene, [margin, margin + square.height + 12], outline.range, distanceColour);
  const svg = scene.figure({
    width: margin + Math.max(square.width, KEY_WIDTH + 40) + 4,
    height: margin + square.height + 32,
  });

  // Enlarged here, since other programs would blur the cells.
  const canvas = Object.assign(document.createElement('canvas'), square);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(tile.image, 0, 0, canvas.width, canvas.height);
  const image = create('svg:image')
    .attr('x', margin)
    .attr('y', margin)
    .attr('width', square.width)
    .attr('height', square.height)
    .attr('xlink:href', canvas.toDataURL());
  svg.prepend(image.node() as Element);
  return svg;
}

export const KEY_WIDTH = 120;
const KEY_STEPS = 24;

/** A bar of colours from its top left corner, with the lowest value before it and the highest after. */
export function drawKey(
  scene: Scene,
  [x, y]: Point,
  [low, high]: readonly [number, number],
  colourOf: (share: number) => string,
): void {
  const width = KEY_WIDTH / KEY_STEPS;
  for (const step of range(KEY_STEPS)) {
    const fill = colourOf(step / (KEY_STEPS - 1));
    scene.draw({ fill }, `M${x + step * width},${y}h${width + 0.5}v10h${-width - 0.5}z`);
  }
  scene.draw({ stroke: 'var(--line-strong)' }, `M${x},${y}h${KEY_WIDTH}v10H${x}z`);
  scene.labels.push(
    { text: low.toFixed(2), at: [x - 4, y + 5], size: LABEL_SIZE, anchor: 'end' },
    { text: high.toFixed(2), at: [x + KEY_WIDTH + 4, y + 5], size: LABEL_SIZE },
  );
}

function clipped(name: string, pixels: number): string {
  const share = pixels / (widthOf(name) * LABEL_SIZE);
  return share >= 1 ? name : `${name.slice(0, Math.floor(name.length * share) - 1)}…`;
}
