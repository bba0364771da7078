import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { readInput, readWordlist, type Reading } from '../core/formats/read.ts';
import { readOptions } from '../core/formats/tables/options.ts';
import type { Wordlist } from '../core/wordlist/wordlist.ts';
import { addFlags } from './flags.ts';

export interface Input {
  readonly read: (path: string) => Promise<Reading>;
  /** Refuses anything but a wordlist or a feature table. */
  readonly wordlist: (path: string) => Promise<Wordlist>;
}

/** Adds the flags that say how to read a table. What the reader finds amiss becomes a warning. */
export function addInputFlags(command: Command): Input {
  const options = addFlags(command, readOptions);
  return {
    read: async (path) => readInput([{ name: path, bytes: await readFile(path) }], options()),
    wordlist: async (path) =>
      (await readWordlist([{ name: path, bytes: await readFile(path) }], options())).wordlist,
  };
}
