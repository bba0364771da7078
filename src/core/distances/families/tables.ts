// The table of two families: how alike their words are, for each concept against each concept.
import { pairCount } from '../matrix.ts';
import { BandPool, type Pooling } from '../pooling.ts';
import type { CodedLists } from '../words/code.ts';
import type { Scale } from '../words/scales.ts';
import { ListScorer } from '../words/scorer.ts';

export interface Sample {
  /** Family by family. */
  readonly lists: CodedLists;
  /** A family has the lists from its start to the next family's. */
  readonly familyStarts: Int32Array;
  readonly scale: Scale;
  readonly pooling: Pooling;
}

export interface FamilyTable {
  readonly other: number;
  /** The mean over the pairs of lists of each score's centred `-ln` rank; 0 where there is none. */
  readonly cells: Float32Array;
  /** The share of the pairs of lists that have each cell. */
  readonly weights: () => Float32Array;
  /** The concepts that both families have. */
  readonly shared: readonly number[];
  /** The mean over the pairs of lists that have one. */
  readonly distance: number;
}

/** The tables of `family` with each earlier one from `firstOther` on. */
export function familyTables(sample: Sample, family: number, firstOther: number): FamilyTable[] {
  const { lists, familyStarts, scale, pooling } = sample;
  const { conceptCount } = lists;
  const [from, to] = [familyStarts[family], familyStarts[family + 1]];
  const sums = Array.from(
    { length: family - firstOther },
    () => new Float32Array(conceptCount ** 2),
  );
  const scorer = new ListScorer(lists, scale, true);
  const band = new BandPool(pooling, from, to);
  for (let first = familyStarts[firstOther], end = 0; first < from; first = end) {
    end = scorer.loadColumns(first, from);
    for (let row = from; row < to; row++) {
      scorer.loadRow(row);
      band.add(row, first, end - first, scorer.evidence(end - first));
      for (let column = first, other = firstOther; column < end; column++) {
        while (column >= familyStarts[other + 1]) other++;
        addRanks(scorer, column, sums[other - firstOther], conceptCount);
      }
    }
  }

  const own = coverage(sample, family);
  return sums.map((sum, at) => {
    const other = firstOther + at;
    const theirs = coverage(sample, other);
    const distances = Array.from({ length: to - from }, (_, row) => {
      const start = pairCount(from + row) - pairCount(from);
      return [
        ...band.values.subarray(start + familyStarts[other], start + familyStarts[other + 1]),
      ];
    }).flat();
    const known = distances.filter((distance) => !Number.isNaN(distance));
    for (let cell = 0; cell < sum.length; cell++) sum[cell] /= distances.length;
    return {
      other,
      cells: sum,
      weights: () => outerProduct(theirs, own),
      shared: [...own.keys()].filter((concept) => own[concept] * theirs[concept] > 0),
      distance: known.reduce((total, distance) => total + distance, 0) / known.length,
    };
  });
}

function addRanks(scorer: ListScorer, column: number, sums: Float32Array, size: number): void {
  const pair = scorer.pairScores(column);
  const { rowConcepts, columnConcepts } = pair;
  const ranks = scorer.logRanks(pair);
  let mean = 0;
  for (let at = 0; at < ranks.length; at++) mean += ranks[at];
  mean /= ranks.length;
  for (let line = 0, at = 0; line < columnConcepts.length; line++) {
    const start = columnConcepts[line] * size;
    for (let slot = 0; slot < rowConcepts.length; slot++) {
      sums[start + rowConcepts[slot]] += ranks[at++] - mean;
    }
  }
}

/** The share of a family's lists that have each concept. */
function coverage({ lists, familyStarts }: Sample, family: number): Float32Array {
  const { starts, conceptCount } = lists;
  const [from, to] = [familyStarts[family], familyStarts[family + 1]];
  const shares = new Float32Array(conceptCount);
  for (let cell = from * conceptCount; cell < to * conceptCount; cell++) {
    if (starts[cell] < starts[cell + 1]) shares[cell % conceptCount] += 1 / (to - from);
  }
  return shares;
}

function outerProduct(lines: Float32Array, columns: Float32Array): Float32Array {
  const product = new Float32Array(lines.length * columns.length);
  for (let line = 0, at = 0; line < lines.length; line++) {
    for (let column = 0; column < columns.length; column++) {
      product[at++] = lines[line] * columns[column];
    }
  }
  return product;
}
