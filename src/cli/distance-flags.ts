import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import {
  distanceOptions,
  type DistanceInputs,
  type DistanceOptions,
} from '../core/distances/options.ts';
import { readPmi } from '../core/distances/pmi/matrix.ts';
import { DataError, messageOf } from '../core/errors.ts';
import type { InputFile } from '../core/formats/files.ts';
import { decodeText } from '../core/formats/text.ts';
import { addFlags } from './flags.ts';

/** Adds the options of `etymon distances`. What comes back gives them with their files read. */
export function addDistanceFlags(command: Command): () => Promise<DistanceOptions> {
  const options = addFlags(command, distanceOptions);
  const languages = addLanguagesFlag(command);
  const pmi = addPmiFlag(command);
  return async () => ({ ...options(), languages: await languages(), pmi: await pmi() });
}

export function addLanguagesFlag(command: Command): () => Promise<DistanceInputs['languages']> {
  command.option('--languages <file>', 'Only the languages in this file, one name a line');
  return async () => {
    const file = command.opts<{ languages?: string }>().languages;
    if (file === undefined) return undefined;
    const lines = decodeText((await load(file)).bytes, 'utf-8', { file }).split(/[\r\n]+/);
    const names = lines.map((line) => line.trim()).filter(Boolean);
    if (names.length === 0) throw new DataError('This file names no language.', { file });
    return names;
  };
}

export function addPmiFlag(command: Command): () => Promise<DistanceInputs['pmi']> {
  command.option('--pmi <file>', 'A PMI matrix to use instead of the one that comes with Etymon');
  return async () => {
    const file = command.opts<{ pmi?: string }>().pmi;
    return file === undefined ? undefined : readPmi(await load(file));
  };
}

async function load(file: string): Promise<InputFile> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new DataError(`This file cannot be read (${messageOf(error)}).`, { file });
  });
  return { name: file, bytes };
}
