// Reconstruction of the largest family: beside LingPy, at a sixth of the size, and in the page.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgementsOf } from '../src/core/wordlist/judgements.ts';
import { segmentsAt } from '../src/core/wordlist/segments.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { loadFamily } from '../test/support/protoforms.ts';
import { chosen } from './support/chosen.ts';
import { measure, measureEtymon, PYTHON, SCRATCH, target } from './support/measure.ts';
import { measurePage, openInPage } from './support/page.ts';

const [parts] = chosen(['command', 'page']);
const fileOf = (name: string, file: string) => dataPath('reconstruction', name, file);

if (!lacksData()) {
  if (parts.includes('command')) await timeCommand();
  if (parts.includes('page')) await timePage();
}

async function timeCommand() {
  const [, whole] = ['oceanic-64', 'oceanic-all'].map((name) => {
    const run = measureEtymon(
      'reconstruct',
      fileOf(name, 'wordlist.tsv'),
      '--tree',
      fileOf(name, 'tree.nwk'),
    );
    console.log(`${name}: ${run.cpu.toFixed(1)} CPU s, ${Math.round(run.megabytes)} MB`);
    return run;
  });
  if (!PYTHON) return;
  const { wordlist, gold } = await loadFamily('oceanic-all');
  const { rowsOf, setOf } = judgementsOf(wordlist);
  const sets = Array.from(gold.keys(), (label) =>
    Array.from(rowsOf(setOf(label)), (row) =>
      segmentsAt(wordlist, row).filter((token) => token !== '+'),
    ),
  );
  const file = join(SCRATCH, 'sets.json');
  writeFileSync(file, JSON.stringify(sets));
  const peer = Number(measure(PYTHON, 'bench/support/lingpy-consensus.py', file).stdout);
  console.log(`LingPy on the ${sets.length} sets with a linguist's form: ${peer.toFixed(1)} CPU s`);
  target("share of LingPy's time", whole.cpu / peer, { atMost: 0.5 });
}

async function timePage() {
  const { seconds, megabytes, longestBlock } = await measurePage(async (page) => {
    await openInPage(page, fileOf('oceanic-all', 'wordlist.tsv'));
    await page.getByRole('link', { name: 'Protoforms' }).click();
    await page
      .locator('.protoforms input[type=file]')
      .setInputFiles(fileOf('oceanic-all', 'tree.nwk'));
    await page
      .getByRole('option', { name: 'tree.nwk', selected: true })
      .waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'Reconstruct' }).click();
    await page.getByRole('region', { name: 'History' }).waitFor();
    await page.getByRole('tab', { name: 'IPA chart' }).click();
    await page.locator('.protoforms-chart[aria-busy=false]').waitFor();
  });
  console.log(
    `In the page, from the drop to the chart: ${seconds.toFixed(1)} s, longest block ${longestBlock} ms`,
  );
  target('peak memory in MB', megabytes, { atMost: 1000 });
}
