import type * as z from 'zod';
import { DataError, UsageError } from '../errors.ts';
import type { RunContext } from '../run/context.ts';
import { parseOptions } from '../run/options.ts';
import { grouped } from '../wording.ts';
import {
  cognateColumn,
  companionColumn,
  judgementsOf,
  PERSON,
  UNJUDGED,
} from '../wordlist/judgements.ts';
import { cellsOf } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import {
  distanceOptions,
  type DistanceInputs,
  type DistanceOptions,
  type gapOptions,
  type Measure,
} from './options.ts';
import { USUAL_GAPS, type Scoring } from './pmi/matrix.ts';
import { SHIPPED_PMI } from './pmi/shipped.ts';
import type { Selection } from './selection.ts';
import { codeWords, listCount, pickLists, type CodedLists } from './words/code.ts';
import { MEAN_EDITS, pmiScale, type Scale } from './words/scales.ts';

export type DistanceSettings = Omit<z.output<typeof distanceOptions>, 'measure'> &
  DistanceInputs & { readonly measure: Measure };

/** Checks the options, and settles the measure. */
export function distanceSettings(
  wordlist: Wordlist,
  { languages, pmi, ...options }: DistanceOptions,
  { warn }: Pick<RunContext, 'warn'>,
): DistanceSettings {
  const settings = { ...parseOptions(distanceOptions, options), languages, pmi };
  if (settings.measure !== 'auto') return { ...settings, measure: settings.measure };
  if (settings.cognates !== undefined || wordlist.kind === 'features')
    return { ...settings, measure: 'cognates' };
  if ((pmi ?? settings.gapOpen ?? settings.gapExtend) !== undefined)
    return { ...settings, measure: 'derc' };

  const { form, segments, asjp } = wordlist.roles;
  const judged = countJudged(wordlist);
  if (judged >= wordlist.forms.size / 2 || !(form ?? segments ?? asjp))
    return { ...settings, measure: 'cognates' };
  if (judged > 0) {
    warn(
      `Only ${grouped(judged)} of ${grouped(wordlist.forms.size)} words have a cognate judgement, so the distances come from the words themselves.`,
    );
  }
  return { ...settings, measure: 'derc' };
}

/** In ASJP code, detected sets give worse trees than the words do, so they count once reviewed. */
function countJudged(wordlist: Wordlist): number {
  const column = cognateColumn(wordlist);
  if (column === undefined) return 0;
  const by = wordlist.roles.asjp ? cellsOf(wordlist.forms, companionColumn(column, 'BY')) : [];
  return judgementsOf(wordlist).main.reduce(
    (sum, set, row) => sum + Number(set !== UNJUDGED && (!by[row] || by[row] === PERSON)),
    0,
  );
}

type GapSettings = z.output<typeof gapOptions>;

export function gapsOf(settings: GapSettings): typeof USUAL_GAPS {
  const { gapOpen = USUAL_GAPS.gapOpen, gapExtend = USUAL_GAPS.gapExtend } = settings;
  if (gapExtend >= gapOpen) return { gapOpen, gapExtend };
  throw new UsageError(
    `Extending a gap (${gapExtend}) must not cost more than opening one (${gapOpen}).`,
  );
}

export function scoringOf(settings: GapSettings & Pick<DistanceInputs, 'pmi'>): Scoring {
  const { scores } = settings.pmi ?? SHIPPED_PMI;
  if (scores.length !== SHIPPED_PMI.scores.length || !scores.every(Number.isFinite)) {
    throw new DataError('A PMI matrix must have 41 by 41 finite scores.');
  }
  return { scores, ...gapsOf(settings) };
}

/** The words of a measure that compares words, and how it scores them. */
export function wordsToCompare(
  wordlist: Wordlist,
  settings: DistanceSettings,
): { selection: Selection; lists: CodedLists; scale: Scale } {
  const { selection, lists } = codeWords(wordlist, settings);
  if (settings.measure !== 'ldn' && settings.measure !== 'ldnd') {
    return { selection, lists, scale: pmiScale(scoringOf(settings)) };
  }
  const all = Array.from({ length: listCount(lists) }, (_, list) => list);
  return { selection, lists: pickLists(lists, all, 2), scale: MEAN_EDITS };
}
