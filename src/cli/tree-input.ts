import type { Command } from 'commander';
import { DataError } from '../core/errors.ts';
import type { Reading } from '../core/formats/read.ts';
import { groupOptions } from '../core/glottolog/select.ts';
import { flatten, leafNames } from '../core/trees/flat.ts';
import type { SourceOptions, TreeSource } from '../core/trees/source.ts';
import { EMPTY_TABLE, type Table } from '../core/wordlist/table.ts';
import { languagesOf } from '../core/wordlist/wordlist.ts';
import { addDetection } from './cognate-input.ts';
import { addDistanceFlags } from './distance-flags.ts';
import { addFlags } from './flags.ts';
import { addGlottologFlag } from './glottolog-flag.ts';
import { addInputFlags } from './input.ts';

export interface TreeInput {
  readonly data: TreeSource;
  readonly measuring: SourceOptions;
}

/** Adds the flags of a command that starts from a wordlist or a distance matrix. */
export function addTreeInputFlags(command: Command): (path: string) => Promise<TreeInput> {
  const options = addDistanceFlags(command);
  const groups = addFlags(command, groupOptions);
  const withGlottolog = addGlottologFlag(command);
  const input = addInputFlags(command);
  const withCognates = addDetection(command);
  return async (path) => {
    const measuring = { ...(await options()), ...groups() };
    const reading = await input.read(path);
    if (reading.kind !== 'wordlist' && reading.kind !== 'distances') {
      throw new DataError('This is neither a wordlist nor a distance matrix.', { file: path });
    }
    const languages = await withGlottolog(...languagesIn(reading, path));
    let source = reading.kind === 'wordlist' ? reading.wordlist : reading.matrix;
    if ('forms' in source && measuring.measure === 'cognates')
      source = await withCognates(source, measuring);
    return { data: { ...source, languages }, measuring };
  };
}

/** The languages of a wordlist, a matrix or a first tree, and what the file says of them. */
export function languagesIn(reading: Reading, file: string): [names: readonly string[], Table] {
  if (reading.kind === 'wordlist')
    return [languagesOf(reading.wordlist).labels, reading.wordlist.languages];
  if (reading.kind === 'distances') return [reading.matrix.names, EMPTY_TABLE];
  if (reading.kind === 'trees') return [leafNames(flatten(reading.trees[0])), EMPTY_TABLE];
  throw new DataError('This file names no languages.', { file });
}
