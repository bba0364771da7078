import { useMemo, useState, type ReactNode } from 'react';
import type { Ancestors } from '../../core/traits/ancestors.ts';
import { stateName, STATES } from '../../core/traits/models.ts';
import { isLeaf, leafNames, shapeOf } from '../../core/trees/flat.ts';
import { counted, listed } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { TreeView } from '../trees/TreeView.tsx';
import { pieOverlay } from '../trees/view/pies.ts';
import { historyOverlay } from './overlays.ts';
import type { FitProps } from './Rates.tsx';

export function AncestorsPanel({
  study,
  model,
  lineage,
  showsHistory,
}: FitProps & { showsHistory: boolean }): ReactNode {
  const [tree, setTree] = useState<number>();
  const [seed, setSeed] = useState(study.settings.seed);
  const { data: found, error } = useQuery(project.traits.ancestors, lineage, model, { tree, seed });
  const { features } = study;
  const drawn = useMemo(() => {
    if (!found) return undefined;
    const marks = new Map(
      Array.from(shapeOf(found.tree).leaves, (leaf) => {
        const state = found.history[leaf][found.history[leaf].length - 1].state;
        return [
          found.tree.names[leaf],
          { colour: seriesColour(state), symbol: `(${stateName(features, state)})` },
        ];
      }),
    );
    return {
      marks,
      overlay: showsHistory ? historyOverlay(found) : pieOverlay(found.tree, found.chances),
    };
  }, [found, features, showsHistory]);
  if (!found) return error && <EmptyState title="The tree cannot be shown">{error}</EmptyState>;

  const { name, trees } = study.lineages[lineage];
  const names = STATES.map((state) => stateName(features, state));
  const changes = found.history.reduce((total, branch) => total + branch.length - 1, 0);
  const actions = (
    <>
      {names.map((each, state) => (
        <span key={state} className="state small" style={{ borderColor: seriesColour(state) }}>
          {each}
        </span>
      ))}
      {trees > 1 && (
        <select
          aria-label="Tree"
          value={tree ?? ''}
          onChange={({ target }) => setTree(target.value === '' ? undefined : Number(target.value))}
        >
          <option value="">The most probable tree</option>
          {Array.from({ length: trees }, (_, at) => (
            <option key={at} value={at}>
              Tree {at + 1}
            </option>
          ))}
        </select>
      )}
      {showsHistory ? (
        <button onClick={() => setSeed(seed + 1)}>Draw another</button>
      ) : (
        <CsvDownload
          name="ancestral-states"
          rows={() => [['Ancestor of', ...names], ...rowsOf(found)]}
        />
      )}
    </>
  );
  return (
    <Panel title={name} className="fill" flush actions={actions}>
      <p className="hint caption" role="status">
        {trees > 1 &&
          `Tree ${found.index + 1} of ${trees}, with posterior probability ${found.probability.toPrecision(2)}. `}
        {showsHistory
          ? `One history from the posterior, with ${counted(changes, 'change')}.`
          : 'Each pie gives the probabilities of the four states.'}
      </p>
      <TreeView
        tree={found.tree}
        name={showsHistory ? 'stochastic-map' : 'ancestral-states'}
        {...drawn}
      />
    </Panel>
  );
}

function rowsOf({ tree, chances }: Ancestors): (string | number)[][] {
  return chances.flatMap((own, node) =>
    isLeaf(tree, node) ? [] : [[listed(leafNames(tree, node)), ...own]],
  );
}
