// BEAST's own LogAnalyser and TreeAnnotator, which Debian's beast2-mcmc brings.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** For `env`: keeps Java off the screen and out of the home folder. */
export const javaOptions = (file: string, more = '') =>
  `_JAVA_OPTIONS=-Duser.home=${dirname(file)} -Djava.awt.headless=true -XX:+UseSerialGC ${more}`;

function output(file: string, ...command: string[]) {
  const quickStart = javaOptions(file, '-XX:TieredStopAtLevel=1');
  const run = spawnSync('env', [quickStart, ...command], { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`${command.join(' ')} failed:\n${run.stderr}`);
  return run.stdout;
}

/** By column, and then by the heading of each figure. */
export function logAnalyser(file: string): Record<string, Record<string, number>> {
  const tool = ['java', '-cp', '/usr/share/beast2-mcmc/*', 'beastfx.app.tools.LogAnalyser'];
  const lines = output(file, ...tool, '-b', '10', '-oneline', file)
    .split('\n')
    .filter((line) => line.includes('\t'));
  const [names, values] = lines.slice(-2).map((line) => line.split('\t'));
  const figures = {};
  for (const [at, name] of names.entries()) {
    const [, column, figure] = /^(.+)\.([^.]+)$/.exec(name) ?? [];
    if (column) (figures[column] ??= {})[figure] = Number(values[at]);
  }
  return figures;
}

/** It writes the summary tree to the file's name with `.ca` or `.median` added. */
export const annotatorCommand = (file: string, heights: 'ca' | 'median') =>
  ['treeannotator2', '-burnin', '10', '-heights', heights, file, `${file}.${heights}`] as const;

export function treeAnnotator(file: string, heights: 'ca' | 'median') {
  output(file, ...annotatorCommand(file, heights));
  return readFileSync(`${file}.${heights}`, 'utf8');
}
