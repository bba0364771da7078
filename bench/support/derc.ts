import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { USUAL_GAPS } from '../../src/core/distances/pmi/matrix.ts';
import { JAEGER_2015, LISTS } from '../../test/distances/support.ts';
import { measure, measureEtymon, SCRATCH } from './measure.ts';

/** A native dERC/PMI, run as `PROGRAM LISTS PMI OPEN EXTEND NAMES`, which prints the matrix. */
const BASELINE = process.env.ETYMON_DERC;
const { gapOpen, gapExtend } = USUAL_GAPS;

export function listing(names: readonly string[]) {
  const file = join(SCRATCH, 'names.txt');
  writeFileSync(file, `${names.join('\n')}\n`);
  return file;
}

/** dERC/PMI with Jäger's matrix of 2015, by the baseline. Undefined without it. */
export function nativeDerc(names: readonly string[]) {
  if (!BASELINE) return void console.log('Skipped for want of the baseline (set ETYMON_DERC)');
  return measure(BASELINE, LISTS, JAEGER_2015, `${gapOpen}`, `${gapExtend}`, listing(names));
}

/** The same by `etymon distances`. */
export function etymonDerc(names: readonly string[], threads: number) {
  const file = join(SCRATCH, 'derc.tsv');
  const flags = [`--pmi=${JAEGER_2015}`, `--languages=${listing(names)}`, `--threads=${threads}`];
  const run = measureEtymon(
    'distances',
    LISTS,
    '--measure=derc',
    ...flags,
    '-o',
    file,
    '--overwrite',
  );
  return { ...run, matrix: () => readFileSync(file, 'utf8') };
}

/** The mean and the greatest difference between two square matrices, off the diagonal. */
export function differences(one: string, other: string) {
  const [ours, theirs] = [one, other].map((text) => text.trimEnd().split('\n').slice(1));
  let [sum, worst] = [0, 0];
  theirs.forEach((line, row) => {
    const [cells, own] = [line, ours[row]].map((each) => each.split('\t', row + 1));
    for (let column = 1; column <= row; column++) {
      const difference = Math.abs(Number(cells[column]) - Number(own[column]));
      sum += difference;
      worst = Math.max(worst, difference);
    }
  });
  return { mean: sum / ((theirs.length * (theirs.length - 1)) / 2), worst };
}
