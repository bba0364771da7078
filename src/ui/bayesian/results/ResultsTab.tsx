import type { ReactNode } from 'react';
import { EmptyState } from '../../components/EmptyState.tsx';
import { FileDrop } from '../../components/FileButton.tsx';
import { Tabs } from '../../components/Tabs.tsx';
import { project } from '../../shell/project.ts';
import { attempt } from '../../shell/store.ts';
import { useQuery } from '../../shell/use-query.ts';
import { AncestorsView } from './AncestorsView.tsx';
import { useChoice } from './choice.ts';
import { CladesView } from './CladesView.tsx';
import { CloudView } from './CloudView.tsx';
import { RatesView } from './RatesView.tsx';
import './results.css';
import { RunsPanel } from './RunsPanel.tsx';
import { SummaryTreeView } from './SummaryTreeView.tsx';
import { TracesView } from './TracesView.tsx';

export function ResultsTab(): ReactNode {
  const { data: contents } = useQuery(project.results.contents);
  const [choice, choose] = useChoice();
  const { data: verdict, current } = useQuery(project.results.verdict, choice.burnin);
  const { data: logged } = useQuery(project.results.logged, choice.burnin);
  if (!contents) return null;
  if (contents.files.length === 0) {
    const action = (
      <FileDrop onFiles={(files) => attempt(project.results.open(files))}>
        <strong>Drop the .log and .nex files of one or more runs</strong>
      </FileDrop>
    );
    return (
      <EmptyState title="No run is open" action={action}>
        See whether BEAST or MrBayes has converged, and get the tree, its ages and the rates. The
        run need not have finished. Its files are read where they are, and not stored.
      </EmptyState>
    );
  }
  const { traces, trees } = contents;
  const hasAncestors = logged !== undefined && logged.keys.length + logged.atClades > 0;
  const views = [
    traces && { id: 'traces', title: 'Traces', content: <TracesView choice={choice} /> },
    trees && { id: 'tree', title: 'Tree', content: <SummaryTreeView choice={choice} /> },
    trees && { id: 'cloud', title: 'Cloud', content: <CloudView choice={choice} /> },
    trees && { id: 'clades', title: 'Clades', content: <CladesView choice={choice} /> },
    traces && { id: 'rates', title: 'Rates', content: <RatesView choice={choice} /> },
    hasAncestors && {
      id: 'ancestors',
      title: 'Ancestors',
      content: <AncestorsView choice={choice} {...logged} />,
    },
  ].filter((view) => view !== false);
  return (
    <div className="results with-sidebar fill" aria-busy={!current}>
      <RunsPanel contents={contents} />
      <div className="stack">
        {verdict && (traces || trees) && (
          <div
            className={`notice verdict ${verdict.converged ? 'good' : 'warning'}`}
            role="status"
            aria-label="Verdict"
          >
            <p>
              <strong>{verdict.headline}</strong> {verdict.advice}
              <span className="small">{verdict.findings.join(' ')}</span>
            </p>
            {verdict.burnin !== undefined && (
              <button onClick={() => choose({ burnin: verdict.burnin })}>Raise it</button>
            )}
          </div>
        )}
        {views.length > 0 && <Tabs place="results/view" label="Results" tabs={views} />}
      </div>
    </div>
  );
}
