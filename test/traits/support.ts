import { readdirSync, readFileSync } from 'node:fs';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { readWordlist } from '../../src/core/formats/read.ts';
import { treeSamples } from '../../src/core/traits/samples.ts';
import { dataPath } from '../support/outside.ts';

export const samplesOf = (newick: string, file = 'trees.nwk') =>
  treeSamples(parseNewick(newick), file);

export const tableOf = async (csv: string) =>
  (
    await readWordlist([{ name: 'features.csv', bytes: Buffer.from(csv) }], {
      tableHolds: 'features',
    })
  ).wordlist;

/** WALS word orders, with 100 trees for each of 94 families. */
export async function wordOrder() {
  const text = (...path: string[]) => readFileSync(dataPath('typology', ...path), 'utf8');
  const files = readdirSync(dataPath('typology/trees'));
  return {
    table: await tableOf(text('word-order.csv')),
    samples: files.flatMap((file) => samplesOf(text('trees', file), file)),
  };
}
