import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors.ts';
import {
  CLASSIFICATIONS,
  classificationTree,
  type Classification,
} from '../../core/glottolog/classification.ts';
import { compareTrees, type Comparison } from '../../core/trees/compare.ts';
import { leafNames, type FlatTree } from '../../core/trees/flat.ts';
import { counted, grouped, listed } from '../../core/wording.ts';
import { addGlottologFlag } from '../glottolog-flag.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { treeIn } from '../tree-file.ts';
import { languagesIn } from '../tree-input.ts';

interface Flags {
  readonly glottolog?: string;
  readonly classification?: Classification;
  readonly json?: boolean;
}

export default function compare(command: Command): void {
  const withGlottolog = addGlottologFlag(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const classification = new Option(
    '--classification <choice>',
    "Which of a wordlist's classifications to use (default: the first that it has)",
  ).choices(Object.keys(CLASSIFICATIONS));
  command
    .description(
      'Compare a tree with a classification: the quartet distance and the groups that disagree',
    )
    .argument('<tree>', 'A tree in Newick or NEXUS, or a dataset that has one')
    .argument(
      '[reference]',
      'Another tree, or a wordlist that classifies or identifies the languages',
    )
    .addOption(classification)
    .option('--json', 'Write JSON')
    .action(async (path: string, referencePath: string | undefined, flags: Flags) => {
      const reading = await input.read(path);
      const tree = treeIn(reading, path);
      const reference = referencePath === undefined ? reading : await input.read(referencePath);
      let expert: FlatTree;
      if (reference.kind === 'trees' && flags.glottolog === undefined) {
        if (referencePath === undefined) {
          throw new UsageError('Give a second tree or a wordlist to compare with, or --glottolog.');
        }
        expert = treeIn(reference, referencePath);
      } else if (reference.kind === 'trees' && referencePath !== undefined) {
        throw new UsageError('Give either a second tree or --glottolog, not both.');
      } else {
        const names = leafNames(tree);
        const languages = await withGlottolog(
          names,
          languagesIn(reference, referencePath ?? path)[1],
        );
        expert = classificationTree(names, languages, flags.classification);
      }
      const comparison = compareTrees(tree, expert);
      await output.write(
        flags.json ? `${JSON.stringify(comparison, null, 2)}\n` : inWords(comparison),
      );
    });
}

function inWords(comparison: Comparison): string {
  const { distance, resolved, languages, onlyInTree, groups, disagreements } = comparison;
  const lines = [
    `Generalized quartet distance: ${resolved > 0 ? distance.toFixed(4) : 'none'}`,
    `${counted(languages, 'language')}, ${counted(resolved, 'quartet')} resolved by the classification`,
    ...(onlyInTree.length > 0 ? [`Not classified, and so set aside: ${listed(onlyInTree)}`] : []),
    `${grouped(disagreements.length)} of ${counted(groups, 'group')} disagree`,
    ...disagreements.flatMap(({ name, members, missing, extra }) => [
      `\n${name || listed(members, 3)} (${counted(members.length, 'language')})`,
      ...(missing.length > 0 ? [`  put elsewhere: ${listed(missing)}`] : []),
      ...(extra.length > 0 ? [`  put among them: ${listed(extra)}`] : []),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
