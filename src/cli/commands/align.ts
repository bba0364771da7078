import type { Command } from 'commander';
import { alignCognates, alignOptions } from '../../core/alignment/align-cognates.ts';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { addDetection } from '../cognate-input.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function align(command: Command): void {
  const options = addFlags(command, alignOptions);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  const withCognates = addDetection(command);
  command
    .description('Align the words of each cognate set, and write the list with ALIGNMENT as TSV')
    .argument('<input>', 'A wordlist. If it has no cognate sets, they are detected first')
    .action(async (path: string) => {
      const aligning = options();
      const wordlist = await withCognates(await input.wordlist(path), aligning);
      await output.write(
        writeTsv(await run((context) => alignCognates(wordlist, aligning, context))),
      );
    });
}
