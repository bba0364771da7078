import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { readProfile, writeProfile } from '../../core/formats/profile.ts';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { applyProfile, draftProfile } from '../../core/quality/orthography.ts';
import { profileOptions } from '../../core/quality/profile-options.ts';
import { counted } from '../../core/wording.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { warn } from '../running.ts';

export default function profile(command: Command): void {
  const input = addInputFlags(command);
  const options = addFlags(command, profileOptions);
  const output = addOutputFlags(command);
  command
    .description('Draft an orthography profile from a wordlist, or segment its forms by one')
    .argument('<in>', 'A wordlist')
    .argument('[profile]', 'The profile to apply. Without it, a draft is written')
    .action(async (path: string, name: string | undefined) => {
      const wordlist = await input.wordlist(path);
      if (name === undefined) return output.write(writeProfile(draftProfile(wordlist, options())));
      const rules = readProfile({ name, bytes: await readFile(name) });
      const applied = applyProfile(wordlist, rules, options());
      for (const { message } of applied.problems) warn(message);
      const hint = applied.segmented === 0 ? ' Add --replace to replace existing segments.' : '';
      console.error(`Segmented ${counted(applied.segmented, 'form')}.${hint}`);
      await output.write(writeTsv(applied.wordlist));
    });
}
