import { listPairs } from '../corpus.ts';
import { pairRange } from '../shares.ts';
import type { Evidence } from './evidence.ts';
import type { Judge } from './network.ts';
import { alignerOf, SCORE_STEPS } from './sound-scores.ts';

export const SURFACE_FEATURES = 8;

/** A first look, by the score of an alignment under the general sound scores. */
export function describeSurface(
  { corpus, lexicon, share, general }: Evidence,
  { features, next }: Judge,
): void {
  const { starts, symbols, symbolCount, weights, classes } = lexicon;
  const { pairStarts, ranks } = corpus;
  const aligner = alignerOf(corpus, lexicon, general, corpus.mostPairs);
  const { first, second, scores } = aligner;
  const selves = weights.map((_, word) => {
    let score = 1;
    for (let at = starts[word]; at < starts[word + 1]; at++)
      score += general[symbols[at] * (symbolCount + 1)];
    return score;
  });
  const [start] = pairRange(corpus, share);
  for (let language = share.from; language < share.to; language++) {
    for (let earlier = 0; earlier <= language; earlier++) {
      const count = listPairs(corpus, language, earlier, aligner);
      aligner.align(count, 'global', 'scores');
      for (let pair = 0; pair < count; pair++) {
        const one = first[pair];
        const other = second[pair];
        const score = scores[pair] / SCORE_STEPS;
        let at = next(pairStarts[one] + ranks[other] - start);
        features[at++] = score;
        features[at++] = score / Math.min(selves[one], selves[other]);
        features[at++] = score / Math.max(selves[one], selves[other]);
        features[at++] = Math.min(selves[one], selves[other]);
        features[at++] = Math.min(weights[one], weights[other]);
        features[at++] = Math.max(weights[one], weights[other]);
        features[at++] = starts[one + 1] - starts[one] + starts[other + 1] - starts[other];
        features[at] = Number(classes[symbols[starts[one]]] === classes[symbols[starts[other]]]);
      }
    }
  }
}
