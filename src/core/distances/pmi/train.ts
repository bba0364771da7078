import * as z from 'zod';
import { DataError } from '../../errors.ts';
import { during, runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import { counted } from '../../wording.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { gapOptions, selectionOptions, type DistanceInputs } from '../options.ts';
import { gapsOf } from '../settings.ts';
import { codeWords, listCount, type CodedLists } from '../words/code.ts';
import { EDIT_SCORING, FEWEST_EDITS } from '../words/scales.ts';
import { compareLists } from '../words/triangle.ts';
import { GAP, PairAligner } from './align.ts';
import { logOdds } from './log-odds.ts';
import { SYMBOL_COUNT, type PmiMatrix, type Scoring } from './matrix.ts';

/** The options of `trainPmi`. */
export const trainingOptions = z.strictObject({
  related: z.number().min(0).max(1).default(0.7).meta({
    title: 'Related up to',
    description: 'Two languages count as probably related up to this distance (dERC/LDN)',
  }),
  threshold: z.number().default(4.4451).meta({
    title: 'Cognate threshold',
    description: 'Two words count as probably cognate from this alignment score on',
  }),
  rounds: z.int().min(0).max(100).default(10).meta({
    title: 'Rounds',
    description: 'How often to realign the words and estimate the scores again',
  }),
  ...selectionOptions.shape,
  ...gapOptions.shape,
});

export type TrainingOptions = z.input<typeof trainingOptions> & Pick<DistanceInputs, 'languages'>;

/** A matrix with how much it rests on. */
export interface TrainedPmi extends PmiMatrix {
  readonly relatedPairs: number;
  readonly wordPairs: number;
  /** The word pairs that were counted in the last round. */
  readonly cognatePairs: number;
}

/** The distinct word pairs of one concept, and how many pairs of languages have each. */
interface WordPairs {
  readonly words: readonly Uint8Array[];
  /** Triples: two indices into `words`, and the count. */
  readonly pairs: Int32Array;
}

const FEW_COGNATE_PAIRS = 1000;

/** Learns how ASJP's sound classes correspond from unjudged words, by Jäger's (2013) method. */
export async function trainPmi(
  wordlist: Wordlist,
  { languages, ...options }: TrainingOptions = {},
  context: RunContext = runContext(),
): Promise<TrainedPmi> {
  const settings = { ...parseOptions(trainingOptions, options), languages };
  const gaps = gapsOf(settings);
  const { selection, lists } = codeWords(wordlist, settings);
  const { conceptCount } = lists;
  const pooling = {
    measure: 'derc',
    conceptCount,
    minShared: selection.minShared,
    keep: false,
  } as const;
  const { values } = await compareLists(lists, FEWEST_EDITS, pooling, during(context, 0, 0.8));
  const related = pairsWithin(values, listCount(lists), settings.related);
  if (related.length === 0) {
    throw new DataError(
      `No two languages are within ${settings.related} of each other, so there are no related ones to learn from.`,
    );
  }
  const concepts = selection.concepts.map((_, concept) => wordPairsOf(lists, related, concept));
  const frequencies = frequenciesOf(lists);

  let { counts, cognatePairs } = countSounds(concepts, EDIT_SCORING, -Infinity);
  const wordPairs = cognatePairs;
  for (let round = 0; round < settings.rounds; round++) {
    context.progress(0.8 + (0.2 * round) / settings.rounds, 'Realigning probable cognates');
    const scoring = { scores: logOdds(counts, frequencies), ...gaps };
    ({ counts, cognatePairs } = countSounds(concepts, scoring, settings.threshold));
    if (cognatePairs === 0) {
      throw new DataError(
        `No pair of words scores ${settings.threshold}, so there are no probable cognates to learn from.`,
      );
    }
  }
  if (cognatePairs < FEW_COGNATE_PAIRS) {
    context.warn(
      `The matrix rests on only ${counted(cognatePairs, 'pair')} of words. The one that comes with Etymon will serve better.`,
    );
  }
  return {
    scores: logOdds(counts, frequencies),
    relatedPairs: related.length / 2,
    wordPairs,
    cognatePairs,
  };
}

function pairsWithin(distances: Float32Array, size: number, limit: number): number[] {
  const pairs: number[] = [];
  for (let row = 1, at = 0; row < size; row++) {
    for (let column = 0; column < row; column++)
      if (distances[at++] <= limit) pairs.push(row, column);
  }
  return pairs;
}

function wordPairsOf(lists: CodedLists, related: readonly number[], concept: number): WordPairs {
  const { conceptCount, starts, offsets, sounds } = lists;
  const byList = Array.from({ length: listCount(lists) }, (_, list) => {
    const cell = list * conceptCount + concept;
    return [...lists.words.subarray(starts[cell], starts[cell + 1])];
  });
  const distinct = [...new Set(byList.flat())].sort((first, second) => first - second);
  const indexOf = new Map(distinct.map((word, index) => [word, index]));
  const indices = byList.map((words) => words.map((word) => indexOf.get(word) as number));
  const counts = new Map<number, number>();
  for (let at = 0; at < related.length; at += 2) {
    for (const one of indices[related[at]]) {
      for (const other of indices[related[at + 1]]) {
        const key = Math.min(one, other) * distinct.length + Math.max(one, other);
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  const pairs = new Int32Array(3 * counts.size);
  let at = 0;
  for (const [key, count] of counts) {
    pairs[at++] = key / distinct.length;
    pairs[at++] = key % distinct.length;
    pairs[at++] = count;
  }
  return {
    words: distinct.map((word) => sounds.subarray(offsets[word], offsets[word + 1])),
    pairs,
  };
}

/** Counts, in both orders, the sounds aligned in the word pairs that reach the threshold. */
function countSounds(
  concepts: readonly WordPairs[],
  scoring: Scoring,
  threshold: number,
): { counts: Float64Array; cognatePairs: number } {
  const aligner = new PairAligner(scoring);
  const counts = new Float64Array(SYMBOL_COUNT ** 2);
  let cognatePairs = 0;
  let times = 0;
  const count = (upper: number, lower: number): void => {
    if (upper === GAP || lower === GAP) return;
    counts[upper * SYMBOL_COUNT + lower] += times;
    counts[lower * SYMBOL_COUNT + upper] += times;
  };
  for (const { words, pairs } of concepts) {
    for (let at = 0; at < pairs.length; at += 3) {
      if (aligner.align(words[pairs[at]], words[pairs[at + 1]]) < threshold) continue;
      times = pairs[at + 2];
      cognatePairs += times;
      aligner.trace(count);
    }
  }
  return { counts, cognatePairs };
}

function frequenciesOf({ words, offsets, sounds }: CodedLists): Float64Array {
  const counts = new Float64Array(SYMBOL_COUNT);
  for (const word of words) {
    for (let at = offsets[word]; at < offsets[word + 1]; at++) counts[sounds[at]]++;
  }
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}
