// Whole processes on one PHYLIP file of ASJP distances. ETYMON_RAPIDNJ is the path of rapidNJ.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { submatrix } from '../src/core/distances/matrix.ts';
import { readDistances, writePhylip } from '../src/core/formats/phylip.ts';
import { treeFromMatrix } from '../src/core/trees/from-matrix.ts';
import { lacksData } from '../test/support/outside.ts';
import { measure, measureEtymon, SCRATCH, target } from './support/measure.ts';
import { worldMatrixFile } from './support/world.ts';

if (lacksData()) process.exit();
const RAPIDNJ = process.env.ETYMON_RAPIDNJ;
if (!RAPIDNJ) console.log('Set ETYMON_RAPIDNJ to compare with rapidNJ');

const world = readDistances({ name: 'world', bytes: readFileSync(worldMatrixFile()) });
const PHYLIP = join(SCRATCH, 'matrix.phy');
const round = (value: number) => Number(value.toPrecision(3));
const bestOfThree = (run: () => ReturnType<typeof measure>) =>
  [run(), run(), run()].sort((one, other) => one.cpu - other.cpu)[0];

const rows = [1000, 3000, world.names.length].map((lists) => {
  const spread = Array.from({ length: lists }, (_, at) => (at * world.names.length) / lists);
  writeFileSync(PHYLIP, writePhylip(submatrix(world, spread.map(Math.floor))));
  const own = bestOfThree(() => measureEtymon('tree', PHYLIP, '--method=bionj', '--threads=1'));
  const peer = RAPIDNJ ? bestOfThree(() => measure(RAPIDNJ, PHYLIP, '-i', 'pd', '-c', '1')) : null;
  return {
    lists,
    'BIONJ, CPU s': round(own.cpu),
    MB: round(own.megabytes),
    'rapidNJ, CPU s': peer && round(peer.cpu),
    'its MB': peer && round(peer.megabytes),
    ratio: peer && round(peer.cpu / own.cpu),
  };
});
console.table(rows);
const { ratio } = rows.at(-1)!;
if (ratio) target("BIONJ on the world, as a multiple of rapidNJ's speed", ratio, { atLeast: 2 });

for (const method of ['bionj', 'nj', 'upgma', 'ols', 'bme'] as const) {
  const before = process.cpuUsage();
  treeFromMatrix(world, method);
  const { user, system } = process.cpuUsage(before);
  console.log(`${method} on the world, in memory: ${round((user + system) / 1e6)} CPU s`);
}
