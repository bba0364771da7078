// A reconstruction in a CLDF dataset: protoforms as columns of the cognate sets, and a table of laws.
import type { OtherTable } from '../formats/cldf/write-table.ts';
import { writeNewick } from '../formats/newick.ts';
import { unflatten } from '../trees/flat.ts';
import { withFactsOfSets } from '../wordlist/set-facts.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { Reconstruction } from './reconstruction.ts';
import { changeTable, protoformTable } from './tables.ts';

/** Apart from `PROTOFORM`, so that a method's forms never pass for the linguist's when read again. */
const COLUMNS = {
  TOKENS: 'RECONSTRUCTION',
  CONFIDENCE: 'RECONSTRUCTION_CONFIDENCE',
  ANCESTOR: 'RECONSTRUCTION_ANCESTOR',
  ANCESTOR_TOKENS: 'RECONSTRUCTION_AT_ANCESTOR',
};

const TREE_NAME = 'The tree of the reconstruction';

export function withReconstruction(wordlist: Wordlist, result: Reconstruction): Wordlist {
  const [header, ...rows] = protoformTable(result);
  const facts = rows.map((row) => {
    const own = Object.entries(COLUMNS).map(([from, to]) => [
      to,
      String(row[header.indexOf(from)]),
    ]);
    return [String(row[0]), Object.fromEntries(own)] as const;
  });
  const trees = [
    ...wordlist.trees.filter(({ name }) => name !== TREE_NAME),
    { name: TREE_NAME, newick: writeNewick(unflatten(result.tree)) },
  ];
  return { ...withFactsOfSets(wordlist, result.column, new Map(facts)), trees };
}

export function soundChangeTable(result: Reconstruction): OtherTable {
  const [header, ...rows] = changeTable(result);
  const columns = header.map((heading, at) => ({
    name: String(heading).replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase()),
    cells: rows.map((row) => String(row[at])),
    datatype: typeof rows[0]?.[at] === 'number' ? 'decimal' : 'string',
  }));
  const ids = rows.map((_, row) => String(row + 1));
  return {
    url: 'sound-changes.csv',
    columns: [{ name: 'ID', term: 'id', cells: ids }, ...columns],
  };
}
