// Ancestral states, drawn over a tree.
import type { Ancestors } from '../../core/traits/ancestors.ts';
import { STATES } from '../../core/traits/models.ts';
import { isLeaf } from '../../core/trees/flat.ts';
import { seriesColour } from '../components/series.ts';
import type { TreeViewProps } from '../trees/TreeView.tsx';
import { isInSight } from '../trees/view/projection.ts';
import { dot, line, xy, type Pen } from '../trees/view/scene.ts';

type Overlay = NonNullable<TreeViewProps['overlay']>;

export function pieOverlay({ tree, chances }: Ancestors): Overlay {
  const pens = STATES.map((state): Pen => ({ fill: seriesColour(state) }));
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

export function historyOverlay({ tree, history }: Ancestors): Overlay {
  return (scene, { shown, depths, rows }, { at, across, scale, pitch, rim }) => {
    const width = Math.min(3.5, Math.max(1.5, pitch(rim) / 3));
    const pens = STATES.map((state): Pen => ({ stroke: seriesColour(state), width }));
    for (const node of shown.slice(1)) {
      const parent = tree.parents[node];
      const [start, end] = [depths[parent] * scale, depths[node] * scale];
      const branch = history[node];
      scene.draw(
        pens[branch[0].state],
        `M${xy(at(start, rows[parent]))}${across(start, rows[parent], rows[node])}`,
      );
      for (const [index, { from, state }] of branch.entries()) {
        const [first, last] = [from, branch[index + 1]?.from ?? 1].map((share) =>
          at(start + share * (end - start), rows[node]),
        );
        scene.draw(pens[state], line(first, last));
      }
    }
  };
}
