import { Option, type Command } from 'commander';
import { DataError, UsageError } from '../../core/errors.ts';
import { readInput } from '../../core/formats/read.ts';
import { readKnownForms, withFixedForms } from '../../core/reconstruction/known.ts';
import { reconstructOptions } from '../../core/reconstruction/options.ts';
import { reconstruct as run } from '../../core/reconstruction/reconstruct.ts';
import { TABLES } from '../../core/reconstruction/tables.ts';
import { languagesOf } from '../../core/wordlist/wordlist.ts';
import { addDetection } from '../cognate-input.ts';
import { addFlags } from '../flags.ts';
import { addGlottologFlag } from '../glottolog-flag.ts';
import { filesAt } from '../input-files.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags, warn } from '../running.ts';
import { treeIn } from '../tree-file.ts';

interface Flags {
  readonly tree?: string;
  readonly known?: string;
  readonly glottolog?: string;
  readonly to: keyof typeof TABLES | 'cldf';
}

export default function reconstruct(command: Command): void {
  command
    .description("Reconstruct each cognate set's protoform, and the sound changes on every branch")
    .argument('<input>', 'A wordlist. If it has no cognate sets, they are detected first')
    .option('--tree <file>', "A rooted tree (default: the data's, else one built from the words)")
    .option('--known <file>', 'Protoforms to keep and learn from, as COGID and TOKENS')
    .addOption(
      new Option(
        '--to <result>',
        'A table of protoforms, of sound changes or of the words at every node, or a CLDF dataset',
      )
        .choices([...Object.keys(TABLES), 'cldf'])
        .default('protoforms'),
    );
  const options = addFlags(command, reconstructOptions);
  const withGlottolog = addGlottologFlag(command);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const running = addRunFlags(command);
  const withCognates = addDetection(command);
  command.action(async (path: string, flags: Flags) => {
    const settings = options();
    if (flags.to === 'cldf' && output.path() === undefined) {
      throw new UsageError('A CLDF dataset is a folder or a zip. Name it with -o.');
    }
    const tree =
      flags.tree === undefined
        ? undefined
        : treeIn(await readInput(await filesAt(flags.tree)), flags.tree);
    const known = flags.known === undefined ? undefined : await knownAt(flags.known);
    const read = await withCognates(await input.wordlist(path), settings);
    const languages = await withGlottolog(languagesOf(read).labels, read.languages);
    // Glottolog, when it is asked for, wins over a tree that came with the data.
    const wordlist = { ...read, languages, trees: flags.glottolog ? [] : read.trees };
    const result = await running((context) => run(wordlist, { ...settings, tree, known }, context));
    if (flags.to !== 'cldf') return output.writeTable(TABLES[flags.to](result));
    const { exportWordlist, zipFiles } = await import('../../core/formats/export/export.ts');
    const whole = withFixedForms({ ...read, languages }, result.column, known ?? new Map());
    const asked = { cognates: result.column, tree: false, results: { reconstruction: result } };
    const files = await running((context) => exportWordlist(whole, 'cldf', asked, context));
    if (/\.zip$/i.test(output.path() as string)) await output.write(await zipFiles(files));
    else await output.writeFolder(files);
  });
}

async function knownAt(path: string): ReturnType<typeof readKnownForms> {
  const files = await filesAt(path);
  if (files.length !== 1) throw new DataError('Known protoforms come in one file.', { file: path });
  return readKnownForms(files[0], warn);
}
