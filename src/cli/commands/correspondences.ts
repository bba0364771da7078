import type { Command } from 'commander';
import {
  correspondenceOptions,
  findCorrespondences,
} from '../../core/alignment/correspondences/pairwise.ts';
import { findPatterns } from '../../core/alignment/correspondences/patterns.ts';
import {
  correspondenceReport,
  patternReport,
} from '../../core/alignment/correspondences/reports.ts';
import { UsageError } from '../../core/errors.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function correspondences(command: Command): void {
  const options = addFlags(command, correspondenceOptions);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  command
    .description('List the sound correspondences of two languages, or else the patterns across all')
    .argument('<input>', 'A wordlist with cognate sets')
    .action(async (path: string) => {
      const asked = options();
      const ofTwo = asked.first !== undefined || asked.second !== undefined;
      if (!ofTwo && (asked.unit !== 'sounds' || !asked.positions)) {
        throw new UsageError(
          '--unit and --no-positions need two languages: add --first and --second.',
        );
      }
      const wordlist = await input.wordlist(path);
      const report = await run(async (context) =>
        ofTwo
          ? correspondenceReport(wordlist, findCorrespondences(wordlist, asked))
          : patternReport(wordlist, findPatterns(wordlist, asked.cognates, context)),
      );
      await output.writeTable(report);
    });
}
