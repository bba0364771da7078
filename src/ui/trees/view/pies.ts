import { isLeaf, type FlatTree } from '../../../core/trees/flat.ts';
import { seriesColour } from '../../components/series.ts';
import type { TreeDrawing } from './draw-tree.ts';
import { isInSight } from './projection.ts';
import { dot, xy, type Pen } from './scene.ts';

export type Overlay = NonNullable<TreeDrawing['overlay']>;

/** A pie on each inner node, of its chance of each state. */
export function pieOverlay(tree: FlatTree, chances: readonly (readonly number[])[]): Overlay {
  const pens = chances[0].map((_, state): Pen => ({ fill: seriesColour(state) }));
  return (scene, { shown, depths, rows, spans }, { at, scale, size, pitch }) => {
    for (const node of shown) {
      const out = depths[node] * scale;
      const centre = at(out, rows[node]);
      // A clade too thin for a pie gets one when it is zoomed in on.
      const radius = node === 0 ? 8 : Math.min(7, (spans[node] * pitch(out)) / 3);
      if (isLeaf(tree, node) || radius < 3 || !isInSight(size, centre, centre, radius)) continue;
      const rim = (turn: number): string =>
        xy([
          centre[0] + radius * Math.sin(2 * Math.PI * turn),
          centre[1] - radius * Math.cos(2 * Math.PI * turn),
        ]);
      let start = 0;
      for (const [state, chance] of chances[node].entries()) {
        if (chance > 0.99) scene.draw(pens[state], dot(centre, radius));
        else if (chance > 0.01)
          scene.draw(
            pens[state],
            `M${xy(centre)}L${rim(start)}A${xy([radius, radius])} 0 ${Number(chance > 0.5)} 1 ${rim(start + chance)}z`,
          );
        start += chance;
      }
    }
  };
}
