import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { DataError, UsageError } from '../../core/errors.ts';
import { exportWordlist, zipFiles } from '../../core/formats/export/export.ts';
import {
  EXPORT_FORMATS,
  FORMAT_NAMES,
  type FormatName,
} from '../../core/formats/export/formats.ts';
import { writeNewick } from '../../core/formats/newick.ts';
import { optionFields } from '../../core/run/options.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function convert(command: Command): void {
  command.addOption(
    new Option('--to <format>', "The format to write (default: by the output's extension)").choices(
      FORMAT_NAMES,
    ),
  );
  const optionsFor = new Map(
    FORMAT_NAMES.map((name) => [name, addFlags(command, EXPORT_FORMATS[name].options)]),
  );
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  const purposes = FORMAT_NAMES.map((name) => `  ${name.padEnd(8)}${EXPORT_FORMATS[name].purpose}`);
  command
    .description('Write the data in another format')
    .argument('<input>', 'A wordlist or a feature table; trees for newick; distances for phylip')
    .addHelpText('after', `\nFormats:\n${purposes.join('\n')}`)
    .action(async (path: string) => {
      const format = chosenFormat(command, output.path());
      const options: Record<string, unknown> = optionsFor.get(format)?.() ?? {};
      const reading = await input.read(path);
      if (reading.kind === 'wordlist') {
        const { seed } = command.opts<{ seed: number }>();
        const files = await run((context) =>
          exportWordlist(reading.wordlist, format, { ...options, seed }, context),
        );
        if (format !== 'cldf') await output.write(files[0].content);
        else if (/\.zip$/i.test(output.path() ?? '')) await output.write(await zipFiles(files));
        else await output.writeFolder(files);
      } else if (reading.kind === 'trees' && format === 'newick') {
        await output.write(reading.trees.map((tree) => `${writeNewick(tree)}\n`));
      } else if (reading.kind === 'distances' && format === 'phylip') {
        const { phylipOf } = await import('../../core/formats/export/results.ts');
        await output.write(
          await run(async (context) =>
            phylipOf(reading.matrix, options.shortNames === true, context),
          ),
        );
      } else {
        throw new DataError(`This holds ${reading.kind}, which cannot be written as ${format}.`, {
          file: path,
        });
      }
    });
}

/** Refuses, before any work, a flag of another format and an output that cannot take this one. */
function chosenFormat(command: Command, path: string | undefined): FormatName {
  const extension = extname(path ?? '')
    .slice(1)
    .toLowerCase();
  const format =
    command.opts<{ to?: FormatName }>().to ??
    FORMAT_NAMES.find((name) => EXPORT_FORMATS[name].extension === extension);
  if (!format) throw new UsageError(`Name the format with --to: ${FORMAT_NAMES.join(', ')}.`);
  const { shape } = EXPORT_FORMATS[format].options;
  for (const { key, flag } of FORMAT_NAMES.flatMap((name) =>
    optionFields(EXPORT_FORMATS[name].options),
  )) {
    if (key in shape || command.getOptionValueSource(key) !== 'cli') continue;
    throw new UsageError(`${flag} does not apply to ${format}.`);
  }
  if (path === undefined && (format === 'cldf' || (format === 'xlsx' && process.stdout.isTTY))) {
    throw new UsageError(
      `Name the ${format === 'cldf' ? 'folder or .zip file' : 'file'} to write with -o.`,
    );
  }
  return format;
}
