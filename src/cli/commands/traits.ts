import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors.ts';
import { writeNewick } from '../../core/formats/newick.ts';
import type { RunContext } from '../../core/run/context.ts';
import { ancestorTree } from '../../core/traits/ancestor-tree.ts';
import { compareFeaturePairs, varyPriorScale } from '../../core/traits/batches.ts';
import { contributionsOf } from '../../core/traits/comparison.ts';
import { conclude } from '../../core/traits/conclusion.ts';
import { traitData } from '../../core/traits/data.ts';
import { familyTreeOptions, traitOptions } from '../../core/traits/options.ts';
import { givenTreeFile, readTreeSamples, writeTreeSamples } from '../../core/traits/read-trees.ts';
import { writePairsReport, writeTraitReport } from '../../core/traits/report.ts';
import type { TreeSample } from '../../core/traits/samples.ts';
import { studyTraits } from '../../core/traits/study.ts';
import type { Wordlist } from '../../core/wordlist/wordlist.ts';
import { readWordlist } from '../../core/formats/read.ts';
import { addFlags } from '../flags.ts';
import { loadGlottolog } from '../glottolog-flag.ts';
import { filesAt } from '../input-files.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

interface Flags {
  readonly features?: string[];
  readonly trees?: string[];
  readonly words?: string;
  readonly glottolog?: string;
  readonly treesOnly?: boolean;
  readonly priorScales?: boolean;
  readonly ancestors?: string;
  readonly json?: boolean;
}

export default function traits(command: Command): void {
  command
    .description(
      'Ask whether two features evolve together, and whether they do so alike in all families',
    )
    .argument('<input>', 'A table of features, or a CLDF StructureDataset')
    .option('--features <name...>', 'Two features by name or ID. With more, all pairs are compared')
    .addOption(
      new Option(
        '--trees <path>',
        'A tree file, or a folder with one for each lineage (may be repeated)',
      )
        .argParser((path: string, earlier: string[] = []) => [...earlier, path])
        .conflicts('words'),
    )
    .option('--words <path>', 'Word lists, such as ASJP, to build the trees from')
    .option('--glottolog <folder>', 'A release of Glottolog, to match word lists by Glottocode')
    .option('--prior-scales', 'Fit again with the prior median from a tenth to ten times its value')
    .option('--json', 'Write JSON, and not a report in Markdown')
    .addOption(
      new Option(
        '--ancestors <lineage>',
        'Write one tree with its ancestral states instead',
      ).conflicts(['json', 'priorScales']),
    )
    .addOption(
      new Option('--trees-only', 'Write the trees as Newick instead').conflicts([
        'json',
        'priorScales',
        'ancestors',
      ]),
    );
  const options = addFlags(command, traitOptions);
  const building = addFlags(command, familyTreeOptions);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);

  async function treesFor(
    table: Wordlist,
    flags: Flags,
    context: RunContext,
  ): Promise<TreeSample[]> {
    if (flags.trees)
      return readTreeSamples((await Promise.all(flags.trees.map(filesAt))).flat(), context.warn);
    if (flags.words === undefined) {
      if (table.trees.length > 0) return readTreeSamples([givenTreeFile(table)], context.warn);
      throw new UsageError(
        'Give the trees with --trees, or word lists to build them from with --words.',
      );
    }
    const { buildFamilyTrees } = await import('../../core/traits/family-trees.ts');
    const { wordlist: words } = await readWordlist(await filesAt(flags.words));
    const glottolog =
      flags.glottolog === undefined ? undefined : await loadGlottolog(flags.glottolog);
    return buildFamilyTrees(table, words, { ...building(), glottolog }, context);
  }

  command.action(async (path: string, flags: Flags) => {
    const settings = options();
    const { features = [] } = flags;
    if (features.length < 2 && !flags.treesOnly)
      throw new UsageError('Name two features, as in --features A B.');
    if (features.length > 2 && (flags.priorScales || flags.ancestors)) {
      throw new UsageError('--prior-scales and --ancestors take one pair of features.');
    }
    // A table with a few columns of words, such as OV and VO, could pass for a wordlist.
    if (command.opts().tableHolds === undefined) command.setOptionValue('tableHolds', 'features');
    const table = await input.wordlist(path);
    const text = await run(async (context) => {
      const samples = await treesFor(table, flags, context);
      if (flags.treesOnly) return writeTreeSamples(samples);
      if (features.length > 2) {
        const batch = await compareFeaturePairs(table, samples, features, settings, context);
        return flags.json ? asJson(batch) : writePairsReport(batch);
      }
      const pair = [features[0], features[1]] as const;
      const study = studyTraits(table, samples, pair, settings, context);
      if (flags.ancestors !== undefined) {
        const { lineages } = traitData(table, samples, pair, settings);
        return `${writeNewick(ancestorTree(study, lineages, flags.ancestors))}\n`;
      }
      const priorScales = flags.priorScales
        ? await varyPriorScale(table, samples, pair, settings, context)
        : undefined;
      if (!flags.json) return writeTraitReport(study, priorScales);
      const conclusion = conclude(study, priorScales);
      return asJson({
        ...study,
        draws: undefined,
        contributions: contributionsOf(study),
        priorScales,
        conclusion,
      });
    });
    await output.write(text);
  });
}

function asJson(value: object): string {
  return `${JSON.stringify(value, undefined, 1)}\n`;
}
