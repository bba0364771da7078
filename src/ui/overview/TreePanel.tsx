import type { ReactNode } from 'react';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { TreeView } from '../trees/TreeView.tsx';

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
      {shown && <TreeView tree={shown.tree} compact />}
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
