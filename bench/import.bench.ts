// Reading tables, whole process against whole process, and how time and memory grow.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lacksData } from '../test/support/outside.ts';
import { largeList } from './support/large-list.ts';
import { measure, measureEtymon, PYTHON, SCRATCH, target } from './support/measure.ts';

const READ = `
  import { readFileSync } from 'node:fs';
  import { readWordlist } from ${JSON.stringify(resolve('dist/node/index.js'))};
  const name = process.argv[1];
  console.log((await readWordlist([{ name, bytes: readFileSync(name) }])).wordlist.forms.size);`;
const LINGPY = 'import sys, lingpy; print(len(lingpy.Wordlist(sys.argv[1])))';

const read = (path: string) => measure(process.execPath, '--input-type=module', '-e', READ, path);
const shown = ({ cpu, megabytes }) => `${cpu.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`;

/** The same words with languages in columns, each followed by its codes. */
function widened(path: string) {
  const rows = readFileSync(path, 'utf8')
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  const header = [...new Set(rows.map(([, language]) => `${language},COG`))];
  const lines = Map.groupBy(rows, ([, , concept]) => concept)
    .entries()
    .map(([concept, words]) => [`"${concept}"`, ...words.map((word) => `"${word[3]}",${word[5]}`)]);
  writeFileSync(`${path}.csv`, [['Gloss', ...header], ...lines].join('\n'));
  return `${path}.csv`;
}

if (!lacksData()) {
  const long = [100, 1000].map((languages) => largeList(languages, 1000, true));
  const ways = {
    'a long TSV': long.map((path) => read(path)),
    'a wide CSV': long.map((path) => read(widened(path))),
    'etymon info, which also checks them': long.map((path) => measureEtymon('info', path)),
  };
  for (const [name, [small, large]] of Object.entries(ways)) {
    console.log(`${name}: 100,000 forms in ${shown(small)}; a million in ${shown(large)}`);
    target('  time at ten times the size', large.cpu / small.cpu, { atMost: 12 });
    target('  memory at ten times the size', large.megabytes / small.megabytes, { atMost: 10 });
  }

  const workbook = join(SCRATCH, 'list.xlsx');
  console.log(`100,000 forms to xlsx: ${shown(measureEtymon('convert', long[0], '-o', workbook))}`);
  console.log(`100,000 forms from xlsx: ${shown(read(workbook))}`);

  for (const path of PYTHON ? ['public/example.tsv', long[0]] : []) {
    const [own, peer] = [read(path), measure(PYTHON, '-c', LINGPY, path)];
    if (own.stdout !== peer.stdout) throw new Error(`The counts differ for ${path}.`);
    console.log(`${own.stdout.trim()} forms: ${shown(own)}; LingPy ${shown(peer)}`);
    target('  times as fast as LingPy', peer.cpu / own.cpu, { atLeast: 2 });
  }
}
