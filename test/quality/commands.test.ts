import { expect, test } from 'vitest';
import { etymon, scratch } from '../support/cli.ts';
import { CONCEPTICON_FILES } from '../support/concepticon.ts';

const listOf = (...rows: string[]) => `ID\tDOCULECT\tCONCEPT\tIPA\tCOGID\n${rows.join('\n')}\n`;
const columnOf = (tsv: string, name: string) => {
  const [header, ...rows] = tsv
    .split('\n')
    .filter((line) => /^[^#]/.test(line))
    .map((line) => line.split('\t'));
  return rows.map((row) => row[header.indexOf(name)]);
};

test('lists that word a concept differently are linked, and then merge', () => {
  const path = scratch({
    ...CONCEPTICON_FILES,
    'a.txt': listOf('1\tA\thand\thant\t1', '2\tA\tfly\tfli\t2'),
    'b.txt': listOf('1\tB\tthe paw\tmano\t1'),
  });
  const link = (name: string) =>
    etymon('link', path(`${name}.txt`), '--concepticon', path(), '-o', path(`${name}.qlc`));
  expect(link('a').stderr).toContain(
    '“fly” is not linked. Candidates: 3 FLY (MOVE THROUGH AIR) and 2',
  );
  link('b');
  const { stdout } = etymon('merge', path('a.qlc'), path('b.qlc'));
  expect(columnOf(stdout, 'CONCEPT')).toEqual(['hand', 'fly', 'hand']);
  expect(columnOf(stdout, 'CONCEPTICON_ID')).toEqual(['1', '', '1']);
  expect(columnOf(stdout, 'COGID')).toEqual(['1', '2', '3']);
});

test('a drafted profile can be applied', () => {
  const path = scratch({ 'list.tsv': listOf('1\tA\thand\ttʃaːk\t1') });
  etymon('profile', path('list.tsv'), '-o', path('profile.tsv'));
  const { stdout } = etymon('profile', path('list.tsv'), path('profile.tsv'));
  expect(columnOf(stdout, 'TOKENS')).toEqual(['tʃ aː k']);
});

test('problems are mended by kind, and an unknown kind is bad usage', () => {
  const path = scratch({ 'list.tsv': listOf('1\tA\thand\tk\u04d9\t1', '2\tA\thand\tkə\t1') });
  const { stdout } = etymon('fix', path('list.tsv'), 'look-alike', 'duplicate-row');
  expect(columnOf(stdout, 'IPA')).toEqual(['kə']);
  const { status, stderr } = etymon('fix', path('list.tsv'), 'typos');
  expect([status, stderr]).toEqual([2, expect.stringContaining('look-alike')]);
});
