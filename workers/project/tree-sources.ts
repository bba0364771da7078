// What the project's trees and networks start from.
import distancesTask from '../../src/core/distances/distances.task.ts';
import type { DistanceMatrix } from '../../src/core/distances/matrix.ts';
import { UsageError } from '../../src/core/errors.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { selectLanguages, type Groups } from '../../src/core/glottolog/select.ts';
import { memoize } from '../../src/core/memoize.ts';
import { newProject } from '../../src/core/project/project.ts';
import { cognatesBasis, fingerprint, wordsBasis } from '../../src/core/project/result.ts';
import { parseOptions, type OptionSchema } from '../../src/core/run/options.ts';
import { flatten, leafNames, type FlatTree } from '../../src/core/trees/flat.ts';
import { resolveGroups, sourceOptions } from '../../src/core/trees/source.ts';
import type { SourceOptions, TreeSource } from '../../src/core/trees/source.ts';
import { cellsOf, tableFromRows } from '../../src/core/wordlist/table.ts';
import { createWordlist, languagesOf, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { commandFor } from './command.ts';
import type { ResultKind, Session } from './session.ts';

/** The matrix of a project that has no words. */
const GIVEN_MATRIX: ResultKind<DistanceMatrix> = { name: 'given-matrix', basis: () => '' };

/** The distances that were last measured, so that another method need not measure them again. */
export const MEASURED: ResultKind<DistanceMatrix> = {
  name: 'tree-distances',
  basis: sourceBasis,
  transient: true,
};

const MEASURING = 'Measuring distances';

/** Opens a project that is only some trees, or only a distance matrix. */
export function openWithoutWords(
  session: Session,
  name: string,
  { trees = [], matrix }: { trees?: Wordlist['trees']; matrix?: DistanceMatrix },
): void {
  const roles = { id: 'ID', language: 'DOCULECT', concept: 'CONCEPT' };
  const forms = tableFromRows(Object.values(roles), []);
  session.open(newProject(createWordlist({ name, forms, roles, trees })));
  if (matrix) session.keep(GIVEN_MATRIX, matrix);
}

export const givenTree = memoize(({ newick }: Wordlist['trees'][number]): FlatTree =>
  flatten(parseNewick(newick)[0]),
);

const givenLeaves = memoize((trees: Wordlist['trees']) =>
  trees.length > 0 ? leafNames(givenTree(trees[0])) : [],
);

/** Those of the words, else of the matrix, else of the first tree. */
export function languageNames(session: Session): readonly string[] {
  const { wordlist } = session;
  if (wordlist.forms.size > 0) return languagesOf(wordlist).labels;
  return session.result(GIVEN_MATRIX)?.value.names ?? givenLeaves(wordlist.trees);
}

/** Undefined in a project that is only trees. */
export function sourceOf(session: Session): TreeSource | undefined {
  const { wordlist } = session;
  if (wordlist.forms.size > 0) return wordlist;
  const matrix = session.result(GIVEN_MATRIX)?.value;
  return matrix && { ...matrix, languages: wordlist.languages };
}

export function requireSource(session: Session): TreeSource {
  const source = sourceOf(session);
  if (!source) throw new UsageError('This project has neither words nor distances to build from.');
  return source;
}

export function sourceBasis(wordlist: Wordlist, given: Readonly<Record<string, unknown>>): string {
  const { measure = 'auto', cognates, excludeLoans, family, area } = given as SourceOptions;
  const usesCognates = excludeLoans || !['derc', 'ldn', 'ldnd'].includes(measure);
  return [
    (measure !== 'cognates' || wordlist.kind === 'features') && wordsBasis(wordlist),
    usesCognates && cognatesBasis(wordlist, cognates),
    excludeLoans && fingerprint(cellsOf(wordlist.forms, 'LOAN')),
    (family?.length || area?.length) && fingerprint(membersOf(wordlist, { family, area })),
  ].join();
}

function membersOf({ languages }: Wordlist, groups: Groups): string[] {
  try {
    return selectLanguages(cellsOf(languages, 'NAME'), languages, groups);
  } catch {
    // An edit has left the group with no member.
    return [];
  }
}

/** The distances for these options, with their warnings. They are measured only if need be. */
export async function measured(
  session: Session,
  source: TreeSource,
  asked: SourceOptions,
): Promise<{ data: TreeSource; options: SourceOptions; warnings: readonly string[] }> {
  const resolved = resolveGroups(source, asked);
  if (!('forms' in source)) return { data: source, options: resolved, warnings: [] };
  const { languages, pmi, ...rest } = asked;
  const options = { ...parseOptions(sourceOptions, rest), languages, pmi };
  const last = session.result(MEASURED);
  if (!last || last.stale || JSON.stringify(last.options) !== JSON.stringify(options)) {
    const input = { wordlist: source, options: resolved };
    await session.analyse(
      MEASURED,
      { label: MEASURING, task: distancesTask, input },
      { options, command: '' },
    );
  }
  const { value, warnings } = session.result(MEASURED) as NonNullable<typeof last>;
  return { data: value, options: {}, warnings };
}

export function commandWith(
  session: Session,
  name: string,
  schema: OptionSchema,
  options: SourceOptions,
): string {
  const listing = options.languages ? ' --languages=languages.txt' : '';
  const matrix = options.pmi ? ' --pmi=pmi.tsv' : '';
  return commandFor(session, name, schema, { ...options }) + listing + matrix;
}
