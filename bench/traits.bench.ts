// The whole study of VO and NRc, beside phytools' fitPagel on one tree of Austronesian.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath, lacksData, lacksProgram } from '../test/support/outside.ts';
import { DEPENDENT, invented } from '../test/traits/support.ts';
import { measure, measureEtymon, SCRATCH, target } from './support/measure.ts';

function time(name: string, ...args: string[]) {
  const { cpu, wall, megabytes } = measureEtymon('traits', ...args, '--json');
  console.log(`${name}: ${cpu.toFixed(1)} CPU s, ${wall.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  return cpu;
}

const [small, large] = [30, 300].map((families) => {
  const { csv, newick } = invented(families, 35, () => DEPENDENT);
  const [table, trees] = ['features.csv', 'trees.nwk'].map((name) => join(SCRATCH, name));
  writeFileSync(table, csv);
  writeFileSync(trees, newick);
  return time(
    `${families} invented families`,
    table,
    '--features',
    'A',
    'B',
    '--trees',
    trees,
    '--prior-median=1',
  );
});
target('CPU time at ten times the size, as a multiple', large / small, { atMost: 15 });

if (!lacksData()) {
  const data = [
    dataPath('typology/word-order.csv'),
    '--trees',
    dataPath('typology/trees'),
    '--features',
  ];
  const study = time('VO and NRc', ...data, 'VO', 'NRc');
  if (!lacksProgram('Rscript')) {
    const peer = Number(
      measure('Rscript', 'bench/support/fit-pagel.R', dataPath('typology')).stdout,
    );
    console.log(`fitPagel: ${peer.toFixed(1)} CPU s`);
    target("The study's share of fitPagel's CPU time", study / peer, { atMost: 0.2 });
  }
  time('All 6 pairs of four features', ...data, 'VO', 'NRc', 'PN', 'NG');
}
