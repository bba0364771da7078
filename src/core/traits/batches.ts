// Marginal likelihoods alone, for many priors or many pairs of features.
import { DataError, UsageError } from '../errors.ts';
import { runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import type { Estimate } from '../statistics/bridge.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { traitData } from './data.ts';
import { describeTraits } from './description.ts';
import { bayesFactors, type BayesFactors } from './evidence.ts';
import { codeFeature } from './features.ts';
import { traitOptions, type TraitOptions, type TraitSettings } from './options.ts';
import type { TreeSample } from './samples.ts';
import evidenceTask from './trait-evidence.task.ts';

export interface Evidence extends BayesFactors {
  /** In the order of `MODELS`. */
  readonly logMarginalLikelihoods: readonly Estimate[];
}

export interface PriorScale extends Evidence {
  /** What the prior median was multiplied by. Multiplying the branch lengths does the same. */
  readonly scale: number;
}

export type PairResult = { readonly features: readonly [string, string] } & (
  | (Evidence & { readonly languages: number; readonly lineages: number })
  | { readonly problem: string }
);

export interface FeaturePairs {
  readonly features: readonly string[];
  readonly pairs: readonly PairResult[];
  readonly settings: TraitSettings;
  readonly warnings: readonly string[];
}

const SCALES = [0.1, 0.3, 1, 3, 10];
const MOST_FEATURES = 200;

/** The Bayes factors again, with the prior median from a tenth to ten times its value. */
export function varyPriorScale(
  table: Wordlist,
  samples: readonly TreeSample[],
  features: readonly [string, string],
  options: TraitOptions = {},
  context: RunContext = runContext(),
): Promise<PriorScale[]> {
  const settings = parseOptions(traitOptions, options);
  const { lineages, prior } = traitData(table, samples, features, settings);
  return inTurn(SCALES, context, 'Fitting under other priors', async (scale) => {
    const scaled = { ...prior, median: prior.median * scale };
    return {
      scale,
      ...weighed(await context.pool.run(evidenceTask, { ...settings, lineages, prior: scaled })),
    };
  });
}

/** The Bayes factors of each pair of the features. They are those that `studyTraits` gives. */
export async function compareFeaturePairs(
  table: Wordlist,
  samples: readonly TreeSample[],
  features: readonly string[],
  options: TraitOptions = {},
  context: RunContext = runContext(),
): Promise<FeaturePairs> {
  const settings = parseOptions(traitOptions, options);
  if (features.length > MOST_FEATURES)
    throw new UsageError(`A batch takes at most ${MOST_FEATURES} features.`);
  const keys = [...new Set(features.map((name) => codeFeature(table, name, settings.group).key))];
  if (keys.length < 2) throw new UsageError('Choose two features or more.');
  const all = keys.flatMap((first, at) =>
    keys.slice(at + 1).map((second) => [first, second] as const),
  );
  const warnings = new Set<string>();
  const pairs = await inTurn(
    all,
    context,
    'Fitting each pair',
    async (pair): Promise<PairResult> => {
      try {
        const data = traitData(table, samples, pair, settings);
        for (const warning of data.warnings) warnings.add(warning);
        const { languages, lineages } = describeTraits(data.lineages);
        const evidence = await context.pool.run(evidenceTask, { ...settings, ...data });
        return { features: pair, languages, lineages, ...weighed(evidence) };
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        return { features: pair, problem: error.message };
      }
    },
  );
  if ('problem' in pairs[0] && pairs.every((pair) => 'problem' in pair))
    throw new DataError(pairs[0].problem);
  // Each pair leaves out other languages, so one example of each kind of warning must do.
  const kinds = [...Map.groupBy(warnings, (warning) => warning.slice(0, 12)).values()];
  const examples = kinds.map(([first, ...rest]) =>
    rest.length > 0 ? `${first} Other pairs have their own such list.` : first,
  );
  examples.forEach((warning) => context.warn(warning));
  return { features: keys, pairs, settings, warnings: examples };
}

function weighed(logMarginalLikelihoods: readonly Estimate[]): Evidence {
  return { logMarginalLikelihoods, ...bayesFactors(logMarginalLikelihoods) };
}

/** As many at a time as there are threads, so that only those hold their trees. */
async function inTurn<Item, Result>(
  items: readonly Item[],
  { pool, progress }: RunContext,
  stage: string,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  let done = 0;
  const serve = async (): Promise<void> => {
    for (const [at, item] of waiting) {
      progress(done / items.length, stage);
      results[at] = await work(item);
      done++;
    }
  };
  await Promise.all(Array.from({ length: pool.size }, serve));
  return results;
}
