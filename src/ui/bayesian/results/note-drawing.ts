// Logged states and numbers, as what the tree view draws and as a table.
import { max, rollups, sum } from 'd3';
import type { NoteOnTree } from '../../../../workers/project/results.ts';
import { figure } from '../../../core/bayesian/results/report.ts';
import { isLeaf, leafNames } from '../../../core/trees/flat.ts';
import { percent } from '../../../core/wording.ts';
import { seriesColour } from '../../components/series.ts';
import type { TreeViewProps } from '../../trees/TreeView.tsx';
import { pieOverlay } from '../../trees/view/pies.ts';
import { line, type Pen } from '../../trees/view/scene.ts';

export interface NoteDrawing extends Pick<TreeViewProps, 'marks' | 'overlay'> {
  readonly legend: readonly string[];
}

/** The last colour is for all rarer states together. */
const COLOURS = 8;
const WIDTHS = 8;

export function noteDrawing(note: NoteOnTree): NoteDrawing {
  const { tree } = note;
  const leaves = tree.names.flatMap((name, node) => (isLeaf(tree, node) ? { name, node } : []));
  if (note.kind === 'place') return { legend: [] };
  if (note.kind === 'number') {
    const largest = max(note.nodes.slice(1), (each) => each?.mean) ?? 1;
    const pens = Array.from({ length: WIDTHS }, (_, step): Pen => ({
      stroke: seriesColour(1),
      width: step + 1,
      opacity: 0.6,
    }));
    return {
      legend: [],
      overlay(scene, { shown, depths, rows }, { at, scale, pitch, rim }) {
        for (const node of shown.slice(1)) {
          const mean = note.nodes[node]?.mean;
          if (mean === undefined) continue;
          const [from, to] = [tree.parents[node], node].map((end) => depths[end] * scale);
          const pen = pens[Math.max(0, Math.ceil((WIDTHS * mean) / largest) - 1)] ?? pens[0];
          scene.draw(pen, line(at(from, rows[node]), at(to, rows[node])));
          if (pitch(rim) < 16 || to - from < 28) continue;
          const below = at((from + to) / 2, rows[node] + 9 / pitch(rim));
          scene.labels.push({
            text: figure(mean, 2),
            at: below,
            size: 10,
            anchor: 'middle',
            colour: seriesColour(1),
          });
        }
      },
    };
  }
  const states = rollups(
    note.nodes.flat(),
    (shares) => sum(shares, ([, share]) => share),
    ([state]) => state,
  )
    .sort((one, other) => other[1] - one[1])
    .map(([state]) => state);
  const legend = states.length > COLOURS ? [...states.slice(0, COLOURS - 1), 'other'] : states;
  const places = new Map(states.map((state, at) => [state, Math.min(at, COLOURS - 1)]));
  const chances = note.nodes.map((shares) =>
    legend.map((_, place) =>
      sum(shares, ([state, share]) => (places.get(state) === place ? share : 0)),
    ),
  );
  const marks = leaves.flatMap(({ name, node }) =>
    note.nodes[node].slice(0, 1).map(([state, share]) => {
      const symbol = share < 0.995 ? `${state} (${percent(share)})` : state;
      return [name, { colour: seriesColour(places.get(state) as number), symbol }] as const;
    }),
  );
  return { legend, marks: new Map(marks), overlay: pieOverlay(tree, chances) };
}

export function noteRows(note: NoteOnTree): (string | number | undefined)[][] {
  const of = (node: number): string => leafNames(note.tree, node).join(', ');
  if (note.kind === 'state') {
    const rows = note.nodes.flatMap((shares, node) => shares.map((share) => [of(node), ...share]));
    return [['Ancestor of', 'State', 'Probability'], ...rows];
  }
  if (note.kind === 'place') {
    const rows = note.nodes.map((place, node) => [of(node), place?.latitude, place?.longitude]);
    return [['Ancestor of', 'Latitude', 'Longitude'], ...rows];
  }
  const rows = note.nodes.map((each, node) => [
    of(node),
    each?.mean,
    each?.median,
    ...(each?.hpd ?? []),
  ]);
  return [['Ancestor of', 'Mean', 'Median', 'HPD low', 'HPD high'], ...rows];
}
