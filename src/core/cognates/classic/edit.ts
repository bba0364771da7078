import { createAligner } from '../aligner.ts';
import type { Corpus, Spellings } from '../corpus.ts';
import { numberOf } from '../numbering.ts';
import type { Measure } from './measure.ts';

/** Levenshtein's distance over segments, divided by the length of the longer word. */
export function editMeasure({ mostPairs }: Corpus, { sounds, codes, starts }: Spellings): Measure {
  const numbers = new Map<string, number>();
  const symbolOf = sounds.map(({ symbol }) => numberOf(numbers, symbol));
  const aligner = createAligner(
    {
      starts,
      symbols: new Uint16Array(codes.map((code) => symbolOf[code])),
      symbolCount: numbers.size,
    },
    { capacity: mostPairs, tables: 0 },
  );
  aligner.firstGaps.fill(-1);
  aligner.secondGaps.fill(-1);
  const { first, second, scores } = aligner;
  const lengths = starts.subarray(1).map((end, word) => end - starts[word]);
  return {
    first,
    second,
    compare(count, distances) {
      aligner.align(count, 'global', 'scores');
      for (let pair = 0; pair < count; pair++) {
        distances[pair] = -scores[pair] / Math.max(1, lengths[first[pair]], lengths[second[pair]]);
      }
    },
  };
}
