import type { Command } from 'commander';
import { withPlace } from '../core/errors.ts';
import { readInput, readWordlist, type Reading } from '../core/formats/read.ts';
import { readOptions } from '../core/formats/tables/options.ts';
import type { Wordlist } from '../core/wordlist/wordlist.ts';
import { addFlags } from './flags.ts';
import { filesAt } from './input-files.ts';
import { warn } from './running.ts';

/** A path is a file, a folder, CLDF metadata, an address, or `-` for standard input. */
export interface Input {
  readonly read: (path: string) => Promise<Reading>;
  /** Refuses anything but a wordlist or a feature table. */
  readonly wordlist: (path: string) => Promise<Wordlist>;
}

/** Adds the flags that say how to read a table. What the reader finds amiss becomes a warning. */
export function addInputFlags(command: Command, onProblem = warn): Input {
  const known = command.options.length;
  const options = addFlags(command, readOptions);
  for (const flag of command.options.slice(known)) flag.helpGroup('How a table is read:');
  const reported = <Read extends Reading>(reading: Read): Read => {
    for (const { message, place } of reading.problems) onProblem(withPlace(message, place));
    return reading;
  };
  return {
    read: async (path) => reported(await readInput(await filesAt(path), options())),
    wordlist: async (path) => reported(await readWordlist(await filesAt(path), options())).wordlist,
  };
}
