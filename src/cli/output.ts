import { existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../core/errors.ts';
import type { OutputFile } from '../core/formats/files.ts';
import { tabSeparated } from '../core/formats/tab-separated.ts';

export interface Output {
  /** Undefined for standard output. */
  readonly path: () => string | undefined;
  readonly write: (content: OutputFile['content'] | Iterable<string>) => Promise<void>;
  /** As TSV, in which a cell cannot hold a tab or a line break. */
  readonly writeTable: (rows: readonly (readonly (string | number)[])[]) => Promise<void>;
  /** Writes the files into the folder `path`. Other files in it are left alone. */
  readonly writeFolder: (files: readonly OutputFile[]) => Promise<void>;
}

/** Adds `-o` and `--overwrite`. An output that cannot be written is refused before any work. */
export function addOutputFlags(command: Command): Output {
  const flags = (): { output?: string; overwrite?: boolean } => command.opts();
  const path = (): string | undefined => (flags().output === '-' ? undefined : flags().output);
  const refuseExisting = (file: string): void => {
    if (!flags().overwrite && statSync(file, { throwIfNoEntry: false })?.isFile()) {
      throw new UsageError(`${file} exists. Add --overwrite to replace it.`);
    }
  };
  command
    .option('-o, --output <path>', 'Where to write the result (default: standard output)')
    .option('--overwrite', 'Replace the output if it exists')
    .hook('preAction', () => {
      const file = path();
      if (file === undefined) return;
      refuseExisting(file);
      if (!existsSync(dirname(file))) throw new UsageError(`There is no folder ${dirname(file)}.`);
    });
  const output: Output = {
    path,
    writeTable: (rows) => output.write(tabSeparated(rows)),
    write: (content) => writeOutput(path(), content),
    async writeFolder(files) {
      const folder = path();
      if (folder === undefined) throw new UsageError('This result is a folder. Name it with -o.');
      if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
        throw new UsageError(`${folder} is a file, but this result is a folder.`);
      }
      const targets = files.map(({ name, content }) => ({ file: join(folder, name), content }));
      for (const { file } of targets) refuseExisting(file);
      for (const { file } of targets) await mkdir(dirname(file), { recursive: true });
      await replaceWhole(targets);
    },
  };
  return output;
}

type Content = Parameters<Output['write']>[0];

/** To standard output, if there is no file. */
export async function writeOutput(file: string | undefined, content: Content): Promise<void> {
  if (file === undefined) return print(content);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new UsageError(`${file} is a folder. Give -o a file name.`);
  // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
  if (found && !found.isFile()) return writeFile(file, content);
  await replaceWhole([{ file: found ? await realpath(file) : file, content }]);
}

async function print(content: Content): Promise<void> {
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  for (const piece of pieces) await new Promise((done) => process.stdout.write(piece, done));
}

/** No target is touched until every new file is whole. */
export async function replaceWhole(
  targets: readonly { file: string; content: Content }[],
): Promise<void> {
  const staging = await mkdtemp(join(dirname(targets[0].file), '.etymon-'));
  const staged = (index: number): string => join(staging, String(index));
  try {
    for (const [index, { content }] of targets.entries()) await writeFile(staged(index), content);
    for (const [index, { file }] of targets.entries()) await rename(staged(index), file);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
