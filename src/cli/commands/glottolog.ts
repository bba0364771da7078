import type { Command } from 'commander';
import { UsageError } from '../../core/errors.ts';
import { writeNewick } from '../../core/formats/newick.ts';
import { classificationTree, GLOTTOLOG_PATH } from '../../core/glottolog/classification.ts';
import { MATCHED_BY } from '../../core/glottolog/match.ts';
import { unflatten } from '../../core/trees/flat.ts';
import { factsOf } from '../../core/wordlist/wordlist.ts';
import { addGlottologFlag } from '../glottolog-flag.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { languagesIn } from '../tree-input.ts';

const COLUMNS = [
  'GLOTTOCODE',
  MATCHED_BY,
  'FAMILY',
  'MACROAREA',
  'LATITUDE',
  'LONGITUDE',
  GLOTTOLOG_PATH,
];

export default function glottolog(command: Command): void {
  const withGlottolog = addGlottologFlag(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  command
    .description('Match the languages to Glottolog, and write what it knows of them as TSV')
    .argument('<input>', 'A wordlist, a feature table, a distance matrix or a tree')
    .option('--newick', "Write Glottolog's classification of the languages instead")
    .action(async (path: string, flags: { glottolog?: string; newick?: boolean }) => {
      if (flags.glottolog === undefined) throw new UsageError('Name a release with --glottolog.');
      const [names, given] = languagesIn(await input.read(path), path);
      const languages = await withGlottolog(names, given);
      if (flags.newick) {
        const tree = classificationTree(names, languages, 'glottolog');
        return output.write(`${writeNewick(unflatten(tree))}\n`);
      }
      const facts = COLUMNS.map((column) => factsOf(languages, column));
      const rows = [
        ['NAME', ...COLUMNS],
        ...names.map((name) => [name, ...facts.map((fact) => fact(name))]),
      ];
      await output.writeTable(rows);
    });
}
