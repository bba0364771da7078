import type { Command } from 'commander';
import { detectCognates } from '../../core/cognates/detect.ts';
import { detectionColumn, withDetection } from '../../core/cognates/detection.ts';
import { cognateOptions } from '../../core/cognates/options.ts';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function cognates(command: Command): void {
  const options = addFlags(command, cognateOptions);
  command.option('--details', 'Add columns for the method, the confidence and the runner-up set');
  const input = addInputFlags(command);
  const run = addRunFlags(command);
  const output = addOutputFlags(command);
  command
    .description('Find cognate sets, and add them to the wordlist as a new column')
    .argument('<in>', 'A wordlist')
    .action(async (path: string, { details }: { details?: boolean }) => {
      const settings = options();
      const wordlist = await input.wordlist(path);
      const detection = await run((context) => detectCognates(wordlist, settings, context));
      const column = detectionColumn(wordlist, settings.partial);
      await output.write(writeTsv(withDetection(wordlist, detection, column, details)));
    });
}
