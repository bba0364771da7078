// Reading and writing CLDF, whole process against whole process, and how the times grow.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { measure, measureEtymon, PYTHON, SCRATCH, target } from './support/measure.ts';

const shown = ({ cpu, megabytes }) => `${cpu.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`;

/** A dataset with that many times the concepts of the original. */
function repeated(folder: string, times: number) {
  const larger = join(SCRATCH, `times-${times}`);
  mkdirSync(larger);
  for (const [file, columns] of [
    ['forms.csv', [0, 3]],
    ['cognates.csv', [0, 1, 3]],
  ] as const) {
    const [header, ...lines] = readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/);
    const rows = lines.filter((line) => !line.includes('"')).map((line) => line.split(','));
    const copy = (number: number) =>
      rows.map((row) =>
        row.map((cell, at) => (columns.includes(at) ? `${cell}_${number}` : cell)).join(),
      );
    writeFileSync(
      join(larger, file),
      [header, ...Array.from({ length: times }, (_, number) => copy(number)).flat()].join('\n'),
    );
  }
  return larger;
}

if (!lacksData()) {
  const iecor = dataPath('cldf/iecor');
  const reading = measureEtymon('convert', iecor, '--to', 'tsv');
  console.log(`iecor to TSV: ${shown(reading)}`);
  if (PYTHON) {
    const peer = measure(
      PYTHON,
      'bench/support/cldf.py',
      'count',
      join(iecor, 'cldf-metadata.json'),
    );
    console.log(`pycldf, only reading its forms and judgements: ${shown(peer)}`);
    target('times as fast as pycldf', peer.cpu / reading.cpu, { atLeast: 2 });
  }
  const convert = (input: string, format: string) =>
    measureEtymon(
      'convert',
      input,
      '--to',
      format,
      '-o',
      join(SCRATCH, `out-${format}`),
      '--overwrite',
    );
  const [small, large] = [4, 40].map((times) => repeated(dataPath('cldf/utoaztecan'), times));
  for (const format of ['cldf', 'nexus', 'beast']) {
    console.log(`iecor to ${format}: ${shown(convert(iecor, format))}`);
    const [once, tenfold] = [convert(small, format), convert(large, format)];
    console.log(`Uto-Aztecan 40 times over to ${format}: ${shown(tenfold)}`);
    target(`${format}, time at ten times the size`, tenfold.cpu / once.cpu, { atMost: 12 });
  }
}
