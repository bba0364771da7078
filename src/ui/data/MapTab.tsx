import { groupSort } from 'd3';
import { useMemo, useRef, type ReactNode } from 'react';
import type { LanguagePlace } from '../../../workers/project/data/figures.ts';
import { counted } from '../../core/wording.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { seriesColour } from '../components/series.ts';
import { LanguageMap, MARKS, type Mark, type MapPoint } from '../map/LanguageMap.tsx';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_IN_LEGEND = 16;

export function MapTab(): ReactNode {
  const [asked, ask] = usePlace<string | undefined>('data-map', undefined);
  const { data } = useQuery(project.data.places, asked);
  const figure = useRef<SVGSVGElement>(null);
  const { points, legend } = useMemo(() => marked(data?.places ?? []), [data]);
  if (!data) return null;
  if (points.length === 0) {
    return (
      <EmptyState
        title="No language has coordinates"
        action={
          <button onClick={() => setPlace('data-tab', 'languages')}>Enter coordinates</button>
        }
      >
        The map needs LATITUDE and LONGITUDE in decimal degrees.
      </EmptyState>
    );
  }
  const actions = (
    <>
      {data.unplaced > 0 && (
        <span className="muted">{counted(data.unplaced, 'language')} without coordinates</span>
      )}
      {data.facts.length > 0 && (
        <label className="row">
          Colour by
          <select value={data.groupedBy ?? ''} onChange={({ target }) => ask(target.value)}>
            {!data.groupedBy && <option value="" aria-label="Nothing" />}
            {data.facts.map((fact) => (
              <option key={fact}>{fact}</option>
            ))}
          </select>
        </label>
      )}
      <FigureDownloads name="map" figure={() => figure.current} />
    </>
  );
  return (
    <Panel title={counted(points.length, 'language')} className="fill" flush actions={actions}>
      <LanguageMap ref={figure} points={points} legend={legend} onPick={showLanguage} />
    </Panel>
  );
}

function showLanguage(name: string): void {
  setPlace('data-language', { filters: { NAME: `=${name}` } });
  setPlace('data-tab', 'languages');
}

/** Larger groups get the first colours, and a place in the legend. */
function marked(places: readonly LanguagePlace[]): {
  points: MapPoint[];
  legend: { name: string; colour: string; mark: Mark }[];
} {
  const groups = groupSort(
    places,
    (members) => -members.length,
    ({ group }) => group,
  );
  const looks = new Map(
    groups.map((name, index) => [
      name,
      { colour: seriesColour(index), mark: MARKS[index % MARKS.length] },
    ]),
  );
  return {
    points: places.map(({ group, ...place }) => ({ ...place, ...looks.get(group) })),
    legend:
      groups.length > 1
        ? [...looks]
            .slice(0, MOST_IN_LEGEND)
            .map(([name, look]) => ({ name: name || 'not given', ...look }))
        : [],
  };
}
