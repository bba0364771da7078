import type { Command } from 'commander';
import type { DistanceMatrix } from '../core/distances/matrix.ts';
import type { DistanceOptions } from '../core/distances/options.ts';
import { DataError } from '../core/errors.ts';
import type { Wordlist } from '../core/wordlist/wordlist.ts';
import { addDistanceFlags } from './distance-flags.ts';
import { addInputFlags } from './input.ts';

export interface TreeInput {
  readonly data: Wordlist | DistanceMatrix;
  readonly measuring: DistanceOptions;
}

/** Adds the flags of a command that starts from a wordlist or a distance matrix. */
export function addTreeInputFlags(command: Command): (path: string) => Promise<TreeInput> {
  const options = addDistanceFlags(command);
  const input = addInputFlags(command);
  return async (path) => {
    const measuring = await options();
    const reading = await input.read(path);
    if (reading.kind === 'wordlist') return { data: reading.wordlist, measuring };
    if (reading.kind === 'distances') return { data: reading.matrix, measuring };
    throw new DataError('This is neither a wordlist nor a distance matrix.', { file: path });
  };
}
