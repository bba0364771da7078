// What lies behind the distance of two languages, concept by concept.
import { formAt } from '../wordlist/segments.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { DistanceOptions } from './options.ts';
import { GAP, PairAligner } from './pmi/align.ts';
import { SYMBOLS } from './pmi/matrix.ts';
import { selectForms, type Selection } from './selection.ts';
import { distanceSettings, scoringOf, wordsToCompare, type DistanceSettings } from './settings.ts';
import { classesOf, overlap } from './shared-cognates.ts';
import { codeAt, soundsOf } from './words/code.ts';
import { EDIT_SCORING } from './words/scales.ts';
import { ListScorer } from './words/scorer.ts';

type Two<Value> = readonly [Value, Value];

export interface ConceptComparison {
  readonly concept: string;
  /** The two synonyms that are closest. */
  readonly forms: Two<string>;
  /** In ASJP code, with `-` for a gap. */
  readonly alignment?: Two<string>;
  /** The PMI score, or under the Levenshtein measures 1 - LDN. */
  readonly score?: number;
  /** The share of the background that scores at least as high. */
  readonly chance?: number;
  /** Under shared cognates, from 0 to 1. Undefined where a judgement is missing. */
  readonly cognate?: number;
}

export interface PairComparison {
  readonly scoredBy: 'pmi' | 'ldn';
  /** The concepts that both languages have. */
  readonly concepts: readonly ConceptComparison[];
  /** The scores of words of different meanings, in rising order. */
  readonly background: Float32Array;
}

export function explainPair(
  wordlist: Wordlist,
  pair: Two<string>,
  options: DistanceOptions = {},
): PairComparison {
  const settings = distanceSettings(wordlist, { ...options, languages: pair }, { warn: () => {} });
  const scoredBy = settings.measure === 'ldn' || settings.measure === 'ldnd' ? 'ldn' : 'pmi';
  const codeOf = wordlist.kind === 'words' ? codeAt(wordlist) : () => '';
  const classes = settings.measure === 'cognates' ? classesOf(wordlist, settings.cognates) : null;
  const isJudged = (row: number): boolean => Boolean(classes?.of(row).length);
  const selection = selectForms(wordlist, settings, (row) => isJudged(row) || codeOf(row) !== '');
  const hasWords = selection.rows.some((row) => codeOf(row) !== '');
  const { same, background } = hasWords
    ? scoresOf(wordlist, settings)
    : { same: [], background: new Float32Array() };
  const aligner = new PairAligner(scoredBy === 'ldn' ? EDIT_SCORING : scoringOf(settings));

  const concepts = selection.concepts.flatMap((concept, at): ConceptComparison[] => {
    const candidates = synonymPairs(selection, at).map(([one, other]) => ({
      forms: [formAt(wordlist, one), formAt(wordlist, other)] as const,
      cognate:
        classes && isJudged(one) && isJudged(other)
          ? overlap(classes.of(one), classes.of(other), classes.partial)
          : undefined,
      ...aligned(aligner, codeOf(one), codeOf(other)),
    }));
    if (candidates.length === 0) return [];
    const [{ forms, alignment, cognate, fit }] = candidates.sort(
      (one, other) => (other.cognate ?? -1) - (one.cognate ?? -1) || other.fit - one.fit,
    );
    // Cognates may be other synonyms than those that score best, and then they show their own score.
    const score = !alignment ? undefined : classes ? fit : same[at];
    const chance = score === undefined ? undefined : shareAtLeast(background, score);
    return [{ concept, forms, alignment, score, chance, cognate }];
  });
  return { scoredBy, concepts, background };
}

function synonymPairs({ concepts, starts, rows }: Selection, concept: number): Two<number>[] {
  const [first, second] = [concept, concepts.length + concept].map((cell) => [
    ...rows.subarray(starts[cell], starts[cell + 1]),
  ]);
  return first.flatMap((one) => second.map((other) => [one, other] as const));
}

function aligned(
  aligner: PairAligner,
  first: string,
  second: string,
): { alignment?: Two<string>; fit: number } {
  if (first === '' || second === '') return { fit: -Number.MAX_VALUE };
  const fit = aligner.align(soundsOf(first), soundsOf(second));
  let [upper, lower] = ['', ''];
  aligner.trace((above, below) => {
    upper = (above === GAP ? '-' : SYMBOLS[above]) + upper;
    lower = (below === GAP ? '-' : SYMBOLS[below]) + lower;
  });
  return { alignment: [upper, lower], fit };
}

/** From the kernel that measures the distances, so the two cannot disagree. */
function scoresOf(
  wordlist: Wordlist,
  settings: DistanceSettings,
): { same: number[]; background: Float32Array } {
  const { lists, scale } = wordsToCompare(wordlist, settings);
  const scorer = new ListScorer(lists, scale);
  scorer.loadColumns(0, 1);
  scorer.loadRow(1);
  const { rowConcepts, columnConcepts, scores } = scorer.pairScores(0);
  const same: number[] = [];
  const others: number[] = [];
  scores.forEach((score, cell) => {
    const concept = rowConcepts[cell % rowConcepts.length];
    if (concept !== columnConcepts[Math.floor(cell / rowConcepts.length)]) others.push(score);
    else same[concept] = Math.fround(score / scale.units);
  });
  return { same, background: Float32Array.from(others, (score) => score / scale.units).sort() };
}

function shareAtLeast(rising: Float32Array, score: number): number | undefined {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] < score) low = middle + 1;
    else high = middle;
  }
  return rising.length > 0 ? 1 - low / rising.length : undefined;
}
