import type { Command } from 'commander';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { fixProblem } from '../../core/quality/problems.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';

export default function fix(command: Command): void {
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  command
    .description('Mend problems that `etymon info` lists')
    .argument('<in>', 'A wordlist')
    .argument('<kind...>', 'The kinds of problem to mend, such as look-alike or duplicate-row')
    .action(async (path: string, kinds: string[]) => {
      const wordlist = await input.wordlist(path);
      await output.write(writeTsv(kinds.reduce(fixProblem, wordlist)));
    });
}
