#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors.ts';
import { VERSION } from '../core/version.ts';

const BAD_DATA = 1;
const BAD_USAGE = 2;

/** Each file of `commands/` is named after its command, and fills it in. */
const commands = import.meta.glob<(command: Command) => void>('./commands/*.ts', {
  import: 'default',
});

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = report(error);
});

run(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = report(error);
});

async function run(words: string[]): Promise<void> {
  const program = new Command('etymon')
    .description('A workbench for historical linguistics. With no command, it serves the page.')
    .version(VERSION)
    .exitOverride();
  const servesPage = words.length === 0 || /^--(port|open)\b/.test(words[0]);
  const args = servesPage ? ['serve', ...words] : words;
  // Loading only the command that was asked for keeps the start quick.
  const asked = `./commands/${args[0]}.ts`;
  for (const path of asked in commands ? [asked] : Object.keys(commands)) {
    const define = await commands[path]();
    define(program.command(path.slice('./commands/'.length, -'.ts'.length)));
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Prints the error, unless Commander has, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  console.error(`error: ${messageOf(error)}`);
  // By name, since an error loses its class on the way from a worker.
  return error instanceof Error && error.name === 'UsageError' ? BAD_USAGE : BAD_DATA;
}
