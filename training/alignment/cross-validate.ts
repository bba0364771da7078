// `node training/alignment/cross-validate.ts` scores the aligner within the odd-numbered files,
// each third by weights fitted on the rest. Settings are chosen by this figure.
import { alignWith } from '../../src/core/alignment/align-words.ts';
import { createAligner } from '../../src/core/alignment/aligner.ts';
import { meanScores, multipleAlignments, wordOf } from '../../test/support/expert-alignments.ts';
import { fitWeights } from './fit.ts';

const FOLDS = 3;

const odd = multipleAlignments()
  .filter(({ number }) => number % 2 === 1)
  .map(({ rows }) => rows);
const aligners = Array.from({ length: FOLDS }, (_, fold) =>
  createAligner(fitWeights(odd.filter((_, index) => index % FOLDS !== fold))),
);
const computed = odd.map((rows, index) => alignWith(aligners[index % FOLDS], rows.map(wordOf)));
console.log(meanScores(odd, computed));
