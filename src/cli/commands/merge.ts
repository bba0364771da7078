import type { Command } from 'commander';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { mergeOptions, mergeWordlists } from '../../core/wordlist/merge.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';

export default function merge(command: Command): void {
  const input = addInputFlags(command);
  const options = addFlags(command, mergeOptions);
  const output = addOutputFlags(command);
  command
    .description('Add the languages and concepts of further wordlists to the first')
    .argument('<in>', 'The wordlist whose IDs, names and cognate sets stay as they are')
    .argument('<more...>', 'The wordlists to add')
    .action(async (first: string, more: string[]) => {
      let wordlist = await input.wordlist(first);
      for (const path of more) {
        const merged = mergeWordlists(wordlist, await input.wordlist(path), options());
        for (const note of merged.notes) console.error(`${path}: ${note}`);
        wordlist = merged.wordlist;
      }
      await output.write(writeTsv(wordlist));
    });
}
