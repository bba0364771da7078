import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A Python that has LingPy and pycldf. Without it, peers' figures are left out. */
export const PYTHON = process.env.ETYMON_PYTHON;

/** A folder that is removed when the script ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'etymon-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Runs a whole process under GNU time. CPU seconds include every thread. */
export function measure(program: string, ...args: string[]) {
  const report = join(SCRATCH, 'time.txt');
  const run = spawnSync('time', ['-o', report, '-f', '%U %S %e %M', program, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (run.error) throw new Error(`The benchmarks need GNU time: ${run.error.message}`);
  if (run.status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${run.stderr}`);
  const [user, system, wall, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { cpu: user + system, wall, megabytes: kilobytes / 1024, stdout: run.stdout };
}

export const measureEtymon = (...args: string[]) =>
  measure(process.execPath, resolve('dist/node/cli.js'), ...args);

/** Prints a figure beside its target. A miss makes the script exit with 1. */
export function target(
  name: string,
  value: number,
  bound: { atLeast: number } | { atMost: number },
) {
  const met = 'atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost;
  const goal = 'atLeast' in bound ? `at least ${bound.atLeast}` : `at most ${bound.atMost}`;
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${Number(value.toPrecision(4))} (${goal})`);
  if (!met) process.exitCode = 1;
}
