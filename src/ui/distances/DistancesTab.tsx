import type { ReactNode } from 'react';
import type { Pair } from '../../../workers/project/distances.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { optionsOf, useBusy, useTreeOptions } from '../trees/settings.ts';
import { HeatMap } from './HeatMap.tsx';
import { PairPanel } from './PairPanel.tsx';
import './distances.css';

export function DistancesTab(): ReactNode {
  const { data: outline, error, current } = useQuery(project.distances.outline);
  const [options] = useTreeOptions();
  const [pair, choose] = usePlace<Pair | undefined>('distances/pair', undefined);
  const isBusy = useBusy();
  const measure = (asked = options): unknown => attempt(project.distances.measure(asked));
  if (error) return <EmptyState title="The distances cannot be shown">{error}</EmptyState>;
  if (!outline) {
    const action = (
      <button className="primary" onClick={() => measure()}>
        Measure distances
      </button>
    );
    return isBusy || !current ? (
      <EmptyState title={isBusy ? 'Working…' : 'Opening…'} />
    ) : (
      <EmptyState title="No distances yet" action={action}>
        They are measured with the settings at the left, and kept while the page is open.
      </EmptyState>
    );
  }
  const { provenance } = outline;
  const again = provenance && (
    <button title="With the settings at the left" disabled={isBusy} onClick={() => measure()}>
      Measure again
    </button>
  );
  return (
    <>
      <div className="distances-panes fill">
        <HeatMap outline={outline} pair={pair} onPick={choose} actions={again} />
        <PairPanel outline={outline} pair={pair} onPick={choose} />
      </div>
      {provenance && (
        <div className="stack result-notes">
          <ResultNote provenance={provenance} onRerun={() => measure(optionsOf(provenance))} />
        </div>
      )}
    </>
  );
}
