import { explainPair, type ConceptComparison } from '../../../src/core/distances/explain.ts';
import { distanceAt } from '../../../src/core/distances/matrix.ts';
import { languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { optionsUsed, requireMatrix } from './shown.ts';

export type Pair = readonly [first: string, second: string];

export interface Histogram {
  readonly range: readonly [low: number, high: number];
  /** The share of the scores in each of the equal bins. */
  readonly same: readonly number[];
  readonly background: readonly number[];
}

export interface PairView {
  readonly pair: Pair;
  /** NaN if the two share too few concepts. */
  readonly distance: number;
  readonly scoredBy?: 'pmi' | 'ldn';
  readonly concepts: readonly ConceptComparison[];
  readonly histogram?: Histogram;
}

const BINS = 24;
/** Long phrases score so low that they would squeeze all the rest. */
const LOWEST_SHARE = 0.02;

export function distanceOf(session: Session, pair?: Pair): number | undefined {
  const matrix = requireMatrix(session);
  const [first, second] = pair?.map((name) => matrix.names.indexOf(name)) ?? [-1, -1];
  return first < 0 || second < 0 ? undefined : distanceAt(matrix, first, second);
}

export function pairView(session: Session, pair: Pair): PairView | undefined {
  const distance = distanceOf(session, pair);
  if (distance === undefined || pair[0] === pair[1]) return undefined;
  const { codeOf } = languagesOf(session.wordlist);
  if (pair.some((name) => codeOf(name) < 0)) return { pair, distance, concepts: [] };
  const { scoredBy, concepts, background } = explainPair(
    session.wordlist,
    pair,
    optionsUsed(session),
  );
  const same = concepts.flatMap(({ score }) => score ?? []);
  return { pair, distance, scoredBy, concepts, histogram: histogramOf(same, background) };
}

function histogramOf(same: readonly number[], background: Float32Array): Histogram | undefined {
  if (same.length === 0 || background.length === 0) return undefined;
  const low = background[Math.floor(LOWEST_SHARE * background.length)];
  const high = Math.max(...same, background[background.length - 1], low + 1e-3);
  const sharesOf = (scores: readonly number[] | Float32Array): number[] => {
    const shares = Array<number>(BINS).fill(0);
    for (const score of scores) {
      const bin = Math.floor(((score - low) / (high - low)) * BINS);
      shares[Math.max(0, Math.min(BINS - 1, bin))] += 1 / scores.length;
    }
    return shares;
  };
  return { range: [low, high], same: sharesOf(same), background: sharesOf(background) };
}
