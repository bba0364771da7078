// Whether the review queue pays: the share of detection's error that lies in its first fifth.
import { readdirSync, readFileSync } from 'node:fs';
import { irregularityOf } from '../src/core/alignment/correspondences/irregularity.ts';
import { overlapsOf } from '../src/core/cognates/bcubed.ts';
import { detectCognates } from '../src/core/cognates/detect.ts';
import { readWordlist } from '../src/core/formats/read.ts';
import { withProposals } from '../src/core/review/proposals.ts';
import { reviewQueue } from '../src/core/review/queue.ts';
import { judgementsOf } from '../src/core/wordlist/judgements.ts';
import { conceptsOf } from '../src/core/wordlist/wordlist.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { target } from './support/measure.ts';

const PROPOSED = { column: 'AUTO_COGID', partial: false };

async function errorInFirstFifth(path: string) {
  const { wordlist: judged } = await readWordlist([{ name: path, bytes: readFileSync(path) }]);
  const wordlist = withProposals(judged, PROPOSED, await detectCognates(judged));
  const [gold, test] = ['COGID', PROPOSED.column].map(
    (column) => judgementsOf(wordlist, column).main,
  );
  const errors = new Float64Array(wordlist.forms.size);
  const concepts = conceptsOf(wordlist);
  for (const concept of concepts.labels.keys()) {
    const rows = [...concepts.rowsOf(concept)];
    const sizes = overlapsOf(
      rows.map((row) => gold[row]),
      rows.map((row) => test[row]),
    );
    rows.forEach(
      (row, at) =>
        (errors[row] = 2 - sizes.both[at] / sizes.gold[at] - sizes.both[at] / sizes.test[at]),
    );
  }
  const irregularity = irregularityOf(wordlist, PROPOSED.column);
  const misgivings = { irregularity: (row: number) => irregularity[row] || 0 };
  const { first } = reviewQueue(wordlist, PROPOSED, misgivings, Math.round(errors.length / 5));
  return (
    first.reduce((sum, { row }) => sum + errors[row], 0) /
    errors.reduce((sum, error) => sum + error)
  );
}

if (!lacksData()) {
  const folder = process.env.ETYMON_LISTS ?? dataPath('cognates/test');
  const shares: number[] = [];
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.tsv'))) {
    shares.push(await errorInFirstFifth(`${folder}/${name}`));
    console.log(`${name.padEnd(20)} ${shares.at(-1)!.toFixed(3)}`);
  }
  target(
    'mean share of the error in the first fifth',
    shares.reduce((sum, share) => sum + share) / shares.length,
    { atLeast: 0.5 },
  );
}
