// What holds for every command.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { etymon, scratch } from '../support/cli.ts';

const EXAMPLE = 'public/example.tsv';
const QUICK = ['cognates', EXAMPLE, '--method', 'turchin'];

test('every command is in the help and in the manual', () => {
  const { stdout } = etymon('--help');
  const manual = readFileSync('docs/command-line.md', 'utf8');
  for (const file of readdirSync('src/cli/commands')) {
    const name = file.replace('.ts', '');
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
    expect(manual).toContain(`etymon ${name}`);
  }
});

test.each([
  ['an unknown command', ['cognate', EXAMPLE], /Did you mean cognates/],
  ['an unknown flag', [...QUICK, '--treshold', '0.5'], /Did you mean --threshold/],
  ['a value out of range', [...QUICK, '--threshold', '7'], /threshold/],
  ['a decimal comma', [...QUICK, '--threshold', '0,5'], /point for decimals/],
  ['no input', ['tree'], /input/],
  ['an output in no folder', [...QUICK, '-o', 'no/such/out.tsv'], /no folder no\/such/],
])('%s exits with 2 and says why', (_, args, cause) => {
  const { status, stdout, stderr } = etymon(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('bad data exits with 1, and leaves the old output as it was even with --overwrite', () => {
  const at = scratch({ 'empty.tsv': '', 'out.tsv': 'months of work' });
  const { status, stderr } = etymon(
    'cognates',
    at('empty.tsv'),
    '-o',
    at('out.tsv'),
    '--overwrite',
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*empty\.tsv.*empty.*\n$/);
  expect(readFileSync(at('out.tsv'), 'utf8')).toBe('months of work');
  expect(readdirSync(at()).sort()).toEqual(['empty.tsv', 'out.tsv']);
});

test('a file is replaced only with --overwrite, and then holds what standard output gets', () => {
  const out = scratch({ 'out.tsv': 'months of work' })('out.tsv');
  const refused = etymon(...QUICK, '-o', out);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('--overwrite') });
  expect(readFileSync(out, 'utf8')).toBe('months of work');
  expect(etymon(...QUICK, '-o', out, '--overwrite')).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(out, 'utf8')).toBe(etymon(...QUICK).stdout);
});

test('the main job runs from a bare wordlist to CLDF and BEAST XML', () => {
  const at = scratch();
  for (const args of [
    ['cognates', EXAMPLE, '-o', at('cognates.tsv')],
    ['align', at('cognates.tsv'), '-o', at('aligned.tsv')],
    ['tree', at('aligned.tsv'), '-o', at('tree.nwk')],
    ['convert', at('aligned.tsv'), '--to', 'cldf', '-o', at('dataset')],
    ['convert', at('dataset'), '--to', 'beast', '-o', at('run.xml')],
  ]) {
    expect(etymon(...args).status).toBe(0);
  }
  const [before, after] = ['cognates.tsv', 'dataset'].map((name) =>
    JSON.parse(etymon('info', at(name), '--json').stdout),
  );
  expect(before).toMatchObject({ languages: 12, concepts: 100, forms: 1221 });
  expect(after).toMatchObject({ forms: 1221, cognateSets: before.cognateSets });
  expect(existsSync(at('dataset/cldf-metadata.json'))).toBe(true);
  expect(readFileSync(at('tree.nwk'), 'utf8')).toMatch(
    /\((German|Dutch):[\d.]+,(German|Dutch):[\d.]+\)|\((Spanish|Portuguese):[\d.]+,(Spanish|Portuguese):[\d.]+\)/,
  );
  expect(readFileSync(at('run.xml'), 'utf8')).toContain('BinaryCovarion');
});
