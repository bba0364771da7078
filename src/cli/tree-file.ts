import { DataError } from '../core/errors.ts';
import { parseNewick } from '../core/formats/newick.ts';
import type { Reading } from '../core/formats/read.ts';
import { flatten, type FlatTree } from '../core/trees/flat.ts';
import { counted } from '../core/wording.ts';
import { warn } from './running.ts';

/** The first tree of a tree file or of a dataset. */
export function treeIn(reading: Reading, file: string): FlatTree {
  const given = reading.kind === 'wordlist' ? reading.wordlist.trees : [];
  const trees =
    reading.kind === 'trees' ? reading.trees : given.flatMap(({ newick }) => parseNewick(newick));
  if (trees.length === 0) throw new DataError('There is no tree in this file.', { file });
  if (trees.length > 1) warn(`${file} has ${counted(trees.length, 'tree')}. The first is used.`);
  return flatten(trees[0]);
}
