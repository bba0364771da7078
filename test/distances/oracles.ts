// The measures as their definitions read, slowly, on words that are plain strings.
import { pmiOf, type Scoring } from '../../src/core/distances/pmi/matrix.ts';

/** The synonyms of each concept. */
export type List = readonly (readonly string[])[];
type WordScore = (one: string, other: string) => number;

/** The best of all global alignments, by what the last column was. */
export function alignmentScore(scoring: Scoring, one: string, other: string) {
  const known = new Map<string, number>();
  const best = (i: number, j: number, last: string): number => {
    if (i === one.length && j === other.length) return 0;
    const key = `${i} ${j} ${last}`;
    if (known.has(key)) return known.get(key)!;
    const gap = (side: string) => (last === side ? scoring.gapExtend : scoring.gapOpen);
    const ways = [];
    if (i < one.length && j < other.length)
      ways.push(pmiOf(scoring, one[i], other[j]) + best(i + 1, j + 1, 'both'));
    if (i < one.length) ways.push(gap('upper') + best(i + 1, j, 'upper'));
    if (j < other.length) ways.push(gap('lower') + best(i, j + 1, 'lower'));
    known.set(key, Math.max(...ways));
    return known.get(key)!;
  };
  return best(0, 0, 'both');
}

export function wordLdn(one: string, other: string) {
  let row = [...Array(other.length + 1).keys()];
  for (const sound of one) {
    const next = [row[0] + 1];
    for (let j = 0; j < other.length; j++)
      next.push(Math.min(row[j] + Number(sound !== other[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[other.length] / Math.max(one.length, other.length);
}

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function scoresOf(first: List, second: List, word: WordScore, pool: (all: number[]) => number) {
  const [same, background]: number[][] = [[], []];
  first.forEach((ones, i) =>
    second.forEach((others, j) => {
      const all = ones.flatMap((one) => others.map((other) => word(one, other)));
      if (all.length > 0) (i === j ? same : background).push(pool(all));
    }),
  );
  return { same, background };
}

/** Minus the logarithm of each shared concept's relative rank in the background. */
export function evidence(first: List, second: List, word: WordScore) {
  const { same, background } = scoresOf(first, second, word, (all) => Math.max(...all));
  return same.map((score) => {
    const above = background.filter((other) => other > score + 1e-9).length;
    const atLeast = background.filter((other) => other > score - 1e-9).length;
    const ranks = Array.from({ length: atLeast + 1 - above }, (_, at) => above + 1 + at);
    return Math.log(background.length + 1) - mean(ranks.map(Math.log));
  });
}

export function derc(first: List, second: List, word: WordScore) {
  const values = evidence(first, second, word);
  const size = first.length;
  const highest = (Math.log(size * (size - 1) + 1) - 1) * Math.sqrt(size);
  return (highest - (mean(values) - 1) * Math.sqrt(values.length)) / (highest + Math.sqrt(size));
}

export function levenshtein(first: List, second: List) {
  const [ones, others] = [first, second].map((list) => list.map((words) => words.slice(0, 2)));
  const { same, background } = scoresOf(ones, others, wordLdn, mean);
  return { ldn: mean(same), ldnd: mean(same) / mean(background) };
}
