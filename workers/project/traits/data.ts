// The features and trees of a trait study, before any model is fitted.
import type { Glottolog } from '../../../src/core/glottolog/catalogue.ts';
import { coordinatesOf } from '../../../src/core/quality/lists.ts';
import type { TraitData } from '../../../src/core/traits/data.ts';
import { describeTraits, type Description } from '../../../src/core/traits/description.ts';
import { featuresOf, type Feature } from '../../../src/core/traits/features.ts';
import { STATES } from '../../../src/core/traits/models.ts';
import type { FamilyTreeOptions, TraitOptions } from '../../../src/core/traits/options.ts';
import { givenTreeFile, writeTreeSamples } from '../../../src/core/traits/read-trees.ts';
import { treeCount } from '../../../src/core/traits/samples.ts';
import treesTask, { type TreesJob } from '../../../src/core/traits/trait-trees.task.ts';
import { factsOf } from '../../../src/core/wordlist/wordlist.ts';
import { cached } from '../cache.ts';
import type { DroppedFile } from '../importing.ts';
import { inputFiles } from '../importing/files.ts';
import type { Session } from '../session.ts';
import { prepared, requireTrees, TREES } from './kept.ts';

export interface TraitSources {
  readonly features: readonly Feature[];
  readonly lineages: number;
  readonly trees: number;
  readonly warnings: readonly string[];
  /** Trees that came with the data. */
  readonly given: number;
}

export interface TraitPreview extends Omit<TraitData, 'lineages'> {
  readonly description: Description;
  readonly lineages: readonly { name: string; trees: number; counts: number[] }[];
  readonly points: readonly { name: string; state: number; latitude: number; longitude: number }[];
}

export function sources(session: Session): TraitSources {
  const { wordlist } = session;
  const kept = session.result(TREES);
  const families = kept?.value.samples.filter(({ tips }) => tips.length > 1) ?? [];
  return {
    features: wordlist.kind === 'features' ? featuresOf(wordlist) : [],
    lineages: families.length,
    trees: families.reduce((total, sample) => total + treeCount(sample), 0),
    warnings: kept?.warnings ?? [],
    given: wordlist.trees.length,
  };
}

/** New trees replace those of any lineage that shares a language with them. */
export async function addTrees(session: Session, dropped: DroppedFile[]): Promise<void> {
  await takeTrees(session, 'Reading trees', { files: await inputFiles(dropped) });
}

export function addGivenTrees(session: Session): Promise<void> {
  return takeTrees(session, 'Reading trees', { files: [givenTreeFile(session.wordlist)] });
}

export async function buildTrees(
  session: Session,
  dropped: DroppedFile[],
  options: FamilyTreeOptions,
): Promise<void> {
  const glottolog = await cached<Glottolog>('glottolog');
  const building = { table: session.wordlist, options: { ...options, glottolog } };
  await takeTrees(session, 'Building family trees', { files: await inputFiles(dropped), building });
}

export function removeTrees(session: Session): void {
  session.keep(TREES, { samples: [], stamp: '' });
}

export function newick(session: Session): string {
  return writeTreeSamples(requireTrees(session).samples);
}

export function preview(
  session: Session,
  features: readonly [string, string],
  options: TraitOptions,
): TraitPreview {
  const data = prepared(session, features, options);
  const [latitude, longitude] = ['LATITUDE', 'LONGITUDE'].map((column) =>
    factsOf(session.wordlist.languages, column),
  );
  return {
    ...data,
    description: describeTraits(data.lineages),
    lineages: data.lineages.map((each) => ({
      name: each.name,
      trees: each.tips.length > 1 ? treeCount(each) : 0,
      counts: STATES.map((state) => each.states.filter((own) => own === state).length),
    })),
    points: data.lineages.flatMap(({ tips, states }) =>
      tips.flatMap((name, tip) => {
        const place = coordinatesOf(latitude(name), longitude(name));
        return place ? { name, state: states[tip], ...place } : [];
      }),
    ),
  };
}

async function takeTrees(session: Session, label: string, job: TreesJob): Promise<void> {
  const warnings: string[] = [];
  const added = await session.run(label, treesTask, job, (each) => warnings.push(each));
  const tips = new Set(added.flatMap((sample) => sample.tips));
  // Built trees have a unit of their own, so none of the earlier ones stay beside them.
  const earlier = job.building ? [] : (session.result(TREES)?.value.samples ?? []);
  const samples = [
    ...earlier.filter((sample) => !sample.tips.some((tip) => tips.has(tip))),
    ...added,
  ];
  session.keep(TREES, { samples, stamp: `${Date.now()} ${session.revision}` }, { warnings });
}
