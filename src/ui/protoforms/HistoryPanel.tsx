import { useMemo, type ReactNode } from 'react';
import type { ShownSet } from '../../../workers/project/protoforms.ts';
import { isLeaf, shapeOf } from '../../core/trees/flat.ts';
import { Panel } from '../components/Panel.tsx';
import { TreeView, type TreeViewProps } from '../trees/TreeView.tsx';
import { isInSight } from '../trees/view/projection.ts';
import { dot } from '../trees/view/scene.ts';

const CHANGED = 'var(--series-2)';
const UNCHANGED = 'var(--ink-muted)';
const PEN = { fill: CHANGED };

/** The word down the tree. An ancestor's is written where it differs from the one before. */
export function HistoryPanel({ set: { history, label } }: { set: ShownSet }): ReactNode {
  const drawn = useMemo(() => drawingOf(history), [history]);
  return (
    <Panel title="History" className="protoforms-history" flush>
      <TreeView name={`history-${label}`} {...drawn} />
    </Panel>
  );
}

function drawingOf({
  tree,
  words,
}: ShownSet['history']): Pick<TreeViewProps, 'tree' | 'marks' | 'overlay'> {
  const bare = (node: number): string | undefined => words[node]?.replace(/^\*/, '');
  const isChanged = (node: number): boolean => bare(node) !== bare(tree.parents[node]);
  const marks = Array.from(shapeOf(tree).leaves, (leaf) => {
    const colour = isChanged(leaf) ? CHANGED : UNCHANGED;
    return [tree.names[leaf], { colour, symbol: words[leaf] }] as const;
  });
  return {
    // Ancestors' names would crowd out their words.
    tree: { ...tree, names: tree.names.map((name, node) => (isLeaf(tree, node) ? name : '')) },
    marks: new Map(marks),
    overlay(scene, { shown, depths, rows, spans }, { at, scale, size, pitch }) {
      for (const node of shown) {
        const out = depths[node] * scale;
        const [x, y] = at(out, rows[node]);
        if (isLeaf(tree, node) || !isChanged(node) || !isInSight(size, [x, y], [x, y], 40))
          continue;
        scene.draw(PEN, dot([x, y], 3));
        if (spans[node] * pitch(out) < 14) continue;
        const [shift, anchor] = node === 0 ? ([5, 'start'] as const) : ([-4, 'end'] as const);
        scene.labels.push({
          text: words[node],
          at: [x + shift, y - 8],
          size: 12,
          colour: CHANGED,
          anchor,
        });
      }
    },
  };
}
