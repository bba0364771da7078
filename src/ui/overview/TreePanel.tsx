import type { ReactNode } from 'react';
import { leafNames, type FlatTree } from '../../core/trees/flat.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { TreeView } from '../trees/TreeView.tsx';

const LINE_HEIGHT = 14;
/** A larger tree is shown as an outline, without names. */
const MOST_NAMED = 500;

/** `onBuild` is missing while the main job is running. */
export function TreePanel({ onBuild }: { onBuild?: () => void }): ReactNode {
  const { data: shown, current } = useQuery(project.trees.shown);
  const actions = (
    <>
      {shown?.provenance?.stale && <span className="badge warning">Out of date</span>}
      <button onClick={() => showScreen('trees')}>Explore</button>
    </>
  );
  return (
    <Panel title="Tree" flush actions={actions}>
      {shown && <LegibleTree tree={shown.tree} />}
      {!shown && !onBuild && <EmptyState title="The tree is on its way…" />}
      {!shown && onBuild && current && (
        <EmptyState
          title="There is no tree yet"
          action={<button onClick={onBuild}>Build it</button>}
        >
          A tree needs the words of two or more languages.
        </EmptyState>
      )}
    </Panel>
  );
}

function LegibleTree({ tree }: { tree: FlatTree }): ReactNode {
  const leaves = leafNames(tree).length;
  const minHeight = leaves <= MOST_NAMED ? leaves * LINE_HEIGHT : 0;
  return (
    <div className="fill scroll" tabIndex={0}>
      <div style={{ height: '100%', minHeight }}>
        <TreeView tree={tree} compact />
      </div>
    </div>
  );
}
