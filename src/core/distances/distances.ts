import { DataError } from '../errors.ts';
import { runContext, type RunContext } from '../run/context.ts';
import { counted, listed } from '../wording.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { ResamplableDistances } from './bootstrap.ts';
import { missingCounts, pairCount, type DistanceMatrix } from './matrix.ts';
import type { DistanceOptions, Measure } from './options.ts';
import type { Band, Pooling } from './pooling.ts';
import { selectForms, type Selection } from './selection.ts';
import { distanceSettings, wordsToCompare, type DistanceSettings } from './settings.ts';
import { classesOf, sharedCognates } from './shared-cognates.ts';
import { compareLists } from './words/triangle.ts';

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
  options: DistanceOptions,
  keep: boolean,
  context: RunContext,
): Promise<LanguageDistances & ResamplableDistances> {
  const settings = distanceSettings(wordlist, options, context);
  const { measure } = settings;
  const { selection, compare } =
    measure === 'cognates' ? fromCognates(wordlist, settings) : fromWords(wordlist, settings);
  const { names, concepts, minShared } = selection;
  if (keep && pairCount(names.length) * concepts.length > MAX_KEPT_BYTES) {
    throw new DataError(
      `${counted(names.length, 'language')} by ${counted(concepts.length, 'concept')} are too many for a bootstrap. Select fewer languages.`,
    );
  }
  const pooling = { measure, conceptCount: concepts.length, minShared, keep };
  const { values, byConcept } = await compare(pooling, context);
  warnOfMissing({ names, values }, minShared, context);
  return { names, values, measure, pooling, byConcept };
}

interface Comparison {
  readonly selection: Selection;
  readonly compare: (pooling: Pooling, context: RunContext) => Band | Promise<Band>;
}

function fromCognates(wordlist: Wordlist, settings: DistanceSettings): Comparison {
  const classes = classesOf(wordlist, settings.cognates);
  const selection = selectForms(wordlist, settings, (row) => classes.of(row).length > 0);
  if (selection.rows.length === 0) {
    throw new DataError(
      'No word has a cognate judgement. Detect cognates first, or choose another measure.',
    );
  }
  return {
    selection,
    compare: (pooling, context) => sharedCognates(selection, classes, pooling, context),
  };
}

function fromWords(wordlist: Wordlist, settings: DistanceSettings): Comparison {
  const { selection, lists, scale } = wordsToCompare(wordlist, settings);
  if (lists.conceptCount < 2 && settings.measure !== 'ldn') {
    throw new DataError(
      'This measure tells chance from words of different meanings, so it needs two concepts or more.',
    );
  }
  return { selection, compare: (pooling, context) => compareLists(lists, scale, pooling, context) };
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
