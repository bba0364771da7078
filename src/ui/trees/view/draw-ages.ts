import { ticks } from 'd3';
import { ageIntervals } from './ages.ts';
import type { Layout } from './layout.ts';
import { isInSight, type Projection } from './projection.ts';
import { line, SCALE_BAR_HEIGHT, xy, type Pen, type Scene } from './scene.ts';

const GRID: Pen = { stroke: 'var(--line)', width: 0.6 };
const GROUND: Pen = { fill: 'var(--surface)' };
const AXIS: Pen = { stroke: 'var(--ink)', width: 1 };
const PIXELS_PER_TICK = 80;

/** What lies behind a dated tree: a line for each round age, and a bar for each node's interval. */
export function drawAges(scene: Scene, layout: Layout, projection: Projection): void {
  const { tree, shown, rows, reaches, tips } = layout;
  const { at, across, scale, rim, size } = projection;
  const outAt = (age: number): number => (reaches[0] - age) * scale;
  for (const age of roundAges(layout, projection)) {
    scene.draw(GRID, `M${xy(at(outAt(age), 0))}${across(outAt(age), 0, tips.length)}`);
  }
  const width = Math.min(6, projection.pitch(rim) / 2);
  if (width < 1) return;
  const bar: Pen = { stroke: 'var(--series-1)', width, opacity: 0.35 };
  const intervals = ageIntervals(tree);
  for (const node of shown) {
    const [from, to] = intervals?.[node]?.map((age) => at(outAt(age), rows[node])) ?? [];
    if (from && isInSight(size, from, to, width)) scene.draw(bar, line(from, to));
  }
}

/** Ages along the foot of a rectangular drawing, in the unit of the branch lengths. */
export function drawTimeAxis(scene: Scene, layout: Layout, projection: Projection): void {
  const { at, scale, size } = projection;
  const xOf = (age: number): number => at((layout.reaches[0] - age) * scale, 0)[0];
  const [, foot] = at(0, layout.tips.length);
  const y = Math.min(foot, size.height - SCALE_BAR_HEIGHT) + 4;
  scene.draw(GROUND, `M0,${y}H${size.width}V${size.height}H0z`);
  scene.draw(AXIS, line([xOf(layout.reaches[0]), y], [xOf(0), y]));
  scene.dropLabelsBelow(y - 4);
  for (const age of roundAges(layout, projection)) {
    scene.draw(AXIS, line([xOf(age), y], [xOf(age), y + 4]));
    scene.labels.push({ text: String(age), at: [xOf(age), y + 13], size: 11, anchor: 'middle' });
  }
  scene.labels.push({ text: 'age', at: [xOf(0) + 16, y + 13], size: 11 });
}

function roundAges({ reaches }: Layout, { rim }: Projection): number[] {
  return ticks(0, reaches[0], Math.min(10, Math.max(2, rim / PIXELS_PER_TICK)));
}
