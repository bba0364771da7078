import { parseNewick, writeNewick } from '../formats/newick.ts';
import { downwards } from '../trees/tree.ts';
import { joinFacts, withReplaced } from './facts.ts';
import type { Wordlist } from './wordlist.ts';

/** What has a name in the forms and a row of facts. */
export type Named = 'language' | 'concept';

export const FACT_TABLES = { language: 'languages', concept: 'concepts' } as const;

/** The same for names that differ only in letter case, spacing or Unicode composition. */
export function foldName(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_\p{Cf}]+/gu, '');
}

/** Renames in the forms, the facts and the trees. Taking a name that is in use joins the two. */
export function withNames(
  wordlist: Wordlist,
  named: Named,
  names: ReadonlyMap<string, string>,
): Wordlist {
  if (names.size === 0) return wordlist;
  const facts = FACT_TABLES[named];
  const renameLeaves = named === 'language' && wordlist.trees.length > 0;
  return {
    ...wordlist,
    forms: withReplaced(wordlist.forms, wordlist.roles[named], names),
    [facts]: joinFacts(withReplaced(wordlist[facts], 'NAME', names)),
    trees: renameLeaves
      ? wordlist.trees.map(({ name, newick }) => ({ name, newick: withLeafNames(newick, names) }))
      : wordlist.trees,
  };
}

function withLeafNames(newick: string, names: ReadonlyMap<string, string>): string {
  const [tree] = parseNewick(newick);
  for (const node of downwards(tree)) {
    if (node.children.length === 0) node.name = names.get(node.name ?? '') ?? node.name;
  }
  return writeNewick(tree);
}
