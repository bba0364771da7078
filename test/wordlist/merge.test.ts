import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgementsOf } from '../../src/core/wordlist/judgements.ts';
import { mergeWordlists } from '../../src/core/wordlist/merge.ts';
import { cellsOf, tableFromRows, withColumn } from '../../src/core/wordlist/table.ts';
import { cellsIn, factsOf } from '../../src/core/wordlist/wordlist.ts';
import { wordlistOf } from '../support/wordlists.ts';

const base = wordlistOf(`
  DOCULECT | CONCEPT | IPA  | COGID
  German   | hand    | hant | 1
  German   | bark    | rɪnd | 2`);
const linked = (...rows: string[][]) => tableFromRows(['NAME', 'CONCEPTICON_ID'], rows);

test('IDs and cognate sets stay apart, and loans and unjudged forms stay so', () => {
  const { wordlist } = mergeWordlists(
    base,
    wordlistOf(`
      DOCULECT | CONCEPT | IPA | COGID | MINE
      French   | Hand    | mɛ̃  | 1     | x
      german   | foot    | fus | -1    |
      French   | foot    | pje | 0     |
      French   | eye     | œj  | eye-a |`),
  );
  expect(cellsIn(wordlist, 'id')).toEqual(['1', '2', '3', '4', '5', '6']);
  expect(cellsOf(wordlist.forms, 'ORIGINAL_ID')).toEqual(['', '', '1', '2', '3', '4']);
  expect(cellsIn(wordlist, 'cognates')).toEqual(['1', '2', '3', '-3', '0', '4']);
  expect(cellsOf(wordlist.cognateSets, 'NAME')).toEqual(['eye-a']);
  expect(cellsIn(wordlist, 'concept').slice(2, 4)).toEqual(['hand', 'foot']);
  expect(cellsIn(wordlist, 'language')[3]).toBe('German');
  expect(cellsOf(wordlist.forms, 'MINE')[2]).toBe('x');
  expect(factsOf(wordlist.concepts, 'OTHER_NAME')('hand')).toBe('Hand');
});

test('a shared numbering can be kept', () => {
  const { wordlist } = mergeWordlists(base, base, { sameCognates: true });
  expect(cellsIn(wordlist, 'cognates')).toEqual(['1', '2', '1', '2']);
});

test('a numbering that is not shared is refused', () => {
  const listOf = (...sets: number[]) =>
    wordlistOf(
      `DOCULECT | CONCEPT | IPA | COGID${sets.map((set, at) => `\nA|c${at}|a|${set}`).join('')}`,
    );
  expect(() => mergeWordlists(listOf(1, 2, 3), listOf(2, 3, 1), { sameCognates: true })).toThrow(
    '3 of the 3 that both use stand under different concepts',
  );
});

test('Concepticon IDs join different names and part equal ones', () => {
  const added = wordlistOf('DOCULECT | CONCEPT | IPA \n A | mano | a \n A | bark | b');
  const { wordlist } = mergeWordlists(
    { ...base, concepts: linked(['hand', '1277'], ['bark', '1204']) },
    { ...added, concepts: linked(['mano', '1277'], ['bark', '1206']) },
  );
  expect(cellsIn(wordlist, 'concept')).toEqual(['hand', 'bark', 'hand', 'bark (1206)']);
  expect(factsOf(wordlist.concepts, 'CONCEPTICON_ID')('bark (1206)')).toBe('1206');
});

test('columns meet by role, not by name', () => {
  const added = wordlistOf('DOCULECT | CONCEPT | IPA | Form \n A | hand | narrow | broad');
  const { wordlist } = mergeWordlists(base, { ...added, roles: { ...added.roles, form: 'Form' } });
  expect(cellsIn(wordlist, 'form')).toEqual(['hant', 'rɪnd', 'broad']);
  expect(cellsOf(wordlist.forms, 'IPA_2')).toEqual(['', '', 'narrow']);
});

test('facts at odds and sources under one key both survive', () => {
  const citing = (title: string, latitude: string) => ({
    ...base,
    forms: withColumn(base.forms, 'SOURCE', ['Same; Lee[3]', '']),
    roles: { ...base.roles, source: 'SOURCE' },
    languages: tableFromRows(['NAME', 'LATITUDE'], [['German', latitude]]),
    bibliography: `@book{Same,\n}\n@book{Lee,\n title={${title}}}\n`,
  });
  const { wordlist } = mergeWordlists(citing('A', '50'), citing('B', '51'));
  expect(wordlist.bibliography.match(/@.*/g)).toEqual([
    '@book{Same,',
    '@book{Lee,',
    '@book{Lee_2,',
  ]);
  expect(cellsIn(wordlist, 'source')).toEqual(['Same; Lee[3]', '', 'Same; Lee_2[3]', '']);
  expect(wordlist.languages.columns.flatMap(({ cells }) => cells)).toEqual(['German', '50', '51']);
});

test('forms share a set after a merge exactly if they did before', async () => {
  const cells = fc.array(
    fc.constantFrom('', '0', '1', '2', '-2', '01', '3.0', '!3', '1 2', 'a', 'b1'),
    { minLength: 1 },
  );
  const listOf = (sets: string[]) =>
    wordlistOf(['DOCULECT | CONCEPT | COGID', ...sets.map((set) => `A | x | ${set}`)].join('\n'));
  await fc.assert(
    fc.property(cells, cells, (ours, theirs) => {
      const [first, second] = [judgementsOf(listOf(ours)), judgementsOf(listOf(theirs))];
      const merged = judgementsOf(mergeWordlists(listOf(ours), listOf(theirs)).wordlist);
      expect([...ours, ...theirs].map((_, row) => merged.setsOf(row))).toEqual([
        ...ours.map((_, row) => first.setsOf(row)),
        ...theirs.map((_, row) => second.setsOf(row).map((set) => set + first.labels.length)),
      ]);
    }),
  );
});
