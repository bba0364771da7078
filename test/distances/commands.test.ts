import { describe, expect, test } from 'vitest';
import { matrixFrom } from '../../src/core/distances/matrix.ts';
import { writeDistances } from '../../src/core/distances/write.ts';
import { etymon, scratch } from '../support/cli.ts';
import { lacksData } from '../support/outside.ts';
import { JAEGER_2015, LISTS, standardSelection } from './support.ts';

const EXAMPLE = 'public/example.tsv';
const cells = (text: string) =>
  text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split('\t'));

test('a matrix is written square, to five decimals, with NA for no distance', () => {
  const names = Array.from({ length: 40 }, (_, at) => `L${at}`);
  const distance = (i: number, j: number) => (i + j === 30 ? NaN : (i * j) / 64);
  const [header, ...rows] = cells([...writeDistances(matrixFrom(names, distance))].join(''));
  expect(header).toEqual(['', ...names]);
  const cell = (i: number, j: number) => (i === j ? 0 : distance(i, j)).toFixed(5);
  expect(rows).toEqual(
    names.map((name, i) => [name, ...names.map((_, j) => cell(i, j).replace('NaN', 'NA'))]),
  );
});

test('a pair without shared concepts is NA, and named on standard error', () => {
  const list = 'DOCULECT\tCONCEPT\tIPA\nA\tone\tan\nA\ttwo\ttu\nB\tone\ten\nC\ttwo\ttu\n';
  const path = scratch({ 'list.tsv': list })('list.tsv');
  const { status, stdout, stderr } = etymon('distances', path, '--measure', 'ldn');
  expect([status, cells(stdout)[2]]).toEqual([0, ['B', '0.50000', '0.00000', 'NA']]);
  expect(stderr).toMatch(/No distance for 1 pair.*B \(1\).*C \(1\)/);
});

test('a matrix from train-pmi is taken by distances', () => {
  const path = scratch()('pmi.tsv');
  expect(etymon('train-pmi', EXAMPLE, '-o', path).status).toBe(0);
  const own = etymon('distances', EXAMPLE, '--measure', 'derc', '--pmi', path);
  expect(own.status).toBe(0);
  expect(own.stdout).not.toBe(etymon('distances', EXAMPLE, '--measure', 'derc').stdout);
});

test.each([
  [1, ['--pmi', EXAMPLE], /example\.tsv.*no PMI matrix/],
  [1, ['--languages', 'absent.txt'], /absent\.txt.*cannot be read/],
  [2, ['--gap-open=2.5'], /gap-open/],
])('exits with %i on %s', (code, flags, cause) => {
  const { status, stderr } = etymon('distances', EXAMPLE, ...flags);
  expect([status, stderr]).toEqual([code, expect.stringMatching(cause)]);
});

describe.skipIf(lacksData())('on ASJP', () => {
  const listing = (names: string[]) => scratch({ 'names.txt': names.join('\r\n') })('names.txt');

  test('distances takes languages, a matrix and gap scores', () => {
    const flags = ['--pmi', JAEGER_2015, '--gap-open=-2.49302792222', '--gap-extend=-1.7057316562'];
    const names = listing(['SCOTS', 'ENGLISH']);
    const [header, scots] = cells(
      etymon('distances', LISTS, '--languages', names, ...flags).stdout,
    );
    expect(header).toEqual(['', 'SCOTS', 'ENGLISH']);
    expect(Number(scots[2])).toBeCloseTo(0.23558, 4);
  });

  // Both are just large enough for the threads to be started.
  test.each([
    ['distances', 660, [], 661],
    ['families', 330, ['--all', '--lists=50', '--permutations=200'], 1000],
  ])('%s gives the same with one thread and with three', (command, count, flags, lines) => {
    const asked = [command, LISTS, '--languages', listing(standardSelection(count)), ...flags];
    const [one, three] = ['1', '3'].map((threads) => etymon(...asked, '--threads', threads).stdout);
    expect(cells(one).length).toBeGreaterThanOrEqual(lines);
    expect(three === one).toBe(true);
  });
});
