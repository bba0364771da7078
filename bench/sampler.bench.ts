// Effective samples per CPU minute of whole processes, beside BEAST with BEAGLE. BEAST takes over 10 minutes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { effectiveSampleSize } from '../src/core/statistics/mcmc.ts';
import { dataPath, lacksData, lacksProgram } from '../test/support/outside.ts';
import { traceOf } from '../test/support/programs.ts';
import { published, run } from './support/beast-runs.ts';
import { chosen } from './support/chosen.ts';
import { measureEtymon, SCRATCH, target } from './support/measure.ts';

const SECONDS = process.env.ETYMON_SECONDS ?? '60';
/** Each baseline's model, and the share of BEAST's run that is burn-in. */
const ANALYSES = {
  indoeuropean: [
    'indoeuropean/indoeuropean.csv',
    'covarion\nrate_variation = true\nsynonyms = last',
    0.1,
  ],
  ie103: ['baselines/ie103.nex', 'binaryctmc\nfrequencies = estimate\ngamma_categories = 4', 0.25],
} as const;

function leastRate(title: string, trace: Record<string, number[]>, minutes: number, burnin = 0) {
  const rates = [/^posterior$/, /^likelihood$/, /height$/i].map((pattern) => {
    const values = trace[Object.keys(trace).find((column) => pattern.test(column)) as string];
    return effectiveSampleSize(values.slice(burnin * values.length)) / minutes;
  });
  const figures = rates.map((rate) => rate.toFixed(1)).join(' / ');
  console.log(
    `${title}, ${minutes.toFixed(1)} CPU min: ${figures} a minute (posterior / likelihood / height)`,
  );
  return Math.min(...rates);
}

for (const name of lacksData() || lacksProgram('beast2-mcmc')
  ? []
  : chosen(Object.keys(ANALYSES))[0]) {
  const [data, model, burnin] = ANALYSES[name];
  const stem = join(SCRATCH, name);
  writeFileSync(
    `${stem}.conf`,
    `[model m]\ndata = ${dataPath('beastling', data)}\nmodel = ${model}`,
  );
  const { cpu } = measureEtymon(
    'infer',
    `${stem}.conf`,
    '-o',
    stem,
    '--seconds',
    SECONDS,
    '--threads',
    '1',
  );
  const ours = leastRate(
    `${name} in Etymon`,
    traceOf(readFileSync(`${stem}.log`, 'utf8')),
    cpu / 60,
  );
  const { trace, minutes } = run(`baseline-${name}`, name, published('baselines', `${name}.xml`));
  const theirs = leastRate(`${name} in BEAST`, trace, minutes, burnin);
  target(`${name}, the least of the three over BEAST's`, ours / theirs, { atLeast: 10 });
}
