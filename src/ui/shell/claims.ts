import type { DroppedFile } from '../../../workers/project/importing.ts';
import { showScreen } from './navigation.ts';
import { setPlace } from './place.ts';
import { project } from './project.ts';
import { tell, useWorkbench, type ScreenName } from './store.ts';

/** Files that belong to a screen and not to the reader of wordlists, trees and distances. */
interface Claim {
  /** `start` is the first file's first 4 kB, as text. */
  readonly test: (
    names: readonly string[],
    start: string,
    files: DroppedFile[],
  ) => boolean | Promise<boolean>;
  /** A project may or may not be open. What it throws is shown. */
  readonly take: (files: DroppedFile[]) => Promise<void>;
}

const TREES = /^\s*(?:\(|\[&[RU]\]|#NEXUS[^]*begin\s+(?:trees|taxa))/i;

/** The first whose test passes gets the files. */
const CLAIMS: readonly Claim[] = [
  {
    test: (names) => names.length === 1 && /\.etymon$/i.test(names[0]),
    take: ([{ file }]) => project.projects.openFile(file).then(() => showScreen('overview')),
  },
  {
    test: (_, start) =>
      useWorkbench.getState().screen === 'traits' &&
      useWorkbench.getState().project?.kind === 'features' &&
      TREES.test(start),
    take: (files) => project.traits.addTrees(files),
  },
  {
    test: (_, start) => useWorkbench.getState().screen === 'protoforms' && TREES.test(start),
    take: async (files) => setPlace('protoforms/tree', await project.protoforms.addTree(files)),
  },
  {
    // The folder of a run also has its config. That of a CLDF dataset may have sampled trees.
    test: async (names, _, files) =>
      has(names, /\.(?:log|p|t|tre(?:es?)?|nex(?:us)?|nwk|txt)(?:\.gz)?$/i) &&
      !has(names, /metadata\.json$/i) &&
      (await project.results.samplerFiles(files)).length > 0,
    async take(files) {
      const { project: open, screen } = useWorkbench.getState();
      await project.results.open(files, !open || screen === 'start');
      setPlace('bayesian/tab', 'results');
      showScreen('bayesian');
    },
  },
  {
    test: (names, start) =>
      has(names, /\.(?:conf|cfg|ini)$/i) ||
      (names.length === 1 &&
        /<beast[\s>]|^\s*\[(?:admin|mcmc|languages|model [^\]]+)\]\s*$/im.test(start)),
    async take(files) {
      await project.bayesian.open(files);
      setPlace('bayesian/tab', 'analysis');
      showScreen('bayesian');
    },
  },
  {
    test: (names) =>
      has(names, /^glottolog.*geo.*\.csv$/i) ||
      (has(names, /^classification.*\.nex$/i) && has(names, /^languages.*\.csv$/i)),
    async take(files) {
      await project.trees.loadGlottolog(files);
      showCatalogue('Glottolog', 'trees', 'trees/tab');
    },
  },
  {
    test: (names) => has(names, /^(?:concepticon|map-[a-z]{2})(?: \(\d+\))?\.tsv$/i),
    async take(files) {
      const tables = files.filter(({ name }) => has([name], /^(?:concepticon|map-).*\.tsv$/i));
      await project.data.keepConcepticon(tables);
      showCatalogue('Concepticon', 'data', 'data-tab');
    },
  },
];

/** Whether the files were some screen's, which then has them. */
export async function claim(files: DroppedFile[]): Promise<boolean> {
  const names = files.map(({ name }) => name);
  const start = await files[0].file.slice(0, 4000).text();
  for (const { test, take } of CLAIMS) {
    if (!(await test(names, start, files))) continue;
    await take(files);
    return true;
  }
  return false;
}

function has(paths: readonly string[], name: RegExp): boolean {
  return paths.some((path) => name.test(path.slice(path.lastIndexOf('/') + 1)));
}

function showCatalogue(name: string, screen: ScreenName, tabs: string): void {
  if (!useWorkbench.getState().project) return tell(`${name} is kept for all your projects.`);
  setPlace(tabs, name.toLowerCase());
  showScreen(screen);
}
