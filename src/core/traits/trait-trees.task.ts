import type { InputFile } from '../formats/files.ts';
import { readWordlist } from '../formats/read.ts';
import type { Glottolog } from '../glottolog/catalogue.ts';
import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { buildFamilyTrees } from './family-trees.ts';
import type { FamilyTreeOptions } from './options.ts';
import { readTreeSamples } from './read-trees.ts';
import type { TreeSample } from './samples.ts';

/** Files of trees, or with `building` files of words to build them from. */
export interface TreesJob {
  readonly files: readonly InputFile[];
  readonly building?: {
    readonly table: Wordlist;
    readonly options: FamilyTreeOptions & { readonly glottolog?: Glottolog };
  };
}

export default defineTask<TreesJob, TreeSample[]>(
  'trait-trees',
  async ({ files, building }, context) => {
    if (!building) return readTreeSamples(files, context.warn);
    const { wordlist } = await readWordlist(files);
    return buildFamilyTrees(building.table, wordlist, building.options, context);
  },
);
