import type { Resolution } from '../config/resolve.ts';

const SYMBOLS = ['circle', 'square', 'triangle', 'star'];
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00'];
const UNCLASSIFIED = { 'marker-symbol': 'circle', 'marker-color': '#999999' };

/** A point for each located language, marked by its group at the first level where they differ. */
export function languageGeoJson({ analysis, standings }: Resolution): string {
  const paths = standings.map(({ ancestors }) => ancestors).filter(({ length }) => length > 0);
  const groupsAt = (depth: number): string[] =>
    [...new Set(paths.map((path) => path[depth] ?? ''))].sort();
  let level = 0;
  while (groupsAt(level).length === 1 && groupsAt(level + 1).some(Boolean)) level++;
  const groups = groupsAt(level).filter(Boolean);
  const features = standings.flatMap(({ ancestors, macroareas, ...standing }, at) => {
    const location = analysis.geography ? analysis.geography.locations[at] : standing.location;
    if (!location) return [];
    const [north, east] = location;
    const group = groups.indexOf(ancestors[level]);
    // Four shapes and five colours pair off in twenty ways before they repeat.
    const marker = { 'marker-symbol': SYMBOLS[group % 4], 'marker-color': COLOURS[group % 5] };
    return {
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [east, north] },
      properties: {
        name: analysis.languages[at],
        family: ancestors[0] ?? 'Unclassified',
        subfamily: level > 0 ? ancestors[level] : undefined,
        macroarea: macroareas.join('; ') || 'Unknown',
        location: `${Math.abs(north).toFixed(2)}°${north < 0 ? 'S' : 'N'}, ${Math.abs(east).toFixed(2)}°${east < 0 ? 'W' : 'E'}`,
        ...(group < 0 ? UNCLASSIFIED : marker),
      },
    };
  });
  return `${JSON.stringify({ type: 'FeatureCollection', features }, undefined, 2)}\n`;
}
