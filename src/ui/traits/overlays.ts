// Ancestral states, drawn over a tree.
import type { Ancestors } from '../../core/traits/ancestors.ts';
import { STATES } from '../../core/traits/models.ts';
import { seriesColour } from '../components/series.ts';
import type { Overlay } from '../trees/view/pies.ts';
import { line, xy, type Pen } from '../trees/view/scene.ts';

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
