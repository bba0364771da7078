import type { ReactNode } from 'react';
import { EmptyState } from '../components/EmptyState.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { buildTree, optionsOf, useBusy, useTreeId } from './settings.ts';
import { TreeSelect } from './TreeSelect.tsx';
import { TreeView } from './TreeView.tsx';

export function TreeTab(): ReactNode {
  const [asked, choose] = useTreeId();
  const name = useWorkbench((state) => `${state.project?.name}-tree`);
  const isBusy = useBusy();
  const { data: trees = [] } = useQuery(project.trees.list);
  const { data: shown, error, current } = useQuery(project.trees.shown, asked);
  if (error) return <EmptyState title="This tree cannot be shown">{error}</EmptyState>;
  if (!shown) {
    const others = trees.map(({ id, title }) => (
      <button key={id} onClick={() => choose(id)}>
        Show: {title}
      </button>
    ));
    return isBusy || !current ? (
      <EmptyState title={isBusy ? 'Working…' : 'Opening…'} />
    ) : (
      <EmptyState title="No tree yet" action={others}>
        Choose the languages and a method at the left, and press Build tree.
      </EmptyState>
    );
  }
  const { id, tree, provenance } = shown;
  const save = async (): Promise<void> => download(`${name}.nwk`, await project.trees.newick(id));
  const newick = (
    <button
      className="quiet"
      title="Download the tree as Newick"
      onClick={() => void attempt(save())}
    >
      Newick
    </button>
  );
  const reroot = (node: number): unknown => attempt(project.trees.reroot(id, node));
  return (
    <>
      {trees.length > 1 && <TreeSelect label="Show" trees={trees} value={id} onChange={choose} />}
      <div className="panel fill">
        <TreeView
          tree={tree}
          name={name}
          actions={newick}
          onReroot={id.startsWith('classification') ? undefined : reroot}
        />
      </div>
      {provenance && (
        <div className="stack result-notes">
          <ResultNote provenance={provenance} onRerun={() => buildTree(optionsOf(provenance))} />
        </div>
      )}
    </>
  );
}
