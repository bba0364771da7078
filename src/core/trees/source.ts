// What a tree or a network starts from: a wordlist or a matrix, and a choice of its languages.
import * as z from 'zod';
import { languageDistances } from '../distances/distances.ts';
import { pairCount, submatrix, type DistanceMatrix } from '../distances/matrix.ts';
import {
  distanceOptions,
  type DistanceInputs,
  type DistanceOptions,
  type Measure,
} from '../distances/options.ts';
import { DataError } from '../errors.ts';
import { groupOptions, selectLanguages } from '../glottolog/select.ts';
import type { RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { counted, listed } from '../wording.ts';
import { foldName } from '../wordlist/names.ts';
import { EMPTY_TABLE, type Table } from '../wordlist/table.ts';
import { languagesOf, type Wordlist } from '../wordlist/wordlist.ts';

/** A matrix may bring a language table, for selecting by family or area. */
export type TreeSource = Wordlist | (DistanceMatrix & { readonly languages?: Table });

export const sourceOptions = z.strictObject({ ...groupOptions.shape, ...distanceOptions.shape });

export type SourceOptions = z.input<typeof sourceOptions> & DistanceInputs;

export function namesIn(source: TreeSource): readonly string[] {
  return 'forms' in source ? languagesOf(source).labels : source.names;
}

/** The options of the distances, with the families and areas turned into a list of languages. */
export function resolveGroups(
  source: TreeSource,
  { languages, pmi, ...options }: SourceOptions,
): DistanceOptions {
  const { family = [], area = [], ...measuring } = parseOptions(sourceOptions, options);
  if (family.length + area.length === 0) return { ...measuring, languages, pmi };
  const members = selectLanguages(namesIn(source), source.languages ?? EMPTY_TABLE, {
    family,
    area,
  });
  const isMember = new Set(members.map(foldName));
  const chosen = languages?.filter((name) => isMember.has(foldName(name))) ?? members;
  if (chosen.length === 0) throw new DataError('None of the listed languages is in that group.');
  return { ...measuring, languages: chosen, pmi };
}

/** The distances of a wordlist, or the chosen languages of a matrix. */
export async function distancesOf(
  source: TreeSource,
  options: DistanceOptions,
  context: RunContext,
): Promise<DistanceMatrix & { readonly measure?: Measure }> {
  if ('forms' in source) return languageDistances(source, options, context);
  checkMatrix(source);
  if (!options.languages) return source;
  const exact = new Map(source.names.map((name, row) => [name, row]));
  const folded = new Map(source.names.map((name, row) => [foldName(name), row]));
  const rows = options.languages.map((name) => exact.get(name) ?? folded.get(foldName(name)));
  const unknown = options.languages.filter((_, at) => rows[at] === undefined);
  if (unknown.length > 0)
    throw new DataError(`The matrix has no language named ${listed(unknown)}.`);
  return submatrix(source, [...new Set(rows as number[])]);
}

function checkMatrix({ names, values }: DistanceMatrix): void {
  if (values.length !== pairCount(names.length)) {
    throw new DataError(
      `${counted(values.length, 'distance')} do not fit ${counted(names.length, 'language')}.`,
    );
  }
  if (new Set(names).size < names.length || names.includes('')) {
    throw new DataError('Each language of the matrix needs a name of its own.');
  }
  if (values.includes(Infinity) || values.includes(-Infinity)) {
    throw new DataError('A distance in the matrix is infinite.');
  }
}
