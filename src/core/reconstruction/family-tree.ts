// The tree along which words are traced: one leaf for each language, and a name for each node.
import { DataError } from '../errors.ts';
import { parseNewick } from '../formats/newick.ts';
import { classificationsIn, classificationTree } from '../glottolog/classification.ts';
import type { RunContext } from '../run/context.ts';
import { flatten, fromLinks, isLeaf, leafNames, shapeOf, type FlatTree } from '../trees/flat.ts';
import { keepLeaves } from '../trees/reshape.ts';
import { counted, listed } from '../wording.ts';
import { foldName } from '../wordlist/names.ts';
import { factsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';

/** The data's own tree, else its classification if that has subgroups, else one from the words. */
export async function defaultTree(wordlist: Wordlist, context: RunContext): Promise<FlatTree> {
  if (wordlist.trees.length > 0) return flatten(parseNewick(wordlist.trees[0].newick)[0]);
  const names = languagesOf(wordlist).labels;
  if (classificationsIn(names, wordlist.languages).length > 0) {
    const tree = classificationTree(names, wordlist.languages);
    if (tree.parents.some((parent) => parent > 0)) return tree;
  }
  const { inferTree } = await import('../trees/build.ts');
  context.warn('No tree was given, so one was built from the words and rooted at its midpoint.');
  return (await inferTree(wordlist, {}, context)).tree;
}

/** Drops the leaves that have no words. Languages that the tree lacks hang from its root. */
export function fitTree(
  given: FlatTree,
  wordlist: Wordlist,
  warn: RunContext['warn'],
): { tree: FlatTree; unplaced: string[] } {
  const languages = languagesOf(wordlist).labels;
  const parents = [...given.parents];
  const names = given.names.map((name, node) => (isLeaf(given, node) ? '' : name));
  const nodesOf = nodeFinder(given, wordlist);
  const unplaced: string[] = [];
  const placed = new Set<string>();
  for (const language of languages) {
    const nodes = nodesOf(language);
    if (nodes.length > 1) throw new DataError(`The tree has ${language} more than once.`);
    if (nodes.length === 0) unplaced.push(language);
    else {
      // As a child, since the node may be an ancestor or stand for several varieties.
      if (names[nodes[0]] === language) names[nodes[0]] = `Proto-${language}`;
      parents.push(nodes[0]);
      names.push(language);
      placed.add(language);
    }
  }
  if (placed.size === 0) {
    throw new DataError(
      `None of the languages (${listed(languages, 3)}) is in the tree, which has ${listed(leafNames(given), 3)}.`,
    );
  }
  const kept = keepLeaves(fromLinks({ parents, names }, 0), (name) => placed.has(name));
  if (unplaced.length > 0) {
    warn(
      `Not in the tree, and so attached to its root (${counted(unplaced.length, 'language')}): ${listed(unplaced, Infinity)}.`,
    );
  }
  const links =
    placed.size > 1
      ? { parents: [...kept.parents], names: [...kept.names] }
      : { parents: [-1, 0], names: ['', ...placed] };
  for (const language of unplaced) {
    links.parents.push(0);
    links.names.push(language);
  }
  return { tree: withAncestorNames(fromLinks(links, 0)), unplaced };
}

/** By the exact name, else whatever its spacing and letter case, else by the language's codes. */
function nodeFinder(tree: FlatTree, { languages }: Wordlist): (language: string) => number[] {
  const nodes = [...tree.names.keys()].filter((node) => tree.names[node] !== '');
  const exact = Map.groupBy(nodes, (node) => tree.names[node]);
  const folded = Map.groupBy(nodes, (node) => foldName(tree.names[node]));
  const codes = ['ID', 'GLOTTOCODE', 'ISO'].map((column) => factsOf(languages, column));
  return (language) => {
    const found =
      exact.get(language) ??
      folded.get(foldName(language)) ??
      codes.map((code) => exact.get(code(language))).find(Boolean) ??
      [];
    const leaves = found.filter((node) => isLeaf(tree, node));
    return leaves.length > 0 ? leaves : found.slice(-1);
  };
}

function withAncestorNames(tree: FlatTree): FlatTree {
  const { leaves, firstLeaves, leafCounts } = shapeOf(tree);
  const taken = new Set(leafNames(tree));
  const names = tree.names.map((name, node) => {
    if (isLeaf(tree, node)) return name;
    const [first, last] = [0, leafCounts[node] - 1].map(
      (at) => tree.names[leaves[firstLeaves[node] + at]],
    );
    const coined = node === 0 ? 'Protolanguage' : `Proto-${first}–${last}`;
    const chosen = name === '' || taken.has(name) ? coined : name;
    taken.add(chosen);
    return chosen;
  });
  return { ...tree, names };
}
