import { commonest } from '../alignment/kept-rows.ts';
import { DataError } from '../errors.ts';
import { during, runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { flatten } from '../trees/flat.ts';
import { cognateColumn } from '../wordlist/judgements.ts';
import { cellsIn, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { centroidOf } from './centroid.ts';
import { defaultTree, fitTree } from './family-tree.ts';
import { prepareFamily } from './family.ts';
import { fitColumns } from './fast/fit.ts';
import { gridOn } from './grid.ts';
import { candidatesOf, likeliest, traceHistory } from './history.ts';
import { fixedForms } from './known.ts';
import { reconstructOptions, type ReconstructOptions } from './options.ts';
import type { Reconstruction } from './reconstruction.ts';
import { SETTINGS } from './settings.ts';

/** Every cognate set's protoform, and its word at each node of the tree. Loans are left out. */
export async function reconstruct(
  wordlist: Wordlist,
  { tree: given, known = new Map(), ...options }: ReconstructOptions = {},
  context: RunContext = runContext(),
): Promise<Reconstruction> {
  const settings = parseOptions(reconstructOptions, options);
  const column = columnToTrace(wordlist, settings.cognates);
  const source = given ?? (await defaultTree(wordlist, during(context, 0, 0.05)));
  const { tree, unplaced } = fitTree(
    'children' in source ? flatten(source) : source,
    wordlist,
    context.warn,
  );
  const givens = {
    column,
    tree,
    known: new Map([...fixedForms(wordlist, column), ...known]),
    inventory: settings.inventory?.match(/[^\s,;*]+/g) ?? [],
  };
  const family = prepareFamily(wordlist, givens, during(context, 0.05, 0.2));
  const grids = family.sets.map((set) => gridOn(tree, set, family.alphabet));
  const pruner = fitColumns(family, grids, settings, SETTINGS.rounds, during(context, 0.2, 0.8));
  const [ids, concepts] = [cellsIn(wordlist, 'id'), cellsIn(wordlist, 'concept')];
  const sets = family.sets.map((set, index) => {
    const grid = grids[index];
    pruner.solve(grid);
    const [atRoot, atAncestor] = [0, grid.ancestor].map((row) =>
      candidatesOf(grid, pruner.chancesAt(grid, row)),
    );
    const choice = settings.method === 'centroid' ? centroidOf(set, family) : likeliest(atRoot);
    return {
      ...traceHistory(family, pruner, set, choice, atAncestor),
      concept: commonest(set.reflexes.map(({ row }) => concepts[row])) as string,
      forms: set.stems.map(({ row }) => ids[row]),
    };
  });
  return { column, tree, unplaced, tokens: family.alphabet.tokens, sets };
}

function columnToTrace(wordlist: Wordlist, asked?: string): string {
  if (wordlist.kind === 'features') throw new DataError('A feature table has no words to trace.');
  if (languagesOf(wordlist).labels.length < 2) {
    throw new DataError('Reconstruction needs the words of at least two languages.');
  }
  const column = cognateColumn(wordlist, asked);
  if (column !== undefined) return column;
  throw new DataError(
    'There is no column of cognate sets. Detect cognates first (etymon cognates).',
  );
}
