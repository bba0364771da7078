import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/cli.ts';

const MANUAL = readFileSync('docs/library.md', 'utf8');
const EXAMPLES = Array.from(MANUAL.matchAll(/```js\n(.*?)```/gs), ([, program]) => program);

function run(program: string) {
  const at = scratch({ 'words.tsv': readFileSync('public/example.tsv'), 'run.mjs': program });
  mkdirSync(at('node_modules'));
  symlinkSync(resolve('.'), at('node_modules/etymon'), 'junction');
  const ran = spawnSync(process.execPath, ['run.mjs'], { cwd: at(), encoding: 'utf8' });
  expect(ran).toMatchObject({ status: 0 });
  return { printed: ran.stdout.trim(), at };
}

test('the first example goes from a wordlist to a tree and BEAST XML', () => {
  const { printed, at } = run(EXAMPLES[0]);
  expect(printed).toMatch(/^\(.*Polish.*\);$/);
  expect(readFileSync(at('run.xml'), 'utf8')).toContain('BinaryCovarion');
});

test.each(EXAMPLES.slice(1))('example %# prints what its comment says', (program) => {
  expect(run(program).printed).toBe(/\); \/\/ (.*)/.exec(program)![1]);
});

test('the manual lists exactly the public names', () => {
  const table = MANUAL.slice(MANUAL.indexOf('## The names'));
  const listed = new Set(table.match(/(?<=`)\w+(?=`)/g)).difference(new Set(['Tree', 'FlatTree']));
  const { printed } = run(`
    import * as core from 'etymon';
    import * as node from 'etymon/node';
    console.log(Object.keys({ ...core, ...node }).join());`);
  expect(new Set(printed.split(','))).toEqual(listed);
});
