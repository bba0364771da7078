// Many small analyses in real BEAST, for the price of one start of Java.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { lacksProgram } from './outside.ts';
import { traceOf } from './programs.ts';

const BEAST = '/usr/share/beast2-mcmc';

export const lacksBeast = () => lacksProgram('beast2-mcmc') || lacksProgram('javac');

interface Options {
  /** Has BEAST recompute everything after each step, and stop if that differs from its caches. */
  checks?: boolean;
  /** Folders of add-ons, each with a `version.xml` and its jars in `lib`. */
  addOns?: string[];
}

/** What comes back for each XML throws, when it is called, if that run failed. */
export function runMany(folder: string, xmls: string[], { checks, addOns = [] }: Options = {}) {
  const root = mkdtempSync(join(folder, 'batch-'));
  const folders = xmls.map((xml, at) => {
    mkdirSync(join(root, `${at}`));
    writeFileSync(join(root, `${at}`, 'run.xml'), xml);
    return join(root, `${at}`);
  });
  const jars = [`${BEAST}/*`, ...addOns.map((each) => join(each, 'lib', '*'))];
  const declared = [BEAST, ...addOns].map((each) => join(each, 'version.xml'));
  const { stderr } = spawnSync(
    'java',
    [
      '-XX:+UseSerialGC',
      '-cp',
      jars.join(delimiter),
      `-Ddeclared=${declared.join(delimiter)}`,
      `-Duser.home=${root}`,
      '-Djava.awt.headless=true',
      '-Djava.only=true',
      ...(checks ? ['-Dbeast.debug=true', '-XX:TieredStopAtLevel=1'] : []),
      resolve(import.meta.dirname, 'Batch.java'),
      ...folders,
    ],
    { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] },
  );
  return folders.map((each) => () => {
    const read = (name: string) => readFileSync(join(each, name), 'utf8');
    const output = existsSync(join(each, 'output.txt')) ? read('output.txt') : `Not run. ${stderr}`;
    if (!output.includes('Total calculation time') || /Exception|incorrectly calc/.test(output)) {
      throw new Error(
        `BEAST failed:\n${output.replace(/(\n\tat .*)(\n\t.*)*/g, '$1').slice(-1500)}`,
      );
    }
    return { output, read, trace: (name = 'run.log') => traceOf(read(name)) };
  });
}
