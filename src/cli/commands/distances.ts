import type { Command } from 'commander';
import { languageDistances } from '../../core/distances/distances.ts';
import { writeDistances } from '../../core/distances/write.ts';
import { addDetection } from '../cognate-input.ts';
import { addDistanceFlags } from '../distance-flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function distances(command: Command): void {
  const options = addDistanceFlags(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  const withCognates = addDetection(command);
  command
    .description('Write the distance of each pair of languages, as a square matrix in TSV')
    .argument('<input>', 'A wordlist or a feature table')
    .action(async (path: string) => {
      const settings = await options();
      const read = await input.wordlist(path);
      const wordlist = settings.measure === 'cognates' ? await withCognates(read, settings) : read;
      const matrix = await run((context) => languageDistances(wordlist, settings, context));
      await output.write(writeDistances(matrix));
    });
}
