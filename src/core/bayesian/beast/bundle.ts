import type { OutputFile } from '../../formats/files.ts';
import type { Resolution } from '../config/resolve.ts';
import { languageGeoJson } from '../report/geojson.ts';
import { methodsText } from '../report/methods.ts';
import { analysisReport } from '../report/report.ts';
import { isSamePath, pathsWithin, stemOf } from './paths.ts';
import { runScript, slurmScript } from './scripts.ts';
import { configXml } from './write.ts';

const CHAINS = 4;

/** All that is needed to run the analysis elsewhere, to rebuild it, and to describe it in a paper. */
export function bundleFiles(resolution: Resolution): OutputFile[] {
  const { analysis, files, standings } = resolution;
  const stem = stemOf(analysis.name);
  const own = [
    ...['xml', 'conf', 'md', 'geojson'].map((each) => `${stem}.${each}`),
    'methods.txt',
    'run.sh',
    'job.slurm',
  ];
  const homes = pathsWithin(
    files.map(({ name }) => name),
    own,
  );
  const moved = files.map(({ name, bytes }) => ({ name: homes.get(name) as string, bytes }));
  const text = resolution.text.replace(
    /(?<=^[^#;=:\n]*[=:].*)[^\s,=][^,\n]*?(?=\s*(?:,|\s#|$))/gm,
    (value) => movedPath(value, homes),
  );
  const geography = analysis.geography && {
    ...analysis.geography,
    points: analysis.geography.points.map((point) => ({
      ...point,
      region: point.region && homes.get(point.region),
    })),
  };
  const portable = {
    ...resolution,
    text,
    files: moved,
    analysis: { ...analysis, name: stem, geography },
  };
  // Path sampling runs its own steps, in folders of its own.
  const isChain = !analysis.chain.pathSampling;
  const isLocated = standings.some(({ location }) => location) || geography;
  const contents = [
    configXml(portable, { hasOpenLength: isChain }),
    text,
    analysisReport(resolution),
    isLocated && languageGeoJson(resolution),
    methodsText(resolution),
    isChain && runScript(stem, analysis.chain.length),
    isChain && slurmScript(stem, CHAINS),
  ];
  return [
    ...own.flatMap((name, at) => (contents[at] ? { name, content: contents[at] } : [])),
    ...Array.from(new Map(moved.map(({ name, bytes }) => [name, bytes])), ([name, content]) => ({
      name,
      content,
    })),
  ];
}

/** The new path of a file, or of a folder of files. Any other value stays. */
function movedPath(value: string, homes: ReadonlyMap<string, string>): string {
  for (const [path, home] of homes) {
    if (isSamePath(path, home)) continue;
    if (path === value) return home;
    if (path.startsWith(`${value}/`) && value.includes('/')) return home.replace(/\/[^/]*$/, '');
  }
  return value;
}
