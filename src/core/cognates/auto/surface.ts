import { listPairs } from '../corpus.ts';
import { pairRange } from '../shares.ts';
import type { Evidence } from './evidence.ts';
import type { Judge } from './network.ts';
import { alignerOf, SCORE_STEPS } from './sound-scores.ts';

const WIDTH = 8;

/** A first look, by the score of an alignment under the general sound scores. */
export function describeSurface({ corpus, lexicon, share, general }: Evidence, judge: Judge): void {
  const { starts, symbols, symbolCount, weights, classes } = lexicon;
  const { pairStarts, ranks, mostPairs } = corpus;
  const aligner = alignerOf(corpus, lexicon, general, mostPairs);
  const { first, second, scores } = aligner;
  const selves = weights.map((_, word) => {
    let score = 1;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      score += general[symbols[at] * (symbolCount + 1)];
    }
    return score;
  });
  const [features, pairs] = [new Float32Array(mostPairs * WIDTH), new Int32Array(mostPairs)];
  const batch = { width: WIDTH, features, pairs };
  const [start] = pairRange(corpus, share);
  const compare = (language: number, earlier: number): void => {
    const count = listPairs(corpus, language, earlier, aligner);
    aligner.align(count, 'global', 'scores');
    for (let pair = 0, at = 0; pair < count; pair++) {
      const one = first[pair];
      const other = second[pair];
      const score = scores[pair] / SCORE_STEPS;
      // Sums and differences, since the lesser and the greater would each cost a branch.
      const self = selves[one] + selves[other];
      const surplus = Math.abs(selves[one] - selves[other]);
      pairs[pair] = pairStarts[one] + ranks[other] - start;
      features[at++] = score;
      features[at++] = score / (self - surplus);
      features[at++] = score / (self + surplus);
      features[at++] = self - surplus;
      features[at++] = weights[one] + weights[other];
      features[at++] = Math.abs(weights[one] - weights[other]);
      features[at++] = starts[one + 1] - starts[one] + starts[other + 1] - starts[other];
      features[at++] = Number(classes[symbols[starts[one]]] === classes[symbols[starts[other]]]);
    }
    judge(batch, count);
  };
  for (let language = share.from; language < share.to; language++) {
    for (let earlier = 0; earlier <= language; earlier++) compare(language, earlier);
  }
}
