// The public wordlists with experts' cognate sets, and how a method scores on them.
import { readdirSync, readFileSync } from 'node:fs';
import { detectCognates } from '../../src/core/cognates/detect.ts';
import { withDetection } from '../../src/core/cognates/detection.ts';
import { evaluate } from '../../src/core/cognates/evaluate.ts';
import type { CognateOptions } from '../../src/core/cognates/options.ts';
import { readWordlist } from '../../src/core/formats/read.ts';
import type { Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { dataPath } from './outside.ts';

/** The column that `detected` adds. */
export const FOUND = 'FOUND';

/** Names such as `test/huon`. */
export const listsIn = (folder: string) =>
  readdirSync(dataPath('cognates', folder))
    .filter((file) => file.endsWith('.tsv'))
    .map((file) => `${folder}/${file.slice(0, -'.tsv'.length)}`);

export const listPath = (name: string) => dataPath('cognates', `${name}.tsv`);

export const parseList = async (text: string) =>
  (await readWordlist([{ name: 'list.tsv', bytes: new TextEncoder().encode(text) }])).wordlist;

export const readList = (name: string) => parseList(readFileSync(listPath(name), 'utf8'));

export const detected = async (wordlist: Wordlist, options: CognateOptions) =>
  withDetection(wordlist, await detectCognates(wordlist, options), FOUND);

/** B-cubed F of a column against the experts': per concept, or for partial cognates by morpheme. */
export function fScore(wordlist: Wordlist, partial = false, test = FOUND) {
  const { bCubed } = evaluate(wordlist, { gold: partial ? 'COGIDS' : 'COGID', test });
  return (partial ? bCubed.partial! : bCubed.perConcept).f;
}

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
