import { max, zoomIdentity, type ZoomTransform } from 'd3';
import { memoize } from '../../../core/memoize.ts';
import { isLeaf, shapeOf } from '../../../core/trees/flat.ts';
import { grouped } from '../../../core/wording.ts';
import { ageIntervals } from './ages.ts';
import type { Colouring } from './colouring.ts';
import { drawAges, drawTimeAxis } from './draw-ages.ts';
import { drawBranches, drawHighlights } from './draw-branches.ts';
import { drawNodeLabels, type SupportStyle } from './draw-supports.ts';
import { shownAs, type Layout } from './layout.ts';
import { isInSight, PADDING, project, type Projection, type TreeShape } from './projection.ts';
import { dot, drawScaleBar, GUIDE, line, Scene, SCALE_BAR_HEIGHT, widthOf, xy } from './scene.ts';
import type { Pen, Size } from './scene.ts';

/** A dot on a leaf, with a short text beside it. */
export interface LeafMark {
  readonly colour: string;
  readonly symbol?: string;
}

export interface TreeDrawing {
  readonly layout: Layout;
  readonly shape: TreeShape;
  readonly colouring: Colouring;
  readonly supports: SupportStyle;
  readonly marks?: ReadonlyMap<string, LeafMark>;
  /** Draws more on top of the branches, on the screen and in the figure. */
  readonly overlay?: (scene: Scene, layout: Layout, projection: Projection) => void;
  /** Leaves to point out. */
  readonly found?: readonly number[];
  readonly selected?: number;
}

const TEXT_SIZE = 13;
/** Names are left out where rows are closer than this. */
const LEGIBLE_PITCH = 8;
const FIGURE_PITCH = 15;
const GAP = 5;
/** From one name to the next where only some are shown. */
const SAMPLE_PITCH = 14;

export interface TreeProjection extends Projection {
  /** Whether there is room for every name. */
  readonly isLegible: boolean;
}

export function projectionOf(
  drawing: TreeDrawing,
  size: Size,
  zoom: ZoomTransform,
): TreeProjection {
  const { shape, layout } = drawing;
  const room = shape === 'radial' ? Math.min(size.width, size.height) * 0.28 : size.width * 0.55;
  const { names, groups } = marginsOf(drawing);
  const keeping = (margin: number): Projection =>
    project(shape, layout, size, Math.min(room * zoom.k, margin), zoom);
  const named = keeping(groups + names);
  const legibility = named.pitch(named.rim) / LEGIBLE_PITCH;
  if (legibility >= 1 || groups === 0) return { ...named, isLegible: legibility >= 1 };
  // While only groups are named, the tree has the names' room; it gives way as they come near to fitting.
  return { ...keeping(groups + Math.max(0, 5 * legibility - 4) * names), isLegible: false };
}

export function drawTree(drawing: TreeDrawing, projection: TreeProjection): Scene {
  const scene = new Scene();
  const { layout, colouring, supports, selected, found = [] } = drawing;
  const isDated = layout.isToScale && ageIntervals(layout.tree) !== undefined;
  drawHighlights(scene, layout, projection, found, selected);
  if (isDated) drawAges(scene, layout, projection);
  drawBranches(scene, layout, projection, colouring, supports === 'dashes');
  drawing.overlay?.(scene, layout, projection);
  const { isLegible } = projection;
  if (isLegible || marginsOf(drawing).groups === 0) drawNames(scene, drawing, projection);
  if (isLegible) drawNodeLabels(scene, layout, projection, supports);
  drawGroups(scene, drawing, projection, isLegible ? marginsOf(drawing).names : GAP);
  drawMarks(scene, drawing, projection, isLegible);
  if (isDated && drawing.shape === 'rectangular') drawTimeAxis(scene, layout, projection);
  else if (layout.isToScale) drawScaleBar(scene, projection.scale, projection.size);
  return scene;
}

/** The whole tree at a size at which every name can be read, without the search or the selection. */
export function treeFigure({
  found: _found,
  selected: _selected,
  ...drawing
}: TreeDrawing): SVGSVGElement {
  const rows = drawing.layout.tips.length;
  const { names, groups } = marginsOf(drawing);
  const margin = names + groups;
  const side = 2 * Math.ceil(Math.max(220, (rows * FIGURE_PITCH) / 6) + margin + PADDING);
  const size =
    drawing.shape === 'radial'
      ? { width: side, height: side }
      : {
          width: Math.ceil(560 + margin),
          height: rows * FIGURE_PITCH + PADDING + SCALE_BAR_HEIGHT,
        };
  const projection = project(drawing.shape, drawing.layout, size, margin, zoomIdentity);
  return drawTree(drawing, { ...projection, isLegible: true }).figure(size);
}

/** A collapsed clade goes by its own name, its group's, or its first language's. */
function nameOf({ layout: { tree }, colouring }: TreeDrawing, node: number): string {
  if (isLeaf(tree, node)) return tree.names[node];
  const { leaves, firstLeaves, leafCounts } = shapeOf(tree);
  const first = `${tree.names[leaves[firstLeaves[node]]]}…`;
  return `${tree.names[node] || colouring.values[node] || first} (${grouped(leafCounts[node])})`;
}

const marginsOf = memoize((drawing: TreeDrawing): { names: number; groups: number } => {
  const { tips } = drawing.layout;
  const widest = (text: (tip: number) => string): number =>
    TEXT_SIZE * (max(tips, (tip) => widthOf(text(tip))) ?? 0);
  const group = widest((tip) => drawing.colouring.values[tip]);
  return {
    names: widest((tip) => labelOf(drawing, tip)) + 3 * GAP,
    groups: group && group + 3 * GAP,
  };
});

function labelOf(drawing: TreeDrawing, tip: number): string {
  const name = nameOf(drawing, tip);
  const symbol = drawing.marks?.get(name)?.symbol;
  return symbol ? `${name}  ${symbol}` : name;
}

/** Every name if there is room, and else evenly spaced ones along the rim, to find the way by. */
function drawNames(scene: Scene, drawing: TreeDrawing, projection: TreeProjection): void {
  const { tips, reaches, rows, tree } = drawing.layout;
  const { at, pitch, rim, scale, isLegible } = projection;
  // By powers of two, so that zooming in only adds names.
  const step = isLegible ? 1 : 2 ** Math.ceil(Math.log2(SAMPLE_PITCH / pitch(rim)));
  const size = Math.min(TEXT_SIZE, step * pitch(rim));
  // Near the middle of a circle there is no room, so a name moves out along a guide.
  const nearest = !isLegible ? rim : pitch(0) > 0 ? 0 : (rim * size) / pitch(rim);
  const found = new Set(drawing.found);
  for (let index = 0; index < tips.length; index += step) {
    const tip = tips[index];
    const [end, row] = [reaches[tip] * scale, rows[tip]];
    const text = labelOf(drawing, tip);
    const mark = drawing.marks?.get(tree.names[tip]);
    const out = Math.max(end, nearest) + (mark ? 1.6 : 1) * GAP;
    if (!isInSight(projection.size, at(end, row), at(out + size * widthOf(text), row), size))
      continue;
    if (nearest > end) scene.draw(GUIDE, line(at(end, row), at(nearest, row)));
    const colour = mark?.colour ?? drawing.colouring.colourOf(drawing.colouring.values[tip]);
    const bold = found.has(tip) || tip === drawing.selected;
    scene.labels.push({ text, at: at(out, row), size, colour, angle: projection.angle(row), bold });
  }
}

/** A bar beside each run of rows with one value, and its name where that fits: the legend. */
function drawGroups(scene: Scene, drawing: TreeDrawing, projection: Projection, gap: number): void {
  const { tips } = drawing.layout;
  const { values, colourOf } = drawing.colouring;
  const { at, size } = projection;
  const out = projection.rim + gap;
  const pitch = projection.pitch(out);
  const pens = new Map<string | undefined, Pen>();
  for (let from = 0, to = 1; from < tips.length; from = to++) {
    const value = values[tips[from]];
    while (to < tips.length && values[tips[to]] === value) to++;
    const slack = projection.bulge(out, to - from) + TEXT_SIZE * widthOf(value);
    if (value === '' || !isInSight(size, at(out, from), at(out, to), slack)) continue;
    const colour = colourOf(value);
    if (!pens.has(colour)) pens.set(colour, { stroke: colour, width: 4 });
    const inset = Math.min(0.2, 1 / pitch);
    const bar = `M${xy(at(out, from + inset))}${projection.across(out, from + inset, to - inset)}`;
    scene.draw(pens.get(colour) as Pen, bar);
    if ((to - from) * pitch < LEGIBLE_PITCH) continue;
    // As near to the middle of the window as the run allows, so that a long run stays named.
    const [, centre] = projection.invert([size.width / 2, size.height / 2]);
    const isWhole = [from, to].every((row) => isInSight(size, at(out, row), at(out, row)));
    const half = Math.min((to - from) / 2, TEXT_SIZE / pitch);
    const row = isWhole ? (from + to) / 2 : Math.max(from + half, Math.min(to - half, centre));
    const text = { text: value, size: Math.min(TEXT_SIZE, (to - from) * pitch), colour };
    scene.labels.push({ ...text, at: at(out + 1.5 * GAP, row), angle: projection.angle(row) });
  }
}

function drawMarks(
  scene: Scene,
  { layout, marks }: TreeDrawing,
  projection: Projection,
  isLarge: boolean,
): void {
  if (!marks) return;
  const pens = new Map<string, Pen>();
  for (const leaf of shapeOf(layout.tree).leaves) {
    const colour = marks.get(layout.tree.names[leaf])?.colour;
    if (!colour) continue;
    if (!pens.has(colour)) pens.set(colour, { fill: colour });
    const tip = shownAs(layout, leaf);
    const at = projection.at(layout.reaches[tip] * projection.scale, layout.rows[tip]);
    scene.draw(pens.get(colour) as Pen, dot(at, isLarge ? 4 : 2.5));
  }
}
