// `node training/alignment/train.ts` writes the aligner's weights. It learns from the odd-numbered
// multiple alignments of List and Prokić's (2014) benchmark (CC BY 4.0), and never sees the even ones.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { multipleAlignments } from '../../test/support/expert-alignments.ts';
import { fitWeights } from './fit.ts';

const TARGET = 'src/core/alignment/weights.json';

const odd = multipleAlignments().filter(({ number }) => number % 2 === 1);
const weights = {
  trainedOn: 'The Benchmark Database for Phonetic Alignments (List and Prokić 2014, CC BY 4.0)',
  ...fitWeights(odd.map(({ rows }) => rows)),
};
const style = await resolveConfig(TARGET);
writeFileSync(TARGET, await format(JSON.stringify(weights), { ...style, filepath: TARGET }));
