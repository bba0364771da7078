// The work behind the Data screen, on 100,000 and on a million forms, and coverage beside LingPy's.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWordlist } from '../src/core/formats/read.ts';
import { writeTsv } from '../src/core/formats/tables/write-tsv.ts';
import { coverageOf } from '../src/core/quality/coverage.ts';
import { applyProfile, draftProfile } from '../src/core/quality/orthography.ts';
import { findProblems } from '../src/core/quality/problems.ts';
import { mergeWordlists } from '../src/core/wordlist/merge.ts';
import { selectRows, withColumn } from '../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../src/core/wordlist/wordlist.ts';
import { PYTHON, SCRATCH, target } from './support/measure.ts';

const { wordlist: example } = await readWordlist([
  { name: 'example.tsv', bytes: readFileSync('public/example.tsv') },
]);

/** The example repeated under new language names, each copy with its own ending on every word. */
function repeated(size: number): Wordlist {
  const rows = Array.from({ length: size }, (_, row) => row % example.forms.size);
  const copyOf = (row: number) => Math.floor(row / example.forms.size);
  const endingOf = (copy: number) =>
    String(copy).replace(/\d/g, (digit) => 'patikumons'[Number(digit)]);
  const [languages, words] = [cellsIn(example, 'language'), cellsIn(example, 'form')];
  const columns = {
    ID: rows.map((_, row) => String(row + 1)),
    DOCULECT: rows.map((source, row) => `${languages[source]}${copyOf(row)}`),
    IPA: rows.map((source, row) => words[source] + endingOf(copyOf(row))),
  };
  const forms = Object.entries(columns).reduce(
    (table, [name, cells]) => withColumn(table, name, cells),
    selectRows(example.forms, rows),
  );
  return { ...example, forms };
}

function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const profile = draftProfile(example);
const JOBS: Record<string, (wordlist: Wordlist) => unknown> = {
  coverage: coverageOf,
  problems: findProblems,
  'draft a profile': draftProfile,
  'apply a profile': (wordlist) => applyProfile(wordlist, profile),
  'merge with itself': (wordlist) => mergeWordlists(wordlist, wordlist),
};

for (const job of Object.values(JOBS)) job(repeated(10_000));
const [small, large] = [repeated(100_000), repeated(1_000_000)];
for (const [name, job] of Object.entries(JOBS)) {
  const [few, many] = [small, large].map((wordlist) => cpuSeconds(() => job(wordlist)));
  console.log(`${name}: ${few.toFixed(2)} s for 100,000 forms, ${many.toFixed(2)} s for a million`);
  target(`${name}, growth for ten times the forms`, many / few, { atMost: 25 });
}

if (PYTHON) {
  const wordlist = repeated(25_000);
  const path = join(SCRATCH, 'coverage.tsv');
  writeFileSync(path, writeTsv(repeated(25_000)));
  const script = `
import sys, time, lingpy
from lingpy.compare.sanity import average_coverage
wordlist = lingpy.Wordlist(sys.argv[1])
start = time.process_time()
print(average_coverage(wordlist), time.process_time() - start)`;
  const { stdout } = spawnSync(PYTHON, ['-c', script, path], { encoding: 'utf8' });
  const [theirs, theirSeconds] = stdout.split(' ').map(Number);
  const seconds = cpuSeconds(() => coverageOf(wordlist));
  const difference = Math.abs(coverageOf(wordlist).averageMutual - theirs);
  target('average mutual coverage, difference from LingPy', difference, { atMost: 1e-9 });
  target('its speed on 25,000 forms, as a multiple of LingPy’s', theirSeconds / seconds, {
    atLeast: 2,
  });
}
