// From a config to the analysis that it describes.
import { DataError, type Place } from '../../errors.ts';
import type { InputFile } from '../../formats/files.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { listed } from '../../wording.ts';
import { appendRows, EMPTY_TABLE } from '../../wordlist/table.ts';
import { factsOf } from '../../wordlist/wordlist.ts';
import {
  MISSING,
  type Analysis,
  type Chain,
  type Logs,
  type Partition,
} from '../model/analysis.ts';
import { idMaker, taxonLabels } from '../model/ids.ts';
import { clocksOf } from './clocks.ts';
import { languagesIn, loadDataset, type Dataset } from './data.ts';
import { geographyOf } from './geography.ts';
import { mergedText } from './ini.ts';
import { chooseLanguages, groupFinder, withChosenFeatures } from './languages.ts';
import { partitionOf } from './partitions.ts';
import { priorsOf, type PriorInUse } from './priors.ts';
import type { Scope } from './scope.ts';
import { readConfig, type Config, type ConfigFile } from './settings.ts';
import { readerOf, type Omission, type Sources } from './sources.ts';
import { modelChoice } from './substitutions.ts';
import { NEEDS_GLOTTOLOG, taxonomyOf, type Standing } from './taxonomy.ts';
import { treeModel } from './tree.ts';

export interface ResolveOptions {
  /** Samples from the prior, and adds `_prior` to the names of the output. */
  readonly prior?: boolean;
  /** Looks the languages up in Glottolog even if the analysis has no use for it, as for a report. */
  readonly classify?: boolean;
}

export interface Resolution {
  readonly analysis: Analysis;
  /** The one config, or the merged text of several. */
  readonly text: string;
  /** Every file that was read, under the path that the config gives. */
  readonly files: readonly InputFile[];
  readonly embedsFiles: boolean;
  readonly omissions: readonly Omission[];
  readonly priors: readonly PriorInUse[];
  /** For each language. */
  readonly standings: readonly Standing[];
}

const SAMPLES = 10_000;
const LONGEST_CHAIN = 2 ** 31 - 1;

/** Reads the configs and what they name. Whatever could make BEAST fail or mislead is refused here. */
export async function resolveConfig(
  configs: readonly ConfigFile[],
  sources: Sources = {},
  options: ResolveOptions = {},
  context: RunContext = runContext(),
): Promise<Resolution> {
  const config = readConfig(configs);
  const chain = chainOf(config, options);
  const reader = readerOf(sources, context);
  const datasets: Dataset[] = [];
  const names = new Set<string>();
  for (const model of config.models) {
    modelChoice({ reader }, model);
    const dataset = await loadDataset(model, reader);
    for (const name of languagesIn(dataset)) names.add(name);
    datasets.push(await withChosenFeatures(dataset, model, reader));
  }
  const isClassified = options.classify || usesClassification(config);
  const glottolog = isClassified
    ? await sources.glottolog?.(config.admin.glottolog_release)
    : undefined;
  if (config.models.length === 0) {
    if (!glottolog)
      throw new DataError(`Without data, the languages are Glottolog's. ${NEEDS_GLOTTOLOG}`);
    const { languages: asked } = config.languages;
    for (const { glottocode, iso, level } of glottolog.languoids) {
      // A list may name anything. Otherwise each language is a tip once, by its Glottocode.
      if (asked !== undefined || level === 'language') names.add(glottocode);
      if (asked !== undefined && iso) names.add(iso);
    }
  }
  const facts = datasets.reduce((table, each) => appendRows(table, each.facts), EMPTY_TABLE);
  const taxonomy = taxonomyOf([...names], facts, glottolog);
  const languages = await chooseLanguages([...names], datasets, config.languages, taxonomy, reader);
  if (config.models.length === 0) reader.omissions.length = 0;
  const standings = languages.map(taxonomy.standingOf);
  const guesses = standings.flatMap(({ guessed }, at) =>
    guessed ? `${languages[at]} (${guessed})` : [],
  );
  if (guesses.length > 0) context.warn(`Found in Glottolog by name alone: ${listed(guesses, 30)}.`);

  const [idOf, glottocodeOf] = [factsOf(facts, 'ID'), factsOf(facts, 'GLOTTOCODE')];
  const labels = taxonLabels(languages, (name) => idOf(name) || glottocodeOf(name));
  for (const name of languages) names.delete(name);
  const scope: Scope = {
    config,
    reader,
    languages,
    taxonomy,
    group: groupFinder(languages, [...names], config.groups, taxonomy, context.warn),
    priors: priorsOf(config.priors),
    groupId: idMaker('group', labels),
  };
  const geography = config.geography && (await geographyOf(scope, config.geography));
  const tree = await treeModel(scope, datasets, geography?.points ?? []);
  const hasScale = !tree.samplesAges || tree.calibrations.length + tree.tipDates.length > 0;
  const clocks = clocksOf(scope, tree.start.ages[tree.start.ages.length - 1], hasScale);
  const partitionId = idMaker('model');
  const partitions: Partition[] = [];
  for (const [at, model] of config.models.entries()) {
    partitions.push(
      await partitionOf(scope, model, datasets[at], partitionId(model.name), hasScale),
    );
  }
  const blocks = partitions.flatMap((partition) => partition.blocks);
  const empty = languages.filter((_, at) =>
    blocks.every(({ columns }) => columns.every((column) => column[at] === MISSING)),
  );
  if (blocks.length > 0 && empty.length > 0 && tree.samplesTopology) {
    context.warn(`Without data, so that their place in the tree is arbitrary: ${listed(empty)}.`);
  }
  const isStill =
    !tree.samplesAges &&
    !config.languages.sample_topology &&
    clocks.every(({ kind }) => kind === 'strict');
  const logs = logsOf(config, chain, isStill && config.languages.starting_tree !== undefined);
  const name = config.admin.basename + (options.prior ? '_prior' : '');
  checkName(name, [...reader.files.keys()], config.admin.placeOf('basename'));
  return {
    analysis: { name, languages, labels, tree, clocks, partitions, geography, chain, logs },
    text: mergedText(configs.map(({ text }) => text)),
    files: Array.from(reader.files, ([name, bytes]) => ({ name, bytes })),
    embedsFiles: config.admin.embed_data,
    omissions: reader.omissions,
    priors: scope.priors.inUse(),
    standings,
  };
}

function checkName(name: string, inputs: readonly string[], place?: Place): void {
  if (/\$\((?!(?:filebase|seed)\))/.test(name)) {
    throw new DataError('BEAST takes "$(" in a basename for a variable. Leave it out.', place);
  }
  const plain = (path: string): string => path.replace(/^(?:\.\/)+/, '').toLowerCase();
  const input = inputs.find((path) =>
    [`${name}.nex`, `${name}.log`].map(plain).includes(plain(path)),
  );
  if (input)
    throw new DataError(`BEAST would write over ${input}. Choose another basename.`, place);
}

function usesClassification({
  languages,
  geography,
  groups,
  calibrations,
  models,
}: Config): boolean {
  const { families, macroareas, monophyly, monophyly_newick, starting_tree } = languages;
  return [
    families ?? macroareas ?? geography,
    monophyly && monophyly_newick === undefined,
    starting_tree?.toLowerCase() === 'glottolog',
    groups.length > 0 || calibrations.some(({ key }) => key !== 'root'),
    models.some(({ reconstruct_at }) => !['root', '*'].includes(reconstruct_at)),
  ].some(Boolean);
}

function chainOf({ mcmc }: Config, { prior }: ResolveOptions): Chain {
  const length = Math.min(mcmc.chainlength, LONGEST_CHAIN);
  const ignoresData = prior || mcmc.sample_from_prior;
  if (!mcmc.path_sampling) return { length, ignoresData };
  if (ignoresData)
    throw new DataError('Path sampling cannot ignore the data.', mcmc.placeOf('path_sampling'));
  if (length < 1000)
    throw new DataError(
      'Path sampling needs a chain of at least 1000.',
      mcmc.placeOf('chainlength'),
    );
  const { steps, alpha, preburnin: preBurnIn, log_burnin: burnIn, do_not_run: onlyPrepares } = mcmc;
  return { length, ignoresData, pathSampling: { steps, alpha, preBurnIn, burnIn, onlyPrepares } };
}

function logsOf({ admin }: Config, { length }: Chain, isTreeStill: boolean): Logs {
  const { log_all: all, log_fine_probs: terms } = admin;
  return {
    every: admin.log_every || Math.floor(length / SAMPLES) || 1,
    screen: admin.screenlog,
    probabilities: all || terms || admin.log_probabilities,
    parameters: all || admin.log_params,
    terms: all || terms,
    trees: (all || admin.log_trees) && !isTreeStill,
    plainTrees: admin.log_pure_tree,
    decimals: admin.log_dp,
  };
}
