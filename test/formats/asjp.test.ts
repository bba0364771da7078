import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DataError } from '../../src/core/errors.ts';
import { isAsjp, readAsjp } from '../../src/core/formats/asjp.ts';
import { summarize } from '../../src/core/quality/summary.ts';
import { cellsOf } from '../../src/core/wordlist/table.ts';
import { cellsIn, factsOf } from '../../src/core/wordlist/wordlist.ts';
import { dataPath, lacksData } from '../support/outside.ts';

const TEXT = `     2    28  1700     1
(I4,20X,10A1)
   1                    I

p
8

ONE{Fam.GENUS|Ethno,Path@Glotto,Path}
 3  -24.00   21.50        2500   xoo   nmn
1 yo\tN, kw~a"  //
19 fish\tXXX // none
18. person\t\t%pers3n // from French
11 one\tX
TWO{Oth.CREOLES AND PIDGINS|@
 1                          -2
2 you\te\trlwe, //
`;
const TABLE = `names\twls_fam\twls_gen\te\thh\tlat\tlon\tpop\twcode\tiso\tI\tyou
ONE\tFam\tGENUS\t\tGlotto,Path\t1.5\t2\t0\t\tabc\t"ka, %ti\tXXX
`;

const fileOf = (text: string) => ({ name: 'lists.txt', bytes: new TextEncoder().encode(text) });

test.each([
  ['LF', TEXT],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['a BOM and no preamble', `\uFEFF${TEXT.slice(TEXT.indexOf('ONE{'))}`],
  ['blank lines', TEXT.replaceAll('\n', '\n\n')],
])('the text format with %s', (_, text) => {
  expect(isAsjp(fileOf(text))).toBe(true);
  const { wordlist, problems } = readAsjp(fileOf(text));
  expect(problems).toEqual([]);
  expect(cellsIn(wordlist, 'asjp')).toEqual(['N', 'kw~a"', '%pers3n', 'X', 'e rlwe']);
  expect(cellsIn(wordlist, 'concept')).toEqual(['I', 'I', 'person', 'one', 'you']);
  expect(cellsIn(wordlist, 'comment')).toEqual(['', '', 'from French', '', '']);
  expect(cellsOf(wordlist.forms, 'LOAN')).toEqual(['', '', 'true', '', '']);
  expect(wordlist.languages.columns.map(({ cells }) => cells.join('|'))).toEqual([
    'ONE|TWO',
    'Fam|Oth',
    'GENUS|CREOLES AND PIDGINS',
    'Ethno,Path|',
    'Glotto,Path|',
    '-24.00|',
    '21.50|',
    '2500|-2',
    'xoo|',
    'nmn|',
  ]);
});

test('the table format has no quoting', () => {
  const { wordlist } = readAsjp(fileOf(TABLE));
  expect(cellsIn(wordlist, 'asjp')).toEqual(['"ka', '%ti']);
  expect(factsOf(wordlist.languages, 'CLASSIFICATION')('ONE')).toBe('Glotto,Path');
});

test('a repeated name and an unreadable line are reported with their place', () => {
  const { wordlist, problems } = readAsjp(fileOf(`${TEXT}ONE{A.B|@}\n1 I\tmi //\n3 we nu\n`));
  expect(cellsIn(wordlist, 'language').at(-1)).toBe('ONE_2');
  expect(problems.map(({ kind, place }) => [kind, place?.line])).toEqual([
    ['repeated-language', 17],
    ['unread-line', 19],
  ]);
});

test('other wordlists are not taken for ASJP', () => {
  expect(isAsjp(fileOf('ID\tDOCULECT\tCONCEPT\tIPA\n1\tA\thand\tka{ca|x}\n2\tB\thand\tki\n'))).toBe(
    false,
  );
});

test('damaged files are read or refused, and never crash', async () => {
  const splice = fc.tuple(
    fc.nat(300),
    fc.nat(40),
    fc.string({ unit: fc.constantFrom(...'{}|@\t\n/, 1X') }),
  );
  await fc.assert(
    fc.property(fc.constantFrom(TEXT, TABLE), splice, (text, [at, length, noise]) => {
      try {
        const { forms } = readAsjp(
          fileOf(text.slice(0, at) + noise + text.slice(at + length)),
        ).wordlist;
        return forms.columns.every(({ cells }) => cells.length === forms.size);
      } catch (error) {
        return error instanceof DataError;
      }
    }),
    { numRuns: 1000 },
  );
  expect(() => readAsjp(fileOf(''))).toThrow('no words');
});

describe.skipIf(lacksData())('the published database', () => {
  const read = (name: string) => readAsjp({ name, bytes: readFileSync(dataPath('asjp', name)) });

  test('version 18 has the known 254,188 forms in its standard selection', () => {
    const { wordlist, problems } = read('listss18.txt');
    const standard = new Set(
      readFileSync(dataPath('asjp/standard-selection.txt'), 'utf8').split('\n'),
    );
    const forty = new Set(
      `I you we one two person fish dog louse tree leaf skin blood bone horn ear eye nose tooth
      tongue knee hand breast liver drink see hear die come sun star water stone fire path mountain
      night full new name`.split(/\s+/),
    );
    const concepts = cellsIn(wordlist, 'concept');
    const selected = cellsIn(wordlist, 'language').filter(
      (name, row) => standard.has(name) && forty.has(concepts[row]),
    );
    expect(selected).toHaveLength(254_188);
    expect(cellsOf(wordlist.languages, 'LATITUDE').filter((cell) => cell === '')).toHaveLength(126);
    expect(wordlist.languages.size).toBe(7655);
    expect(problems).toEqual([]);
  });

  test('version 20 has 10,168 lists', () => {
    expect(summarize(read('asjp20.tab').wordlist)).toMatchObject({
      languages: 10_168,
      concepts: 100,
    });
  });
});
