import { DataError } from '../errors.ts';
import { parseOptions } from '../run/options.ts';
import type { Tree } from '../trees/tree.ts';
import type { Problem } from '../wordlist/problem.ts';
import { findColumn, tableFromRows, withColumn } from '../wordlist/table.ts';
import { createWordlist, type Wordlist } from '../wordlist/wordlist.ts';
import type { InputFile } from './files.ts';
import { readOptions, type ReadOptions } from './tables/options.ts';
import { decodeText, parseDelimited } from './text.ts';

export interface WordlistReading {
  readonly kind: 'wordlist';
  readonly wordlist: Wordlist;
  readonly problems: readonly Problem[];
}

export type Reading =
  | WordlistReading
  | { readonly kind: 'trees'; readonly trees: readonly Tree[] }
  | { readonly kind: 'distances'; readonly matrix: { names: string[]; values: Float32Array } };

/** Tells what the files are, and reads them. */
export async function readInput(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<Reading> {
  const [{ name, bytes }] = files;
  const text = decodeText(bytes, parseOptions(readOptions, options).encoding);
  const [header = [], ...rows] = parseDelimited(text, { delimiter: '\t', quote: '' }).filter(
    ([first]) => /^[^#@]/.test(first),
  );
  const padded = rows.map((row) => header.map((_, column) => row[column] ?? ''));
  let forms = tableFromRows(header, padded);
  if (!findColumn(forms, 'ID')) {
    const ids = rows.map((_, row) => String(row + 1));
    forms = withColumn(forms, 'ID', ids);
  }
  const named = (...names: string[]): string | undefined =>
    names.map((each) => findColumn(forms, each)?.name).find(Boolean);
  const [language, concept] = [named('DOCULECT', 'TAXON'), named('CONCEPT', 'GLOSS')];
  if (!language || !concept) throw new DataError('This is not a wordlist.', { file: name });
  const roles = {
    id: named('ID') as string,
    language,
    concept,
    form: named('IPA', 'FORM'),
    segments: named('TOKENS', 'SEGMENTS'),
    cognates: named('COGID'),
    partial: named('COGIDS', 'PARTIALIDS'),
    alignment: named('ALIGNMENT'),
  };
  return { kind: 'wordlist', wordlist: createWordlist({ name, forms, roles }), problems: [] };
}

/** Like `readInput`, but refuses all that is not a wordlist or a feature table. */
export async function readWordlist(
  files: readonly InputFile[],
  options?: ReadOptions,
): Promise<WordlistReading> {
  const reading = await readInput(files, options);
  if (reading.kind === 'wordlist') return reading;
  throw new DataError(`This holds ${reading.kind}, but a wordlist is needed.`);
}
