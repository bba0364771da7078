import { DataError } from '../errors.ts';
import { runContext, type RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { counted, listed } from '../wording.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { ResamplableDistances } from './bootstrap.ts';
import { missingCounts, pairCount, type DistanceMatrix } from './matrix.ts';
import { distanceOptions, type DistanceOptions, type Measure } from './options.ts';
import { selectForms } from './selection.ts';
import { classesOf, sharedCognates } from './shared-cognates.ts';

export interface LanguageDistances extends DistanceMatrix {
  /** The measure that was used, which `auto` leaves to the data. */
  readonly measure: Measure;
}

const MAX_KEPT_BYTES = 1_000_000_000;

/** The distance of each pair of languages. A pair with too few shared concepts is NaN, with a warning. */
export async function languageDistances(
  wordlist: Wordlist,
  options: DistanceOptions = {},
  context: RunContext = runContext(),
): Promise<LanguageDistances> {
  const { names, values, measure } = await measureDistances(wordlist, options, false, context);
  return { names, values, measure };
}

/** The same distances, ready for `resampleDistances`, at a byte for each pair and concept. */
export async function resamplableDistances(
  wordlist: Wordlist,
  options: DistanceOptions = {},
  context: RunContext = runContext(),
): Promise<LanguageDistances & ResamplableDistances> {
  return measureDistances(wordlist, options, true, context);
}

async function measureDistances(
  wordlist: Wordlist,
  { languages, pmi: _pmi, ...options }: DistanceOptions,
  keep: boolean,
  context: RunContext,
): Promise<LanguageDistances & ResamplableDistances> {
  const settings = { ...parseOptions(distanceOptions, options), languages };
  const measure = 'cognates';
  const classes = classesOf(wordlist, settings.cognates);
  const selection = selectForms(wordlist, settings, (row) => classes.of(row).length > 0);
  if (selection.rows.length === 0) throw new DataError('No word has a cognate judgement.');
  const { names, concepts, minShared } = selection;
  if (keep && pairCount(names.length) * concepts.length > MAX_KEPT_BYTES) {
    throw new DataError(
      `${counted(names.length, 'language')} by ${counted(concepts.length, 'concept')} are too many for a bootstrap. Select fewer languages.`,
    );
  }
  const pooling = { measure, conceptCount: concepts.length, minShared, keep } as const;
  const { values, byConcept } = sharedCognates(selection, classes, pooling, context);
  warnOfMissing({ names, values }, minShared, context);
  return { names, values, measure, pooling, byConcept };
}

function warnOfMissing(matrix: DistanceMatrix, minShared: number, context: RunContext): void {
  const counts = missingCounts(matrix);
  const pairs = counts.reduce((sum, count) => sum + count, 0) / 2;
  if (pairs === 0) return;
  const worst = [...counts.keys()]
    .filter((language) => counts[language] > 0)
    .sort((first, second) => counts[second] - counts[first])
    .map((language) => `${matrix.names[language]} (${counts[language]})`);
  const cause = minShared === 1 ? 'no concept' : `fewer than ${minShared} concepts`;
  context.warn(
    `No distance for ${counted(pairs, 'pair')} of languages with ${cause} in common. The languages, with the number of such pairs: ${listed(worst)}.`,
  );
}
