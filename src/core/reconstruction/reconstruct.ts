import { commonest } from '../alignment/kept-rows.ts';
import { DataError } from '../errors.ts';
import { during, runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { flatten } from '../trees/flat.ts';
import { cognateColumn } from '../wordlist/judgements.ts';
import { cellsIn, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { fastStage } from './evidence.ts';
import { defaultTree, fitTree } from './family-tree.ts';
import { prepareFamily } from './family.ts';
import { candidatesOf, traceHistory } from './history.ts';
import { fixedForms } from './known.ts';
import { METHODS } from './methods.ts';
import { reconstructOptions, type ReconstructOptions } from './options.ts';
import type { Reconstruction } from './reconstruction.ts';

/** Every cognate set's protoform, and its word at each node of the tree. Loans are left out. */
export async function reconstruct(
  wordlist: Wordlist,
  { tree: given, known = new Map(), ...options }: ReconstructOptions = {},
  context: RunContext = runContext(),
): Promise<Reconstruction> {
  const settings = parseOptions(reconstructOptions, options);
  const column = columnToTrace(wordlist, settings.cognates);
  const source = given ?? (await defaultTree(wordlist, during(context, 0, 0.02)));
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
  const family = prepareFamily(wordlist, givens, during(context, 0.02, 0.12));
  const [learned, chosen] = settings.method === 'transducer' ? [0.25, 0.95] : [0.6, 0.85];
  const fast = fastStage(family, settings, during(context, 0.12, learned));
  const choices = METHODS[settings.method](
    family,
    fast,
    settings,
    during(context, learned, chosen),
  );
  const { progress } = during(context, chosen, 1);
  const [ids, concepts] = [cellsIn(wordlist, 'id'), cellsIn(wordlist, 'concept')];
  const sets = family.sets.map((set, index) => {
    if (index % 64 === 0) progress(index / family.sets.length, 'Tracing the words');
    const atAncestor = candidatesOf(set, fast.atAncestor[index]);
    return {
      ...traceHistory(family, fast.pruner, set, choices[index], atAncestor),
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
