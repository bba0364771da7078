import { useMemo, useState, type ReactNode } from 'react';
import type { TreeId } from '../../../workers/project/trees.ts';
import type { Comparison, Disagreement } from '../../core/trees/compare.ts';
import { counted, grouped, listed } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { useTreeId } from './settings.ts';
import { TreeSelect } from './TreeSelect.tsx';
import { TreeView, type LeafMark } from './TreeView.tsx';

const MOST_ROWS = 200;

export function ComparisonTab(): ReactNode {
  const [askedTree, chooseTree] = useTreeId();
  const [askedReference, chooseReference] = usePlace<TreeId | undefined>(
    'trees/reference',
    undefined,
  );
  const { data: trees } = useQuery(project.trees.list);
  if (!trees) return null;
  const id = (trees.find((each) => each.id === askedTree) ?? trees.at(0))?.id;
  const others = trees.filter((each) => each.id !== id);
  const reference = (
    others.find((each) => each.id === askedReference) ??
    others.find((each) => each.id.startsWith('classification')) ??
    others.at(0)
  )?.id;
  if (!id || !reference) {
    const action = (
      <button onClick={() => setPlace('trees/tab', 'glottolog')}>Go to Glottolog</button>
    );
    return (
      <EmptyState title="Nothing to compare yet" action={action}>
        This needs a tree and a classification. Build a tree, and match the languages to Glottolog.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="row">
        <TreeSelect label="Compare" trees={trees} value={id} onChange={chooseTree} />
        <TreeSelect label="with" trees={others} value={reference} onChange={chooseReference} />
      </div>
      <Compared key={`${id} ${reference}`} id={id} reference={reference} />
    </>
  );
}

function Compared({ id, reference }: { id: TreeId; reference: TreeId }): ReactNode {
  const { data: comparison, error } = useQuery(project.trees.compare, id, reference);
  const { data: shown } = useQuery(project.trees.shown, id);
  const [row, setRow] = useState(0);
  const group = comparison?.disagreements[row];
  const marks = useMemo(() => group && marksOf(group), [group]);
  if (error) return <EmptyState title="These cannot be compared">{error}</EmptyState>;
  if (!comparison) return <EmptyState title="Comparing…" />;
  const { disagreements, groups } = comparison;
  const rows = (): (string | number)[][] => [
    ['Group', 'Languages', 'Put elsewhere', 'Put among them'],
    ...disagreements.map((each) => [
      nameOf(each),
      each.members.length,
      each.missing.join('; '),
      each.extra.join('; '),
    ]),
  ];
  return (
    <>
      {shown?.provenance?.stale && (
        <p className="notice warning">
          Out of date: the data has changed since this tree was built.
        </p>
      )}
      <Score comparison={comparison} />
      <div className="beside halves fill">
        <div className="panel">
          {shown && (
            <TreeView tree={shown.tree} marks={marks} focus={group?.members} name="comparison" />
          )}
        </div>
        <Panel
          title={`${grouped(disagreements.length)} of ${counted(groups, 'group')} disagree`}
          actions={<CsvDownload name="disagreements" rows={rows} />}
        >
          <p className="hint">
            {disagreements.length === 0
              ? 'Every group is a branch of the tree.'
              : 'Each is set against the branch most like it. Choose one to see it in the tree.'}
          </p>
          {disagreements.slice(0, MOST_ROWS).map((each, at) => (
            <div key={at} className="disagreement" aria-current={at === row}>
              <button className="link" onClick={() => setRow(at)}>
                {nameOf(each)} ({grouped(each.members.length)})
              </button>
              {each.missing.length > 0 && (
                <p className="small">Put elsewhere: {listed(each.missing, 5)}</p>
              )}
              {each.extra.length > 0 && (
                <p className="small">Put among them: {listed(each.extra, 5)}</p>
              )}
            </div>
          ))}
          {disagreements.length > MOST_ROWS && <p className="hint">The CSV file lists the rest.</p>}
        </Panel>
      </div>
    </>
  );
}

function Score({ comparison }: { comparison: Comparison }): ReactNode {
  const { distance, resolved, languages, onlyInTree } = comparison;
  return (
    <p>
      <strong>Generalized quartet distance: {resolved > 0 ? distance.toFixed(4) : 'none'}.</strong>{' '}
      <span className="muted">
        {resolved > 0
          ? `Of the ${counted(resolved, 'quartet')} that the classification resolves among ${counted(languages, 'language')}, this is the share that the tree contradicts or leaves open. A random tree scores about 0.67.`
          : 'The classification resolves no quartet of these languages.'}
        {onlyInTree.length > 0 && ` Not classified, and so set aside: ${listed(onlyInTree, 4)}.`}
      </span>
    </p>
  );
}

function nameOf({ name, members }: Disagreement): string {
  return name || listed(members, 2);
}

function marksOf({ members, missing, extra }: Disagreement): Map<string, LeafMark> {
  const marked = (names: readonly string[], mark: LeafMark): [string, LeafMark][] =>
    names.map((name) => [name, mark]);
  return new Map([
    ...marked(members, { colour: seriesColour(0) }),
    ...marked(missing, { colour: seriesColour(1), symbol: '(belongs)' }),
    ...marked(extra, { colour: seriesColour(4), symbol: '(intrudes)' }),
  ]);
}
