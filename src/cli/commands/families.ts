import type { Command } from 'commander';
import { familyPairs } from '../../core/distances/families/families.ts';
import { familyOptions } from '../../core/distances/families/options.ts';
import { familyReport } from '../../core/distances/families/report.ts';
import { languagesOf } from '../../core/wordlist/wordlist.ts';
import { addLanguagesFlag, addPmiFlag } from '../distance-flags.ts';
import { addFlags } from '../flags.ts';
import { addGlottologFlag } from '../glottolog-flag.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function families(command: Command): void {
  const options = addFlags(command, familyOptions);
  const [chosen, pmi] = [addLanguagesFlag(command), addPmiFlag(command)];
  const withGlottolog = addGlottologFlag(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  command
    .description('List the pairs of families whose words are more alike than chance allows')
    .argument('<input>', 'A wordlist of three families or more')
    .option('--all', 'List the other pairs too')
    .action(async (path: string, { all }: { all?: boolean }) => {
      const settings = { ...options(), languages: await chosen(), pmi: await pmi() };
      const read = await input.wordlist(path);
      const languages = await withGlottolog(languagesOf(read).labels, read.languages);
      const { pairs } = await run((context) =>
        familyPairs({ ...read, languages }, settings, context),
      );
      await output.writeTable(familyReport(pairs.filter(({ related }) => all || related)));
    });
}
