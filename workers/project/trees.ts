import { UsageError } from '../../src/core/errors.ts';
import { writeNewick } from '../../src/core/formats/newick.ts';
import {
  CLASSIFICATIONS,
  classificationsIn,
  classificationTree,
  type Classification,
} from '../../src/core/glottolog/classification.ts';
import { memoize } from '../../src/core/memoize.ts';
import type { Provenance } from '../../src/core/project/result.ts';
import { compareTrees, type Comparison } from '../../src/core/trees/compare.ts';
import { leafNames, unflatten, type FlatTree } from '../../src/core/trees/flat.ts';
import { splitOptions, treeOptions, type TreeOptions } from '../../src/core/trees/options.ts';
import { ladderize, rootAbove } from '../../src/core/trees/reshape.ts';
import { rootAtOutgroup } from '../../src/core/trees/rooting.ts';
import treeTask from '../../src/core/trees/tree.task.ts';
import type { Table } from '../../src/core/wordlist/table.ts';
import { provenanceOf, type ResultKind, type Session } from './session.ts';
import {
  commandWith,
  givenTree,
  languageNames,
  measured,
  requireSource,
  sourceBasis,
} from './tree-sources.ts';

export * from './glottolog.ts';
export * from './tree-languages.ts';
export * from './tree-network.ts';

/** The tree built here, one that came with the data, or a classification in the language table. */
export type TreeId = 'built' | `given/${number}` | `classification/${Classification}`;

export interface ShownTree {
  readonly id: TreeId;
  readonly tree: FlatTree;
  /** Only of the tree built here. */
  readonly provenance?: Provenance & { readonly stale: boolean };
}

const BUILT: ResultKind<FlatTree> = { name: 'tree', basis: sourceBasis };
const BUILDING = 'Building the tree';

/** Builds the project's tree, as a job. */
export async function build(session: Session, asked: TreeOptions = {}): Promise<void> {
  const source = requireSource(session);
  const [settings, measuring] = splitOptions(asked);
  const options = { ...settings, ...measuring };
  const basis = sourceBasis(session.wordlist, options);
  // The bootstrap needs each concept's part in the distances, which is not kept.
  const start =
    settings.bootstrap > 0
      ? { data: source, options: measuring, warnings: [] }
      : await measured(session, source, measuring);
  const warnings = [...start.warnings];
  const input = { data: start.data, options: { ...settings, ...start.options } };
  const { tree, measure } = await session.run(BUILDING, treeTask, input, (each) =>
    warnings.push(each),
  );
  const used = measure ? { measureUsed: measure, ...options } : options;
  const command = commandWith(session, 'tree', treeOptions, options);
  session.keep(BUILT, tree, { basis, options: used, command, warnings });
}

/** All the trees that there are to show, the project's own first. */
export function list(session: Session): { id: TreeId; title: string }[] {
  const { trees, languages } = session.wordlist;
  return [
    ...(session.project.results[BUILT.name]
      ? [{ id: 'built' as const, title: 'The tree built here' }]
      : []),
    ...trees.map(({ name }, at) => ({
      id: `given/${at}` as const,
      title: name || `Tree ${at + 1}`,
    })),
    ...classificationsIn(languageNames(session), languages).map((each) => ({
      id: `classification/${each}` as const,
      title: CLASSIFICATIONS[each].title,
    })),
  ];
}

/** The tree asked for, if it is still there. By default the one built here, else the first given. */
export function shown(session: Session, id?: TreeId): ShownTree | undefined {
  const { trees, languages } = session.wordlist;
  const [kind, key] = (id ?? 'built').split('/');
  if (id && kind === 'given' && trees[Number(key)])
    return { id, tree: givenTree(trees[Number(key)]) };
  if (id && kind === 'classification') {
    const tree = classified(languages)(languageNames(session)).get(key);
    if (tree) return { id, tree };
  }
  const built = session.result(BUILT);
  if (built) return { id: 'built', tree: built.value, provenance: provenanceOf(built) };
  return trees.length > 0 ? { id: 'given/0', tree: givenTree(trees[0]) } : undefined;
}

export function leafOrder(session: Session): string[] | undefined {
  const tree = session.result(BUILT)?.value ?? shown(session)?.tree;
  return tree && leafNames(tree);
}

export function newick(session: Session, id?: TreeId): string {
  return `${writeNewick(unflatten(requireTree(session, id)))}\n`;
}

/** Moves the root to the branch above a node. For the built tree, that is a choice of outgroup. */
export function reroot(session: Session, id: TreeId, node: number): void {
  const tree = requireTree(session, id);
  const built = session.result(BUILT);
  if (id === 'built' && built) {
    const below = new Set(leafNames(tree, node));
    const above = leafNames(tree).filter((name) => !below.has(name));
    const outgroup = below.size <= above.length ? [...below] : above;
    const options = { ...built.options, outgroup };
    const command = commandWith(session, 'tree', treeOptions, options as TreeOptions);
    const warnings = built.warnings.filter((warning) => !warning.startsWith('The outgroup'));
    const rooted = ladderize(rootAtOutgroup(tree, outgroup));
    return session.keep(BUILT, rooted, { ...built, options, command, warnings });
  }
  const rooted = writeNewick(unflatten(rootAbove(tree, node)));
  const trees = session.wordlist.trees.map((each, at) =>
    id === `given/${at}` ? { ...each, newick: rooted } : each,
  );
  session.edit('Re-rooted a tree', { ...session.wordlist, trees });
}

export function compare(session: Session, id: TreeId, reference: TreeId): Comparison {
  return compared(requireTree(session, id))(requireTree(session, reference));
}

const compared = memoize((tree: FlatTree) =>
  memoize((reference: FlatTree) => compareTrees(tree, reference)),
);

const classified = memoize((languages: Table) =>
  memoize(
    (names: readonly string[]) =>
      new Map<string, FlatTree>(
        classificationsIn(names, languages).map((each) => [
          each,
          ladderize(classificationTree(names, languages, each)),
        ]),
      ),
  ),
);

function requireTree(session: Session, id?: TreeId): FlatTree {
  const found = shown(session, id);
  if (!found || (id && found.id !== id))
    throw new UsageError('There is no such tree in the project.');
  return found.tree;
}
