import { useMemo, useRef, type ReactNode } from 'react';
import type { TraitPreview } from '../../../workers/project/traits.ts';
import { stateName, STATES } from '../../core/traits/models.ts';
import { countTable, varianceTable } from '../../core/traits/tables.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { LanguageMap, MARKS } from '../map/LanguageMap.tsx';
import { TablePanel } from './TablePanel.tsx';

const styleOf = (state: number): { colour: string; mark: (typeof MARKS)[number] } => ({
  colour: seriesColour(state),
  mark: MARKS[state],
});

export function DescriptionStep({ preview }: { preview: TraitPreview }): ReactNode {
  const { features, description, lineages } = preview;
  const map = useRef<SVGSVGElement>(null);
  const points = useMemo(
    () => preview.points.map((point) => ({ ...point, ...styleOf(point.state) })),
    [preview],
  );
  const names = STATES.map((state) => stateName(features, state));
  const byLineage = {
    title: 'Lineages',
    note: 'The languages in each state.',
    header: ['Lineage', 'Trees', ...names],
    rows: lineages.map(({ name, trees, counts }) => [name, trees, ...counts]),
  };
  return (
    <div className="beside-figure fill">
      <div className="step">
        <TablePanel table={countTable(features, description)} />
        <TablePanel table={varianceTable(description)} />
        <TablePanel table={byLineage} className="long" />
      </div>
      <Panel
        title="Map"
        flush
        actions={
          points.length > 0 && <FigureDownloads name="trait-map" figure={() => map.current} />
        }
      >
        {points.length > 0 ? (
          <LanguageMap
            ref={map}
            points={points}
            legend={names.map((name, state) => ({ name, ...styleOf(state) }))}
          />
        ) : (
          <EmptyState title="No language has a place">
            Add the columns LATITUDE and LONGITUDE, or match the languages to Glottolog on the Trees
            screen.
          </EmptyState>
        )}
      </Panel>
    </div>
  );
}
