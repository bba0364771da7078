import { UsageError } from '../../errors.ts';
import { writeNewick } from '../../formats/newick.ts';
import { classificationTree } from '../../glottolog/classification.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import type { ChainSummary } from '../../statistics/mcmc.ts';
import { unflatten, type FlatTree } from '../../trees/flat.ts';
import { grouped, listed } from '../../wording.ts';
import type { Table } from '../../wordlist/table.ts';
import { agreementOf, bestClades, cladeCount, type Agreement, type Clade } from './clades.ts';
import {
  classificationAgreement,
  groupIn,
  tipsNamed,
  type ClassificationAgreement,
  type GroupSummary,
} from './groups.ts';
import type { Log } from './logs.ts';
import { withNotes } from './notes.ts';
import { summaryOptions, type SummaryOptions, type SummarySettings } from './options.ts';
import { rateFacts, type FactTable, type RateFacts } from './rate-facts.ts';
import type { Rate } from './rates.ts';
import { Results } from './results.ts';
import { priorsAmong, studyOf, withLog } from './runs.ts';
import type { TreeSample } from './sample.ts';
import type { Verdict } from './verdict.ts';

/** What else is known, beside the logs. */
export interface Knowledge {
  /** By the name of a log, whether it is a run of the prior. Others are told by their contents. */
  readonly isPrior?: Record<string, boolean>;
  /** Rankings and categories of the meanings. */
  readonly tables?: readonly FactTable[];
  /** A language table that classifies the tips. */
  readonly languages?: Table;
}

export interface TraceSummary {
  readonly samples: number;
  readonly columns: Record<string, ChainSummary>;
  readonly priorColumns?: Record<string, ChainSummary>;
  readonly rates: readonly Rate[];
  readonly rateFacts: readonly RateFacts[];
}

export interface TreeSummary {
  readonly trees: number;
  readonly rooted: boolean;
  /** Plain Newick, with the supports as the labels of inner nodes. */
  readonly tree: string;
  readonly cladeCount: number;
  readonly clades: readonly Clade[];
  readonly agreement: Agreement;
  readonly groups: readonly (GroupSummary & { tips: string[]; prior?: GroupSummary })[];
  readonly classification?: ClassificationAgreement;
}

export interface RunSummary extends Partial<TraceSummary>, Partial<TreeSummary> {
  readonly burnin: number;
  readonly verdict: Verdict;
  /** The likeliest states at named clades, by column. */
  readonly states?: Record<string, Record<string, number>>;
  /** NEXUS of the summary tree with all its notes, as TreeAnnotator writes it. */
  readonly annotatedTree?: () => string;
}

/** Everything that is said of one or more runs. The logs may still be growing. */
export function summarizeRuns(
  logs: readonly Log[],
  options: SummaryOptions = {},
  { isPrior, tables = [], languages }: Knowledge = {},
  context: RunContext = runContext(),
): RunSummary {
  const settings = parseOptions(summaryOptions, options);
  const distinct = logs.reduce<Log[]>((earlier, log) => {
    const { logs: all, twin } = withLog(earlier, log);
    if (twin) context.warn(`${log.name} is the same run as ${twin.name}, and counts only once.`);
    return all;
  }, []);
  const guessed = priorsAmong(distinct, isPrior).filter(({ name }) => !isPrior?.[name]);
  if (guessed.length > 0)
    context.warn(`Taken to be of the prior alone: ${listed(guessed.map(({ name }) => name))}.`);
  const results = new Results(studyOf(distinct, isPrior), settings.burnin);
  const { trees, study } = results;
  if (!trees && settings.group) throw new UsageError('A group needs a file of trees.');
  if (tables.length > 0 && results.rates().length === 0)
    throw new UsageError('These files have no rates of meanings or features to compare.');
  const tree = results.tree(settings);
  if (trees && cladeCount(trees) > settings.clades && options.clades === undefined)
    context.warn(
      `Of ${grouped(cladeCount(trees))} clades, the best ${grouped(settings.clades)} are listed.`,
    );
  const states = results.cladeStates().map(([name, shares]) => [name, Object.fromEntries(shares)]);
  return {
    burnin: settings.burnin,
    verdict: results.verdict(),
    ...(study.posterior.traces.length > 0 && traceSummary(results, tables)),
    ...(states.length > 0 && { states: Object.fromEntries(states) }),
    ...(trees &&
      tree && {
        ...treeSummary(trees, tree, results.priorTrees, settings),
        classification:
          languages &&
          classificationAgreement(trees, tree, classificationTree(trees.tips, languages)),
        annotatedTree: () => annotatedNexus(tree, results.noted),
      }),
  };
}

export function plainNewick(tree: FlatTree): string {
  return writeNewick(unflatten({ ...tree, annotations: undefined }));
}

export function annotatedNexus(tree: FlatTree, samples: readonly TreeSample[]): string {
  const rooting = samples[0].runs[0].outgroup === undefined ? '[&R]' : '[&U]';
  const newick = writeNewick(unflatten(withNotes(tree, samples)));
  return `#NEXUS\n\nBegin trees;\ntree summary = ${rooting} ${newick}\nEnd;\n`;
}

function traceSummary(results: Results, tables: readonly FactTable[]): TraceSummary {
  const prior = results.columns('prior');
  const rates = results.rates();
  return {
    samples: results.samples,
    columns: Object.fromEntries(results.columns()),
    ...(prior.size > 0 && { priorColumns: Object.fromEntries(prior) }),
    rates,
    rateFacts: tables.map((table) => rateFacts(rates, table)),
  };
}

function treeSummary(
  sample: TreeSample,
  tree: FlatTree,
  prior: TreeSample | undefined,
  { clades, group = [] }: SummarySettings,
): TreeSummary {
  const figures = (trees: TreeSample, tips: string[]): GroupSummary => {
    const { support, age } = groupIn(trees, tips);
    return { support, age };
  };
  return {
    trees: sample.count,
    rooted: sample.runs[0].outgroup === undefined,
    tree: plainNewick(tree),
    agreement: agreementOf(sample),
    groups: group.map((names) => {
      const tips = tipsNamed(
        sample,
        names.split(',').filter((name) => name.trim()),
      );
      return { tips, ...figures(sample, tips), prior: prior && figures(prior, tips) };
    }),
    cladeCount: cladeCount(sample),
    clades: bestClades(sample, clades),
  };
}
