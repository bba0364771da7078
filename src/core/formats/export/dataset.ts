import { lacksCognates, withCognates } from '../../cognates/on-demand.ts';
import { during, type RunContext } from '../../run/context.ts';
import { unflatten } from '../../trees/flat.ts';
import { grouped } from '../../wording.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import type { OtherTable } from '../cldf/write-table.ts';
import { writeCldf } from '../cldf/write.ts';
import type { OutputFile } from '../files.ts';
import { writeNewick } from '../newick.ts';
import type { Results, Source, Writer } from './export.ts';
import { builtTree } from './results.ts';

/** Beyond this, cognates or a tree that nobody asked for would take longer than all the rest. */
const MOST_LANGUAGES = 1000;

export const cldf: Writer<'cldf'> = async (
  { tree, reconstruction, ...source },
  settings,
  context,
) => {
  const wordlist = settings.detect
    ? await defaultCognates(source, settings.cognates, during(context, 0, 0.4))
    : source.wordlist;
  const added =
    settings.tree &&
    (tree ?? (await defaultTree(wordlist, settings.cognates, during(context, 0.4, 0.5))));
  const newick = added && writeNewick(unflatten(added.tree));
  const isNew = added && newick && !wordlist.trees.some((each) => each.newick === newick);
  const trees = isNew ? [{ name: added.name, newick }, ...wordlist.trees] : wordlist.trees;
  const write = (whole: Wordlist, others?: OtherTable[]): OutputFile[] =>
    writeCldf(whole, settings.cognates, during(context, 0.5, 1), others);
  if (!reconstruction) return write({ ...wordlist, trees });
  const { soundChangeTable, withReconstruction } = await import('../../reconstruction/cldf.ts');
  return write(withReconstruction({ ...wordlist, trees }, reconstruction), [
    soundChangeTable(reconstruction),
  ]);
};

async function defaultCognates(
  { wordlist, seed }: Source,
  cognates: string | undefined,
  context: RunContext,
): Promise<Wordlist> {
  if (!lacksCognates(wordlist, { cognates })) return wordlist;
  const detect = (): Promise<Wordlist> => withCognates(wordlist, { seed, details: true }, context);
  return (await unasked('cognate column', wordlist, detect, context)) ?? wordlist;
}

async function defaultTree(
  wordlist: Wordlist,
  cognates: string | undefined,
  context: RunContext,
): Promise<Results['tree']> {
  if (wordlist.trees.length > 0 || wordlist.kind !== 'words') return undefined;
  return unasked('tree', wordlist, () => builtTree(wordlist, { cognates }, context), context);
}

/** A part that the user did not ask for must not stop the export. */
async function unasked<Part>(
  name: string,
  wordlist: Wordlist,
  make: () => Promise<Part>,
  context: RunContext,
): Promise<Part | undefined> {
  const count = languagesOf(wordlist).labels.length;
  if (count < 2) return undefined;
  if (count > MOST_LANGUAGES) {
    context.warn(
      `The dataset has no ${name}: none is built unasked for more than ${grouped(MOST_LANGUAGES)} languages.`,
    );
    return undefined;
  }
  try {
    return await make();
  } catch (error) {
    if (!(error instanceof Error && error.name === 'DataError')) throw error;
    context.warn(`The dataset has no ${name}. ${error.message}`);
    return undefined;
  }
}
