import type { ReactNode } from 'react';
import { usePlace } from '../../shell/place.ts';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import type { LanguageValues } from './colouring.ts';
import type { Zoom } from './use-zoom.ts';

export function ZoomButtons({ zoom }: { zoom: Zoom }): ReactNode {
  return (
    <span className="zoom-buttons">
      <button className="quiet" aria-label="Zoom out" onClick={() => zoom.by(0.5)}>
        −
      </button>
      <button className="quiet" aria-label="Zoom in" onClick={() => zoom.by(2)}>
        +
      </button>
      <button className="quiet" onClick={zoom.fit}>
        Fit
      </button>
    </span>
  );
}

/** The leaves' values in a column of the language table, and the control that chooses the column. */
export function useColourColumn(
  leaves: readonly string[],
): [LanguageValues | undefined, ReactNode] {
  const [asked, choose] = usePlace<string | undefined>('trees/colour', undefined);
  const { data } = useQuery(project.trees.colours, asked, leaves);
  const control = data && data.columns.length > 0 && (
    <select
      aria-label="Colour by"
      value={data.column}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">No colours</option>
      {data.columns.map((name) => (
        <option key={name} value={name}>
          Colour by {name.toLowerCase().replaceAll('_', ' ')}
        </option>
      ))}
    </select>
  );
  return [data?.values, control];
}
