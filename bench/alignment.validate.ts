// Agreement with expert alignments, beside LingPy's.
import { alignWords } from '../src/core/alignment/align-words.ts';
import {
  meanScores,
  multipleAlignments,
  pairwiseAlignments,
  wordOf,
  type Rows,
} from '../test/support/expert-alignments.ts';
import { lacksData } from '../test/support/outside.ts';
import { lingpyAlignments } from './support/lingpy-alignment.ts';
import { target } from './support/measure.ts';

if (!lacksData()) {
  const even = multipleAlignments().filter(({ number }) => number % 2 === 0);
  const column = compare(
    'multiple, even files',
    'refined',
    even.map(({ rows }) => rows),
  );
  // Most of these pairs are drawn from the multiple alignments, half of which trained the aligner.
  for (const name of ['full', 'tone', 'covington']) {
    compare(`pairwise, ${name}`, 'pairwise', pairwiseAlignments(name));
  }
  const pairs = even.flatMap(({ rows }) => rows.slice(1).map((row, index) => [rows[index], row]));
  compare('pairwise, neighbouring rows of the even files', 'pairwise', pairs);
  target('column score on the even-numbered multiple alignments', column, { atLeast: 0.93 });
}

function compare(name: string, method: 'refined' | 'pairwise', experts: readonly Rows[]) {
  const ours = meanScores(
    experts,
    experts.map((rows) => alignWords(rows.map(wordOf))),
  );
  const peer = lingpyAlignments(method, experts);
  const shown = (scores: typeof ours) =>
    Object.entries(scores)
      .map(([key, value]) => `${key} ${value.toFixed(3)}`)
      .join(', ');
  console.log(`${name} (${experts.length})\n  Etymon: ${shown(ours)}`);
  if (peer) console.log(`  LingPy: ${shown(meanScores(experts, peer.alignments))}`);
  return ours.column;
}
