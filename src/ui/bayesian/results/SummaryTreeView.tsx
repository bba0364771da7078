import { useState, type ReactNode } from 'react';
import { figure, intervalText } from '../../../core/bayesian/results/report.ts';
import { leafNames } from '../../../core/trees/flat.ts';
import { counted } from '../../../core/wording.ts';
import { Distributions } from '../../charts/Distributions.tsx';
import { Figure } from '../../charts/Figure.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Panel } from '../../components/Panel.tsx';
import { seriesColour } from '../../components/series.ts';
import { download } from '../../shell/download.ts';
import { project } from '../../shell/project.ts';
import { attempt } from '../../shell/store.ts';
import { useQuery } from '../../shell/use-query.ts';
import { TreeView } from '../../trees/TreeView.tsx';
import { useGroup, type ViewProps } from './choice.ts';

const MOST_LISTED = 400;

export function SummaryTreeView({ choice }: ViewProps): ReactNode {
  const { data: tree, error } = useQuery(project.results.tree, choice);
  const [, setGroup] = useGroup();
  if (!tree)
    return (
      <EmptyState title={error ? 'There is no tree' : 'Summarising the trees…'}>{error}</EmptyState>
    );
  const save = async (format: 'nexus' | 'newick', extension: string): Promise<void> =>
    download(`summary-tree.${extension}`, await project.results.treeText(choice, format));
  const actions = (
    <>
      <button
        className="quiet"
        title="With ages, intervals and all that was logged"
        onClick={() => void attempt(save('nexus', 'nex'))}
      >
        NEXUS
      </button>
      <button className="quiet" onClick={() => void attempt(save('newick', 'nwk'))}>
        Newick
      </button>
    </>
  );
  return (
    <div className="beside-tree fill">
      <div className="panel">
        <TreeView
          tree={tree}
          name="summary-tree"
          actions={actions}
          onSelect={(node) => setGroup(leafNames(tree, node))}
        />
      </div>
      <GroupPanel burnin={choice.burnin} languages={leafNames(tree)} />
    </div>
  );
}

function GroupPanel({
  burnin,
  languages,
}: {
  burnin: number;
  languages: readonly string[];
}): ReactNode {
  const [asked, setGroup] = useGroup();
  const [text, setText] = useState('');
  const members = new Set(asked).intersection(new Set(languages));
  const { data: figures = [] } = useQuery(project.results.group, burnin, [...members]);
  const toggle = (name: string): void =>
    setGroup([...members.symmetricDifference(new Set([name]))]);
  const fitting = languages.filter((name) =>
    name.toLowerCase().includes(text.trim().toLowerCase()),
  );
  const series = figures.flatMap(({ of, density }) =>
    density
      ? {
          name: of,
          bins: density,
          dashed: of === 'Prior',
          colour: of === 'Prior' ? 'var(--ink-muted)' : seriesColour(0),
        }
      : [],
  );
  const actions = members.size > 0 && (
    <>
      <span className="hint">{counted(members.size, 'language')}</span>
      <button className="quiet" onClick={() => setGroup([])}>
        Clear
      </button>
    </>
  );
  return (
    <Panel title="Group" actions={actions}>
      {figures.length === 0 && (
        <p className="hint">Click a branch, or tick any languages, to see their support and age.</p>
      )}
      {figures.map(({ of, support, age }) => (
        <p key={of} className="small">
          <strong>
            {of}: a clade in {(100 * support).toFixed(1)}% of the trees.
          </strong>{' '}
          {age && `Age ${figure(age.mean, 3)}, 95% HPD ${intervalText(age.hpd, 3)}.`}
        </p>
      ))}
      {series.length > 0 && (
        <Figure title="Age" name="group-age">
          {(width) => (
            <Distributions
              label="Age of the common ancestor"
              width={width}
              height={120}
              series={series}
            />
          )}
        </Figure>
      )}
      {figures.length === 1 && (
        <p className="hint">Add the trees of a run without data to see the prior beside this.</p>
      )}
      <input
        type="search"
        aria-label="Find languages for the group"
        placeholder="Find"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="ticks fill scroll">
        {fitting.slice(0, MOST_LISTED).map((name) => (
          <label key={name} className="clip">
            <input type="checkbox" checked={members.has(name)} onChange={() => toggle(name)} />{' '}
            {name}
          </label>
        ))}
      </div>
    </Panel>
  );
}
