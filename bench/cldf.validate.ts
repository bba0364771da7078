// CLDF in and out, judged by pycldf. ETYMON_CLDF may name a folder of further datasets.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as fc from 'fast-check';
import { readCldf } from '../src/core/formats/cldf/read.ts';
import { writeCldf } from '../src/core/formats/cldf/write.ts';
import { exportWordlist } from '../src/core/formats/export/export.ts';
import { readWordlist } from '../src/core/formats/read.ts';
import { judgementsOf } from '../src/core/wordlist/judgements.ts';
import { conceptsOf, languagesOf } from '../src/core/wordlist/wordlist.ts';
import { differences, hostileWordlist } from '../test/exchange/round-trip.ts';
import { asInput, folderFiles } from '../test/exchange/samples.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { measure, PYTHON, SCRATCH, target } from './support/measure.ts';

const pycldf = (job: string, paths: string[]) =>
  JSON.parse(measure(PYTHON as string, 'bench/support/cldf.py', job, ...paths).stdout);

const foldersIn = (parent?: string) =>
  (parent ? readdirSync(parent, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent as string, name));

function saved(name: string, files) {
  mkdirSync(join(SCRATCH, name));
  for (const file of files) writeFileSync(join(SCRATCH, name, file.name), file.content);
  return join(SCRATCH, name, 'cldf-metadata.json');
}

function report(name: string, faults: string[]) {
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault.slice(0, 300)}`);
  target(name, faults.length, { atMost: 0 });
}

if (!lacksData()) {
  const folders = [
    ...foldersIn(dataPath('cldf')),
    dataPath('formats/cldf/burmish'),
    dataPath('formats/cldf/wals-1a'),
    ...foldersIn(process.env.ETYMON_CLDF),
  ];
  const published = folders.map((folder) => readCldf(folderFiles(folder)).wordlist);
  const tables = [];
  for (const file of folderFiles(dataPath('formats/long')))
    tables.push((await readWordlist([file])).wordlist);

  const [written, changes]: string[][] = [[], []];
  for (const [at, wordlist] of [...published, ...tables].entries()) {
    const files = await exportWordlist(wordlist, 'cldf');
    const again = readCldf(asInput(files)).wordlist;
    const trees = again.trees.filter(({ name }) => !name.startsWith('Etymon'));
    changes.push(
      ...differences(wordlist, { ...again, trees }).map((each) => `${wordlist.name}: ${each}`),
    );
    written.push(saved(`${at}-${basename(wordlist.name)}`, files));
  }
  report(`differences on reading back ${written.length} real datasets`, changes);

  if (PYTHON) {
    const metadata = folders.map((folder) =>
      join(folder, readdirSync(folder).find((name) => name.endsWith('metadata.json')) as string),
    );
    const miscounted = pycldf('count', metadata).flatMap((expected: number[], at: number) => {
      const wordlist = published[at];
      const { cognates, partial } = wordlist.roles;
      const sets = [cognates, partial].flatMap((name) =>
        name ? judgementsOf(wordlist, name).labels : [],
      );
      const found = [
        languagesOf(wordlist).labels,
        conceptsOf(wordlist).labels,
        wordlist.forms.columns[0].cells,
        sets,
      ].map(({ length }) => length);
      return String(found) === String(expected) ? [] : `${folders[at]}: ${found}, not ${expected}`;
    });
    report(`of ${folders.length} published datasets, counted otherwise than by pycldf`, miscounted);

    const hostile = await fc.sample(hostileWordlist, { numRuns: 60, seed: 1 });
    written.push(...hostile.map((wordlist, at) => saved(`hostile-${at}`, writeCldf(wordlist))));
    const logged = pycldf('validate', written).flatMap((messages: string[], at: number) =>
      messages.map((message) => `${written[at]}: ${message}`),
    );
    report(`messages from pycldf's validation of ${written.length} exports`, logged);
  } else console.log('Skipped for want of ETYMON_PYTHON: the counts and the validation of pycldf');
}
