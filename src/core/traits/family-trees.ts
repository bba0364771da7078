// A bootstrap sample of rooted trees for each family of a feature table, from word lists.
import { resampleDistances } from '../distances/bootstrap.ts';
import { resamplableDistances } from '../distances/distances.ts';
import { DataError } from '../errors.ts';
import type { Glottolog } from '../glottolog/catalogue.ts';
import { classificationsIn, pathsIn } from '../glottolog/classification.ts';
import { runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { randomStream } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
import { unflatten } from '../trees/flat.ts';
import { treeFromMatrix } from '../trees/from-matrix.ts';
import { rootAtMidpoint } from '../trees/rooting.ts';
import type { Tree } from '../trees/tree.ts';
import { counted, listed } from '../wording.ts';
import { foldName } from '../wordlist/names.ts';
import { selectRows } from '../wordlist/table.ts';
import { languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { familiesIn, isIsolate, isNoLineage } from './families.ts';
import { familyTreeOptions, type FamilyTreeOptions } from './options.ts';
import { loneSample, treeSamples, type TreeSample } from './samples.ts';
import { matchWordLists } from './word-lists.ts';

/**
 * BIONJ trees from redrawn concepts, rooted at the midpoint. Their tips are the table's languages.
 * The families are the table's, and else those of the word lists.
 */
export async function buildFamilyTrees(
  table: Wordlist,
  words: Wordlist,
  { glottolog, ...options }: FamilyTreeOptions & { readonly glottolog?: Glottolog } = {},
  context: RunContext = runContext(),
): Promise<TreeSample[]> {
  const { replicates, seed } = parseOptions(familyTreeOptions, options);
  if (words.kind !== 'words')
    throw new DataError('This holds features, but trees are built from words.', {
      file: words.name,
    });
  const listOf = matchWordLists(table, words, glottolog);
  const familyOf = familiesIn(table) ?? familiesOfLists(words, listOf);
  const related = [...listOf.keys()].filter((language) => !isNoLineage(familyOf(language)));
  const families = [
    ...Map.groupBy(related, (language) =>
      isIsolate(familyOf(language)) ? `\0${language}` : foldName(familyOf(language)),
    ).values(),
  ];
  if (!families.some(({ length }) => length > 1)) {
    throw new DataError(
      `No family has two languages with a word list in ${words.name}. Lists are found by Glottocode, ISO code, WALS code or name. ASJP's own files have no Glottocodes, so matching by those needs Glottolog.`,
    );
  }
  const unmatched = languagesOf(table).labels.filter((language) => !listOf.has(language));
  if (unmatched.length > 0)
    context.warn(
      `No word list was found for ${counted(unmatched.length, 'language')}: ${listed(unmatched)}.`,
    );

  const { rowsOf, codeOf } = languagesOf(words);
  const work = sum(families.map(({ length }) => length ** 2));
  const samples: TreeSample[] = [];
  const sparse: string[] = [];
  let done = 0;
  for (const [at, members] of families.entries()) {
    const name = isIsolate(familyOf(members[0])) ? members[0] : familyOf(members[0]);
    if (members.length === 1) {
      samples.push(loneSample(name, members[0]));
      continue;
    }
    const languageOf = new Map(
      members.map((language) => [listOf.get(language) as string, language]),
    );
    const forms = selectRows(
      words.forms,
      [...languageOf.keys()].flatMap((list) => [...rowsOf(codeOf(list))]),
    );
    const measured = await resamplableDistances(
      { ...words, forms },
      { measure: 'derc' },
      runContext({ pool: context.pool }),
    );
    const distances = {
      ...measured,
      names: measured.names.map((list) => languageOf.get(list) as string),
    };
    const trees: Tree[] = [];
    for (let replicate = 0; replicate < replicates; replicate++) {
      context.progress((done += members.length ** 2 / replicates) / work, name);
      const { tree, leftOut } = treeFromMatrix(
        resampleDistances(distances, randomStream(seed, at, replicate)),
        'bionj',
      );
      if (replicate === 0) sparse.push(...leftOut);
      trees.push(
        unflatten(
          rootAtMidpoint({ ...tree, lengths: tree.lengths.map((length) => Math.max(0, length)) }),
        ),
      );
    }
    samples.push({ ...treeSamples(trees, name)[0], name });
  }
  if (sparse.length > 0) context.warn(`Too few words to be placed in a tree: ${listed(sparse)}.`);
  return samples;
}

function familiesOfLists(
  words: Wordlist,
  listOf: ReadonlyMap<string, string>,
): (language: string) => string {
  const [classification] = classificationsIn(languagesOf(words).labels, words.languages);
  if (!classification) {
    throw new DataError(
      'Neither the features nor the word lists say which family a language is in. Add a column FAMILY.',
    );
  }
  const pathOf = pathsIn(words.languages, classification);
  return (language) => pathOf(listOf.get(language) ?? '')[0] ?? 'Unclassified';
}
