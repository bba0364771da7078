// Long runs of real BEAST, and what Maurits et al. (2017) published.
// ETYMON_KEEP names a folder in which the runs are kept, and from which finished ones are taken.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from '../../src/core/statistics/summary.ts';
import { cladesOf, treesIn } from '../../test/bayesian/support.ts';
import { dataPath } from '../../test/support/outside.ts';
import { traceOf } from '../../test/support/programs.ts';
import { SCRATCH, target } from './measure.ts';

const FAMILIES = {
  Slavic: 'Bulgarian,Czech,Polish,Russian',
  Germanic: 'Danish,Dutch,English,German,Icelandic,Norwegian,Swedish',
  Romance: 'French,Italian,Portuguese,Romanian,Spanish',
};

export const settled = <Sample>(samples: Sample[]) => samples.slice(samples.length / 10);
export const published = (name: string, file: string) =>
  readFileSync(dataPath('beastling', name, file), 'utf8');
const keyOf = (column: string) => column.split(':')[2].replace(/\W/g, '_');
export const shorter = (length: number) =>
  `[admin]\nlog_every = ${length / 2000}\nscreenlog = false\n[MCMC]\nchainlength = ${length}\n`;

export function run(title: string, name: string, xml: string) {
  const folder = join(process.env.ETYMON_KEEP ?? SCRATCH, title);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  if (!existsSync(join(folder, 'cpu.txt')) || read(`${name}.xml`) !== xml) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.xml`), xml);
    const env = {
      ...process.env,
      JAVA_TOOL_OPTIONS: `-Duser.home=${SCRATCH} -Djava.awt.headless=true`,
    };
    const command = [
      '-o',
      'cpu.txt',
      '-f',
      '%U %S',
      'beast2-mcmc',
      '-overwrite',
      '-seed',
      '1',
      `${name}.xml`,
    ];
    spawnSync('time', command, { cwd: folder, env, stdio: 'ignore' });
  }
  const [user, system] = read('cpu.txt').split(' ').map(Number);
  return { read, trace: traceOf(read(`${name}.log`)), minutes: (user + system) / 60 };
}

function correlation(one: number[], other: number[]) {
  const [a, b] = [one, other].map((values) => values.map((value) => value - mean(values)));
  return (
    mean(a.map((value, at) => value * b[at])) /
    Math.sqrt(mean(a.map((each) => each ** 2)) * mean(b.map((each) => each ** 2)))
  );
}

export function compareRates(name: string, trace: Record<string, number[]>) {
  const rows = published(name, 'published/parameter_means.csv')
    .split('\n')
    .filter((line) => line.startsWith('featureClockRate:'))
    .map((line) => line.split(','));
  const ours = new Map(
    Object.keys(trace)
      .filter((column) => column.startsWith('featureClockRate:'))
      .map((column) => [keyOf(column), mean(settled(trace[column]))]),
  );
  const rates = rows.map(([column]) => ours.get(keyOf(column)) as number);
  console.log(
    `${name}: the fastest rate is ${(Math.max(...rates) / Math.min(...rates)).toFixed(1)} times the slowest`,
  );
  target(
    `${name}, correlation with the published rates`,
    correlation(
      rates,
      rows.map(([, rate]) => Number(rate)),
    ),
    { atLeast: 0.95 },
  );
}

export function checkFamilies(nexus: string) {
  const trees = settled(treesIn(nexus)).map(cladesOf);
  for (const [family, members] of Object.entries(FAMILIES)) {
    target(`support of ${family}`, mean(trees.map((clades) => Number(clades.includes(members)))), {
      atLeast: 0.995,
    });
  }
}
