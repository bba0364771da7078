import { during, type RunContext } from '../../run/context.ts';
import { unflatten } from '../../trees/flat.ts';
import { grouped } from '../../wording.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { writeCldf } from '../cldf/write.ts';
import { writeNewick } from '../newick.ts';
import type { Results, Writer } from './export.ts';
import { builtTree } from './results.ts';

/** Beyond this, a tree that nobody asked for would take longer than all the rest. */
const MOST_LANGUAGES = 1000;

export const cldf: Writer<'cldf'> = async ({ wordlist, tree }, settings, context) => {
  const added =
    settings.tree &&
    (tree ?? (await defaultTree(wordlist, settings.cognates, during(context, 0, 0.5))));
  const newick = added && writeNewick(unflatten(added.tree));
  const isNew = added && newick && !wordlist.trees.some((each) => each.newick === newick);
  const trees = isNew ? [{ name: added.name, newick }, ...wordlist.trees] : wordlist.trees;
  return writeCldf({ ...wordlist, trees }, settings.cognates, during(context, 0.5, 1));
};

async function defaultTree(
  wordlist: Wordlist,
  cognates: string | undefined,
  context: RunContext,
): Promise<Results['tree']> {
  const count = languagesOf(wordlist).labels.length;
  if (wordlist.trees.length > 0 || wordlist.kind !== 'words' || count < 2) return undefined;
  if (count > MOST_LANGUAGES) {
    context.warn(
      `The dataset has no tree: none is built unasked for more than ${grouped(MOST_LANGUAGES)} languages.`,
    );
    return undefined;
  }
  try {
    return await builtTree(wordlist, { cognates }, context);
  } catch (error) {
    if (!(error instanceof Error && error.name === 'DataError')) throw error;
    context.warn(`The dataset has no tree. ${error.message}`);
    return undefined;
  }
}
