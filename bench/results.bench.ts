// Summaries of tree samples beside TreeAnnotator's, and a 1 GB file in the page.
// Arguments choose among `annotator` and `page`.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { panel, verdict } from '../e2e/support/results.ts';
import { cladesOf, treesIn } from '../test/bayesian/support.ts';
import { annotatorCommand, javaOptions } from '../test/support/beast-tools.ts';
import { lacksProgram } from '../test/support/outside.ts';
import { chosen } from './support/chosen.ts';
import { measure, measureEtymon, SCRATCH, target } from './support/measure.ts';
import { measurePage } from './support/page.ts';
import { writeTreeSample } from './support/tree-samples.ts';

const [parts] = chosen(['annotator', 'page']);
const file = join(SCRATCH, 'sample.nex');
const inWords = ({ cpu, megabytes }) => `${cpu.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB`;

if (parts.includes('annotator') && !lacksProgram('treeannotator2')) {
  writeTreeSample(file, { languages: 160, trees: 10_000 });
  // Median ages are TreeAnnotator's quick way. With its usual 3 GB it would mostly collect garbage.
  const theirs = measure(
    'env',
    javaOptions(file, '-Xms6g -Xmx8g'),
    ...annotatorCommand(file, 'median'),
  );
  const ours = measureEtymon('summarize', file, '--nexus', '--heights', 'median');
  console.log(`TreeAnnotator: ${inWords(theirs)}. Etymon: ${inWords(ours)}`);
  const [own, wanted] = [ours.stdout, readFileSync(`${file}.median`, 'utf8')].map((text) =>
    cladesOf(treesIn(text)[0]),
  );
  target(
    'Clades that only one summary has',
    new Set(own).symmetricDifference(new Set(wanted)).size,
    { atMost: 0 },
  );
  target('10,000 trees of 160 languages, times as fast', theirs.cpu / ours.cpu, { atLeast: 5 });
}

if (parts.includes('page')) {
  // Short numbers and no notes put the most nodes into a gigabyte.
  const trees = writeTreeSample(file, { languages: 160, bytes: 1e9 });
  console.log(`${trees} trees in ${(statSync(file).size / 1e6).toFixed(0)} MB`);
  const { result, seconds, megabytes, longestBlock } = await measurePage(async (page) => {
    await page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(file);
    await verdict(page).waitFor();
    await page.getByRole('application', { name: 'Tree of 160 languages' }).waitFor();
    return panel(page, 'Runs').locator('.files, .notice').allInnerTexts();
  });
  console.log(result.join(' ').replaceAll('\n', ' '));
  console.log(
    `Shown after ${seconds.toFixed(0)} s. Longest block of the main thread: ${longestBlock} ms`,
  );
  target('Peak memory of the tab, MB', megabytes, { atMost: 1000 });
  console.log(
    `All of them on the command line: ${inWords(measureEtymon('summarize', file, '--nexus'))}`,
  );
}
