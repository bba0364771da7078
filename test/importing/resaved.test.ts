import { expect, test } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { cellsIn, languagesOf } from '../../src/core/wordlist/wordlist.ts';
import { filesOf } from '../exchange/samples.ts';
import { entriesOf, kindsOf, readFile, readTable } from './support.ts';

test.each([
  ['a long table', 'Language|Concept|Form\nGerman|hand|hant\nDutch|hand|hɑnt', 'Total||2'],
  ['a wide table', 'Gloss|German|Dutch\nhand|hant|hɑnt\nfoot|fuːs|vut', 'TOTAL:|2|2'],
  ['a feature table', 'Language|Tone|Case\nThai|1|0\nGerman|0|1\nDutch|0|0', 'Sum|1|1'],
])('a row of totals under %s is no data', async (_, table, totals) => {
  const [clean, summed] = [await readTable(table), await readTable(`${table}\n\n${totals}`)];
  expect(entriesOf(summed.wordlist)).toEqual(entriesOf(clean.wordlist));
  expect(kindsOf(summed)).toContain('totals-row');
});

test('a concept named "total" keeps its words', async () => {
  const { wordlist } = await readTable('Gloss|German|Dutch\nhand|hant|hɑnt\ntotal|ɡants|hel');
  expect(entriesOf(wordlist)).toContain('German total ɡants');
});

test('distances are read under a title', async () => {
  const table = '\tA\tB\tC\nA\t0\t1\t2\nB\t1\t0\t3\nC\t2\t3\t0\n';
  const reading = await readInput(filesOf({ 'd.tsv': `Distances, by hand\n\n${table}` }));
  expect(reading).toMatchObject({
    matrix: { names: ['A', 'B', 'C'], values: Float32Array.of(1, 2, 3) },
  });
});

test.each(['latin1', 'utf8'] as const)('ASJP text keeps its accents in %s', async (encoding) => {
  const text = 'MÜNSTER{IE.GERMANIC|Indo-European@}\n 1   51.00    7.00\n1 I\tik // höflich\n';
  const { wordlist } = await readFile('lists.txt', Buffer.from(text, encoding));
  expect(languagesOf(wordlist).labels).toEqual(['MÜNSTER']);
  expect(cellsIn(wordlist, 'comment')).toEqual(['höflich']);
});
