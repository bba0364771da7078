import type { Command } from 'commander';
import { writePmi } from '../../core/distances/pmi/matrix.ts';
import { trainingOptions, trainPmi } from '../../core/distances/pmi/train.ts';
import { addLanguagesFlag } from '../distance-flags.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function trainPmiCommand(command: Command): void {
  const options = addFlags(command, trainingOptions);
  const languages = addLanguagesFlag(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  command
    .description('Learn how sound classes correspond, and write the PMI matrix as TSV')
    .argument('<input>', 'A wordlist in IPA or ASJP code')
    .action(async (path: string) => {
      const settings = { ...options(), languages: await languages() };
      const wordlist = await input.wordlist(path);
      await output.write(writePmi(await run((context) => trainPmi(wordlist, settings, context))));
    });
}
