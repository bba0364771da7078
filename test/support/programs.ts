// Real BEAST and MrBayes, each run in a folder that the caller owns.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** BEAST exits with 0 after most failures, so only its last words show that it finished. */
export function runBeast(folder: string, xml: string, ...flags: string[]) {
  writeFileSync(join(folder, 'run.xml'), xml);
  const { stdout, stderr } = spawnSync(
    'beast2-mcmc',
    ['-overwrite', '-seed', '1', ...flags, 'run.xml'],
    {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, JAVA_TOOL_OPTIONS: `-Duser.home=${folder} -Djava.awt.headless=true` },
    },
  );
  const output = stdout + stderr;
  if (!output.includes('Total calculation time'))
    throw new Error(`BEAST failed:\n${output.slice(-3000)}`);
  const read = (extension: string) => readFileSync(join(folder, `run.${extension}`), 'utf8');
  return {
    output,
    trace: traceOf(read('log')),
    trees: existsSync(join(folder, 'run.trees')) ? read('trees') : '',
  };
}

export function runMrBayes(folder: string, nexus: string, generations = 200) {
  writeFileSync(join(folder, 'run.nex'), nexus);
  const commands = `set autoclose=yes nowarn=yes seed=1 swapseed=1;\nexecute run.nex;\nmcmc ngen=${generations} nruns=1 nchains=1 samplefreq=50;\nquit;\n`;
  const { stdout } = spawnSync('mb', {
    cwd: folder,
    input: commands,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (!stdout.includes('Analysis completed') || /\bError\b/.test(stdout)) {
    throw new Error(`MrBayes failed:\n${stdout.slice(-3000)}`);
  }
  return { output: stdout, trees: readFileSync(join(folder, 'run.nex.t'), 'utf8') };
}

export function traceOf(log: string): Record<string, number[]> {
  const lines = log.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
  const [header, ...rows] = lines.map((line) => line.trim().split('\t'));
  return Object.fromEntries(header.map((name, at) => [name, rows.map((row) => Number(row[at]))]));
}
