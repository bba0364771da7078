// Writing XML, beside BEASTling if ETYMON_BEASTLING names that program, and at ten times the size.
import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { randomStream } from '../src/core/statistics/random.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { measure, SCRATCH, target } from './support/measure.ts';

const [etymon, peer] = [resolve('dist/node/cli.js'), process.env.ETYMON_BEASTLING];

function compare(name: string, folder: string, config: string) {
  const within = (...command: string[]) =>
    measure('env', '-C', folder, ...command, config, '--overwrite');
  const ours = within(process.execPath, etymon, 'beast');
  const theirs = peer && within(peer);
  const beside = theirs
    ? `; BEASTling ${theirs.cpu.toFixed(2)} s, ${(theirs.cpu / ours.cpu).toFixed(1)} times as long`
    : '';
  console.log(`${name}: ${ours.cpu.toFixed(2)} CPU s, ${ours.megabytes.toFixed(0)} MB${beside}`);
  return ours.cpu;
}

function simulated(languages: number) {
  const random = randomStream(1, languages);
  const rows = Array.from(
    { length: languages * 200 },
    (_, at) => `L${Math.floor(at / 200)},m${at % 200},${Math.floor(40 * random() ** 3)}`,
  );
  writeFileSync(join(SCRATCH, 'words.csv'), `Language_ID,Feature_ID,Value\n${rows.join('\n')}`);
  writeFileSync(
    join(SCRATCH, 'a.conf'),
    '[model m]\nmodel = covarion\ndata = words.csv\nrate_variation = true',
  );
  return compare(`${languages} languages, 200 meanings`, SCRATCH, 'a.conf');
}

if (!lacksData()) {
  for (const name of ['indoeuropean', 'austronesian']) {
    cpSync(dataPath('beastling', name), join(SCRATCH, name), { recursive: true });
    compare(name, join(SCRATCH, name), `${name}.conf`);
  }
}
const usual = simulated(100);
target('time at ten times the size, over the usual', simulated(1000) / usual, { atMost: 10 });
