import { shapeOf } from '../../../core/trees/flat.ts';
import type { Colouring } from './colouring.ts';
import { dashesFor } from './draw-supports.ts';
import { shownAs, type Layout } from './layout.ts';
import { isInSight, type Projection } from './projection.ts';
import { dot, line, xy, type Pen, type Scene } from './scene.ts';

const SELECTED: Pen = { fill: 'var(--accent-soft)' };
const SELECTED_BRANCH: Pen = { stroke: 'var(--accent)', fill: 'var(--accent)', width: 3 };
const FOUND: Pen = { stroke: 'var(--warning)', width: 2 };

/** Leaves out what is out of sight, and draws a clade thinner than a pixel as one line. */
export function drawBranches(
  scene: Scene,
  { tree, collapsed, depths, reaches, rows, spans }: Layout,
  projection: Projection,
  { values, colourOf }: Colouring,
  isDashed: boolean,
): void {
  const { at, across, scale, size } = projection;
  const { ends } = shapeOf(tree);
  const width = Math.min(1.4, Math.max(0.6, projection.pitch(projection.rim) / 6));
  const pens = new Map<string, { stroke: Pen; wedge: Pen }>();
  const dashedPens = new Map<string, Pen>();
  for (let node = 0, next = 1; node < ends.length; node = next++) {
    const parent = Math.max(0, tree.parents[node]);
    const [start, reach, row] = [depths[parent] * scale, reaches[node] * scale, rows[node]];
    const isThin = spans[node] * projection.pitch(reach) < 1;
    if (isThin || collapsed.has(node)) next = ends[node];
    const corner = at(start, row);
    const fork = at(start, rows[parent]);
    const bulge = projection.bulge(start, Math.abs(row - rows[parent]));
    const far = at(reach, row);
    if (!isInSight(size, corner, far, 20) && !isInSight(size, corner, fork, bulge)) continue;
    const colour = colourOf(values[node]) ?? 'var(--ink)';
    let pen = pens.get(colour);
    if (!pen) {
      pen = { stroke: { stroke: colour, width }, wedge: { fill: colour, opacity: 0.45 } };
      pens.set(colour, pen);
    }
    const end = isThin ? far : at(depths[node] * scale, row);
    const dashes = isDashed && !isThin && dashesFor(tree.supports[node]);
    if (dashes && !dashedPens.has(colour + dashes))
      dashedPens.set(colour + dashes, { ...pen.stroke, dashes });
    scene.draw(
      dashes ? (dashedPens.get(colour + dashes) as Pen) : pen.stroke,
      `M${xy(fork)}${across(start, rows[parent], row)}L${xy(end)}`,
    );
    if (collapsed.has(node)) {
      scene.draw(
        pen.wedge,
        `M${xy(end)}L${xy(at(reach, row - 0.45))}L${xy(at(reach, row + 0.45))}z`,
      );
    }
  }
}

export function drawHighlights(
  scene: Scene,
  layout: Layout,
  { at, across, scale, size }: Projection,
  found: readonly number[],
  selected?: number,
): void {
  const { tree, tips, depths, reaches, rows, spans } = layout;
  if (selected !== undefined) {
    const first = tips.findIndex((tip) => tip >= selected);
    const last = first + spans[selected];
    const [inner, outer] = [depths[selected] * scale, reaches[selected] * scale];
    scene.draw(
      SELECTED,
      `M${xy(at(inner, first))}${across(inner, first, last)}L${xy(at(outer, last))}${across(outer, last, first)}z`,
    );
    const start = at(depths[Math.max(0, tree.parents[selected])] * scale, rows[selected]);
    const end = at(inner, rows[selected]);
    scene.draw(SELECTED_BRANCH, line(start, end) + dot(end, 2));
  }
  for (const leaf of found) {
    const tip = shownAs(layout, leaf);
    const point = at(reaches[tip] * scale, rows[tip]);
    if (isInSight(size, point, point, 5)) scene.draw(FOUND, dot(point, 3));
  }
}
