import type { Corpus, Spellings } from '../corpus.ts';
import { numberOf } from '../numbering.ts';
import type { Measure } from './measure.ts';

/** Turchin et al. (2010): 0 if the first two consonants have the same Dolgopolsky classes, else 1. */
export function turchinMeasure(
  { rows, mostPairs }: Corpus,
  { sounds, codes, starts }: Spellings,
): Measure {
  const numbers = new Map<string, number>();
  const keys = rows.map((_, word) => {
    const key: string[] = [];
    for (let at = starts[word]; at < starts[word + 1] && key.length < 2; at++) {
      const { kind, dolgopolsky, symbol } = sounds[codes[at]];
      if (kind === 'tone' || kind === 'boundary') continue;
      if (kind !== 'vowel') key.push(kind === 'unknown' ? symbol : dolgopolsky);
      // A word that starts with a vowel counts as starting with a laryngeal.
      else if (key.length === 0) key.push('H');
    }
    return numberOf(numbers, key.join(' '));
  });
  const [first, second] = [new Int32Array(mostPairs), new Int32Array(mostPairs)];
  return {
    first,
    second,
    compare(count, distances) {
      for (let pair = 0; pair < count; pair++) {
        distances[pair] = Number(keys[first[pair]] !== keys[second[pair]]);
      }
    },
  };
}
