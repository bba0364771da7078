import type { Command } from 'commander';
import { writeNewick } from '../../core/formats/newick.ts';
import { buildTree } from '../../core/trees/build.ts';
import { buildingOptions } from '../../core/trees/options.ts';
import { addFlags } from '../flags.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';
import { addTreeInputFlags } from '../tree-input.ts';

export default function tree(command: Command): void {
  const options = addFlags(command, buildingOptions);
  const input = addTreeInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  command
    .description('Build a tree of the languages, and write it as Newick')
    .argument('<input>', 'A wordlist, a feature table or a distance matrix')
    .action(async (path: string) => {
      const building = options();
      const { data, measuring } = await input(path);
      const built = await run((context) => buildTree(data, { ...building, ...measuring }, context));
      await output.write(`${writeNewick(built)}\n`);
    });
}
