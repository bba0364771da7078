import { isLeaf, unflatten, type FlatTree } from '../../trees/flat.ts';
import type { OutputFile } from '../files.ts';
import { writeNewick } from '../newick.ts';
import { NEWICK_TYPE } from './terms.ts';
import type { NewTable } from './write-table.ts';

const FILE = 'trees.nwk';

/** The trees one to a line, with the tables that list them. */
export function treeTables(
  trees: readonly { name: string; tree: FlatTree }[],
  idOf: (language: string) => string | undefined,
): { tables: NewTable[]; files: OutputFile[] } {
  if (trees.length === 0) return { tables: [], files: [] };
  const lines = trees.map(({ tree }) => `${writeNewick(unflatten(withIds(tree, idOf)))}\n`);
  const numbers = trees.map((_, at) => String(at + 1));
  const tables: NewTable[] = [
    {
      component: 'TreeTable',
      columns: [
        { term: 'id', cells: numbers.map((number) => `tree_${number}`) },
        { term: 'name', cells: numbers, description: 'The line of the tree in its file' },
        { term: 'description', cells: trees.map(({ name }) => name), alias: 'NAME' },
        { term: 'mediaReference', cells: numbers.map(() => 'trees') },
      ],
    },
    {
      component: 'MediaTable',
      columns: [
        { term: 'id', cells: ['trees'] },
        { term: 'mediaType', cells: [NEWICK_TYPE] },
        { term: 'downloadUrl', cells: [`file:///${FILE}`], datatype: 'anyURI' },
      ],
    },
  ];
  return { tables, files: [{ name: FILE, content: lines.join('') }] };
}

/** Every label must be a language's ID, so supports and the names of clades become annotations. */
function withIds(tree: FlatTree, idOf: (language: string) => string | undefined): FlatTree {
  const names = tree.names.map((name) => (name && idOf(name)) ?? '');
  const annotations = names.map((id, node) => {
    // Readers split the file at semicolons before they parse it.
    const notes = Object.entries(tree.annotations?.[node] ?? {}).map((pair) =>
      pair.map((text) => text.replaceAll(';', ',')),
    );
    if (!Number.isNaN(tree.supports[node])) notes.push(['support', String(tree.supports[node])]);
    if (!id && tree.names[node] && !isLeaf(tree, node))
      notes.push(['clade', escaped(tree.names[node])]);
    return Object.fromEntries(notes) as Record<string, string>;
  });
  return { ...tree, names, annotations, supports: tree.supports.map(() => NaN) };
}

function escaped(name: string): string {
  return name.replace(
    /[^\w.\-\u0080-\uffff]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0').toUpperCase()}`,
  );
}
