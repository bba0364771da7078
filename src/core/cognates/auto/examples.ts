import type { Random } from '../../statistics/random.ts';
import { UNJUDGED } from '../../wordlist/judgements.ts';
import { membersOf, type Corpus } from '../corpus.ts';
import { PROBABILITY } from './beliefs.ts';
import type { Judge } from './network.ts';

/** Pairs to learn from: a row of features each, and 1 for cognates or else 0. */
export interface Examples {
  readonly features: Float32Array;
  readonly labels: Uint8Array;
}

/** A pair that is beyond doubt is drawn a sixth as often as an even bet. */
const CLEAR = 0.2;
const MOST_TIMES = 127;

/**
 * Draws about `draws` of the pairs whose words are both in `sets`. Gives for each pair twice the
 * number of times that it was drawn, plus its label. As in B-cubed, a word of a large concept has
 * no more say than another. The labels play no part, or the probabilities would come out biased.
 */
export function drawPairs(
  corpus: Corpus,
  beliefs: Uint8Array,
  sets: Int32Array,
  draws: number,
  random: Random,
): Uint8Array {
  const eachPair = (visit: (pair: number, weight: number, label: boolean) => void): void =>
    sets.forEach((set, word) => {
      if (set === UNJUDGED) return;
      const words = membersOf(corpus, corpus.concepts[word]);
      for (let rank = 0, pair = corpus.pairStarts[word]; words[rank] < word; rank++, pair++) {
        if (sets[words[rank]] === UNJUDGED) continue;
        const probability = PROBABILITY[beliefs[pair]];
        const doubt = CLEAR + 4 * probability * (1 - probability);
        visit(pair, doubt / words.length, set === sets[words[rank]]);
      }
    });
  let total = 0;
  eachPair((_, weight) => (total += weight));
  const drawn = new Uint8Array(beliefs.length);
  let wait = 0;
  eachPair((pair, weight, label) => {
    let times = 0;
    // Gaps of 1 on average, so that few pairs cost a random number.
    for (wait -= (weight * draws) / total; wait < 0; times++) wait += 0.5 + random();
    drawn[pair] = 2 * Math.min(MOST_TIMES, times) + Number(label);
  });
  return drawn;
}

/** The features that `describe` gives for the drawn pairs. */
export function examplesOf(drawn: Uint8Array, describe: (judge: Judge) => void): Examples {
  let count = 0;
  for (let pair = 0; pair < drawn.length; pair++) count += drawn[pair] >> 1;
  const labels = new Uint8Array(count);
  let features = new Float32Array();
  let end = 0;
  const keep: Judge = (batch, rows) => {
    const { width, pairs } = batch;
    if (features.length === 0) features = new Float32Array(count * width);
    for (let row = 0; row < rows; row++) {
      for (let times = drawn[pairs[row]] >> 1; times > 0; times--) {
        features.set(batch.features.subarray(row * width, (row + 1) * width), end * width);
        labels[end++] = drawn[pairs[row]] & 1;
      }
    }
  };
  if (count > 0) describe(keep);
  return { features, labels };
}
