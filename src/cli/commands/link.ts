import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { readConcepticon } from '../../core/concepticon/catalogue.ts';
import { linkConcepts, withLinks, type Link } from '../../core/concepticon/link.ts';
import { CONCEPTICON_URLS } from '../../core/concepticon/urls.ts';
import type { InputFile } from '../../core/formats/files.ts';
import { writeTsv } from '../../core/formats/tables/write-tsv.ts';
import { counted, listed } from '../../core/wording.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { warn } from '../running.ts';

export default function link(command: Command): void {
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  command
    .description('Link concepts to Concepticon, keeping the links that are there')
    .argument('<in>', 'A wordlist')
    .requiredOption('--concepticon <folder>', 'The folder with concepticon.tsv and map-en.tsv')
    .option('--accept-doubtful', 'Also link doubtful concepts, to their first candidate')
    .addHelpText('after', `\nThe two files are at\n  ${CONCEPTICON_URLS.join('\n  ')}`)
    .action(async (path: string, flags: { concepticon: string; acceptDoubtful?: boolean }) => {
      const wordlist = await input.wordlist(path);
      const links = linkConcepts(wordlist, readConcepticon(await tablesIn(flags.concepticon)));
      const isTaken = ({ status }: Link): boolean =>
        status === 'sure' || (status === 'doubtful' && flags.acceptDoubtful === true);
      for (const { concept, candidates } of links.filter((each) => !isTaken(each))) {
        const sets = candidates.map(({ id, gloss }) => `${id} ${gloss}`);
        warn(`“${concept}” is not linked. Candidates: ${listed(sets) || 'none'}.`);
      }
      const taken = links
        .filter(isTaken)
        .map((each) => [each.concept, each.candidates[0]] as const);
      console.error(`Linked ${counted(taken.length, 'concept')}.`);
      await output.write(writeTsv(withLinks(wordlist, taken)));
    });
}

async function tablesIn(folder: string): Promise<InputFile[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.tsv'));
  return Promise.all(
    names.map(async (name) => ({ name, bytes: await readFile(join(folder, name)) })),
  );
}
