import type { DistanceMatrix } from '../../distances/matrix.ts';
import type { RunContext } from '../../run/context.ts';
import { optionFields, parseOptions } from '../../run/options.ts';
import { unflatten } from '../../trees/flat.ts';
import { treeOptions, type TreeOptions } from '../../trees/options.ts';
import { VERSION } from '../../version.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { plainLabels, renamings } from '../names.ts';
import { writeNewick } from '../newick.ts';
import { STRICT_NAME, writePhylip } from '../phylip.ts';
import type { Results, Writer } from './export.ts';

export const newick: Writer<'newick'> = async ({ wordlist, tree }, _, context) =>
  `${writeNewick(unflatten((tree ?? (await builtTree(wordlist, {}, context))).tree))}\n`;

export const phylip: Writer<'phylip'> = async (
  { wordlist, distances },
  { shortNames },
  context,
) => {
  const { languageDistances } = await import('../../distances/distances.ts');
  return phylipOf(
    distances ?? (await languageDistances(wordlist, {}, context)),
    shortNames,
    context,
  );
};

/** The file has no place for comments, so labels that are hard to recognise go into a warning. */
export function phylipOf(
  matrix: DistanceMatrix,
  shortNames: boolean,
  context: RunContext,
): Uint8Array {
  const { names } = matrix;
  const labels = plainLabels(names, 'language', { longest: shortNames ? STRICT_NAME : undefined });
  const changed = renamings(
    names.map((name, at) => (name.replaceAll(' ', '_') === labels[at] ? labels[at] : name)),
    labels,
  );
  if (changed.length > 0)
    context.warn(
      `${changed[0]} ${changed
        .slice(1)
        .map((line) => line.trim())
        .join('; ')}`,
    );
  return writePhylip(matrix, labels);
}

export async function builtTree(
  wordlist: Wordlist,
  options: TreeOptions,
  context: RunContext,
): Promise<NonNullable<Results['tree']>> {
  const { inferTree } = await import('../../trees/build.ts');
  const { tree, measure } = await inferTree(wordlist, options, context);
  return { name: treeName({ ...parseOptions(treeOptions, options), measure }), tree };
}

/** How a tree was built, as in "Etymon 0.1.0: BIONJ, Shared cognates". */
export function treeName(options: Readonly<Record<string, unknown>>): string {
  const labels = optionFields(treeOptions)
    .filter(({ key }) => key === 'method' || key === 'measure')
    .map((field) => field.labels[String(options[field.key] ?? field.default)]);
  const bootstrap = options.bootstrap ? [`${String(options.bootstrap)} bootstrap replicates`] : [];
  return `Etymon ${VERSION}: ${[...labels, ...bootstrap].join(', ')}`;
}
