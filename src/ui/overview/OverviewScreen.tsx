import { useEffect, useState, type ReactNode } from 'react';
import { grouped } from '../../core/wording.ts';
import { placeOf, setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { FeaturesPanel } from './FeaturesPanel.tsx';
import { LanguagesPanel } from './LanguagesPanel.tsx';
import './overview.css';
import { ProblemsPanel } from './ProblemsPanel.tsx';
import { SetsPanel } from './SetsPanel.tsx';
import { TreePanel } from './TreePanel.tsx';

/** Where a dropped file leads with no further click: what was read, its cognate sets and its tree. */
export default function OverviewScreen(): ReactNode {
  const [isPreparing, setPreparing] = useState(() => !placeOf('main-job-stopped'));
  const { data: summary, current } = useQuery(project.overview.summary);
  const hasFeatures = useWorkbench((state) => state.project?.kind === 'features');
  useEffect(() => {
    if (!isPreparing) return;
    void attempt(project.overview.prepare().then(() => true)).then((finished) => {
      // What was cancelled, or cannot be done, is not begun again at every visit.
      setPlace('main-job-stopped', !finished);
      setPreparing(false);
    });
  }, [isPreparing]);

  if (!summary) return <div className="screen overview" aria-busy />;
  const { languages, concepts, forms, cognateSets } = summary;
  const counts = hasFeatures
    ? { Languages: languages, Features: concepts, Values: forms }
    : { Languages: languages, Concepts: concepts, Forms: forms, 'Cognate sets': cognateSets };
  const resume = isPreparing ? undefined : (): void => setPreparing(true);
  return (
    <div className="screen overview" aria-busy={isPreparing || !current}>
      <div className="stack">
        <dl className="counts panel">
          {Object.entries(counts).map(([name, count]) => (
            <div key={name}>
              <dt className="muted">{name}</dt>
              <dd>{grouped(count)}</dd>
            </div>
          ))}
        </dl>
        <ProblemsPanel />
        <LanguagesPanel summary={summary} />
      </div>
      {hasFeatures ? (
        <FeaturesPanel summary={summary} />
      ) : (
        <>
          <SetsPanel summary={summary} isPreparing={isPreparing} />
          <TreePanel onBuild={resume} />
        </>
      )}
    </div>
  );
}
