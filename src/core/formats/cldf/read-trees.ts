import { DataError } from '../../errors.ts';
import { downwards, type Tree } from '../../trees/tree.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { parseNewick, writeNewick } from '../newick.ts';
import { readNexusTrees } from '../nexus/read.ts';
import { decodeText } from '../text.ts';
import { requiredCells, termColumn, type CsvTable } from './csvw.ts';
import type { Dataset } from './dataset.ts';
import { NEWICK_TYPE, type Term } from './terms.ts';

/** The dataset's trees with names for IDs. A tree that cannot be read is reported and left out. */
export function readTrees(dataset: Dataset, nameOf: (id: string) => string): Wordlist['trees'] {
  const trees = dataset.table('TreeTable');
  const media = trees && dataset.table('MediaTable');
  if (!trees || !media) return [];
  const files = new Map<string, Map<string, Tree>>();
  return requiredCells(trees, 'id').flatMap((id, row) => {
    const [label, file] = [cellOf(trees, 'name', row), cellOf(trees, 'mediaReference', row)];
    try {
      if (!files.has(file)) files.set(file, readTreeFile(dataset, media, file));
      const tree = files.get(file)?.get(label);
      if (!tree) throw new DataError(`Its file has no tree "${label}".`);
      files.get(file)?.delete(label);
      const isOwn = termColumn(trees, 'description')?.alias !== undefined;
      const name = isOwn ? cellOf(trees, 'description', row) : /^\d+$/.test(label) ? id : label;
      return { name, newick: writeNewick(renamed(tree, nameOf)) };
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      const message = `The tree ${id} was left out. ${error.message}`;
      dataset.problems.push({
        kind: 'unread-tree',
        message,
        forms: [],
        place: { file: trees.file },
      });
      return [];
    }
  });
}

function cellOf(table: CsvTable, term: Term, row: number): string {
  return termColumn(table, term)?.cells[row] ?? '';
}

/** By label in NEXUS, and by number in Newick. */
function readTreeFile(dataset: Dataset, media: CsvTable, id: string): Map<string, Tree> {
  const row = requiredCells(media, 'id').indexOf(id);
  const url = cellOf(media, 'downloadUrl', row);
  const [, encoding, data] = /^data:[^,]*?(;base64)?,(.*)$/s.exec(url) ?? [];
  const bytes =
    data === undefined
      ? dataset.file(url.replace(/^file:\/*/, ''), cellOf(media, 'pathInZip', row))
      : decodeData(data, Boolean(encoding));
  if (!bytes) throw new DataError(`Its file ${url || id} is not part of the dataset.`);
  const file = data === undefined ? url : id;
  const text = decodeText(bytes, 'utf-8', { file });
  if (cellOf(media, 'mediaType', row).startsWith(NEWICK_TYPE)) {
    return new Map(parseNewick(text, file).map((tree, at) => [String(at + 1), tree]));
  }
  return new Map(readNexusTrees(text, file).map(({ name, tree }) => [name, tree]));
}

function decodeData(data: string, isBase64: boolean): Uint8Array {
  try {
    const text = decodeURIComponent(data);
    if (!isBase64) return new TextEncoder().encode(text);
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    throw new DataError('Its data: address is malformed.');
  }
}

function renamed(tree: Tree, nameOf: (id: string) => string): Tree {
  for (const node of downwards(tree)) {
    if (node.name !== undefined) node.name = nameOf(node.name);
    else if (node.annotations?.clade !== undefined) {
      const { clade, ...others } = node.annotations;
      node.name = clade.replace(/%([0-7][0-9A-F])/g, (escape) => decodeURIComponent(escape));
      node.annotations = others;
    }
  }
  return tree;
}
