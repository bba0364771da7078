import { DataError, withPlace } from '../errors.ts';
import type { InputFile } from '../formats/files.ts';
import { writeNewick } from '../formats/newick.ts';
import { readInput } from '../formats/read.ts';
import { unflatten } from '../trees/flat.ts';
import { listed } from '../wording.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { treeAt, treeCount, treeSamples, type TreeSample } from './samples.ts';

const TREE_FILE = /\.(?:nwk|newick|nex(?:us)?|nxs|t|tre(?:es?)?|treefile)$/i;

/** Newick or NEXUS files, each with the trees of one lineage or of several. Other files among them are passed over. */
export async function readTreeSamples(
  files: readonly InputFile[],
  warn: (message: string) => void = () => {},
): Promise<TreeSample[]> {
  const samples: TreeSample[] = [];
  const others: string[] = [];
  for (const file of files) {
    const reading = await readInput([file]).catch((error: unknown) => {
      if (files.length === 1 || TREE_FILE.test(file.name) || !(error instanceof DataError))
        throw error;
    });
    if (reading?.kind === 'trees') {
      for (const { message, place } of reading.problems) warn(withPlace(message, place));
      samples.push(...treeSamples(reading.trees, file.name, warn));
    } else others.push(file.name);
  }
  if (samples.length === 0)
    throw new DataError(`There is no tree in ${listed(others) || 'this folder'}.`);
  if (others.length > 0) warn(`No trees were read from ${listed(others)}.`);
  return samples;
}

/** The trees that came with a dataset. */
export function givenTreeFile({ trees }: Wordlist): InputFile {
  const bytes = new TextEncoder().encode(trees.map(({ newick }) => newick).join('\n'));
  return { name: `${trees[0].name || 'Tree'}.nwk`, bytes };
}

/** All lineages as one Newick text, a tree to a line, which `readTreeSamples` parts again. */
export function writeTreeSamples(samples: readonly TreeSample[]): string {
  return samples
    .flatMap((sample) =>
      Array.from(
        { length: treeCount(sample) },
        (_, at) => `${writeNewick(unflatten(treeAt(sample, at).tree))}\n`,
      ),
    )
    .join('');
}
