import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWordlist } from '../../src/core/formats/read.ts';
import { coverageOf, mutualCoverage } from '../../src/core/quality/coverage.ts';
import { inventoryOf } from '../../src/core/quality/inventory.ts';
import { findProblems, fixProblem } from '../../src/core/quality/problems.ts';
import { summarize } from '../../src/core/quality/summary.ts';
import { cellsOf, tableFromRows } from '../../src/core/wordlist/table.ts';
import { wordlistOf } from '../support/wordlists.ts';

/** One language with a concept for each row. */
const listOf = (header: string, ...rows: string[]) =>
  wordlistOf(
    [`DOCULECT|CONCEPT|${header}`, ...rows.map((row, at) => `A|c${at}|${row}`)].join('\n'),
  );
const formsWith = (wordlist, kind: string) =>
  findProblems(wordlist)
    .filter((each) => each.kind === kind)
    .map(({ forms }) => forms.join());

test('the example has nothing to warn of', async () => {
  const { wordlist } = await readWordlist([
    { name: 'example.tsv', bytes: readFileSync('public/example.tsv') },
  ]);
  expect(summarize(wordlist)).toEqual({
    languages: 12,
    concepts: 100,
    forms: 1221,
    cognateSets: 0,
  });
  expect(findProblems(wordlist)).toEqual([]);
});

test.each([
  ['unknown-sound', listOf('TOKENS', 'a §', 'a', '§ § ¤', 'Ø a'), ['1,3', '3']],
  ['only-unknown-sounds', listOf('TOKENS', 'a §', '§ + ¤'), ['2']],
  ['capital-symbol', listOf('TOKENS', 'T a', 'T/t a'), ['1']],
  ['spelling-variants', listOf('TOKENS', 'ts a', 'ts ˈa', 't͡s a', 'c/ts a'), ['3']],
  ['several-words', listOf('IPA|TOKENS', 'ka, ti|', 'ka, ti|k a'), ['1']],
  ['remark-in-form', listOf('IPA', 'ka (of water)', '(w)ɔf'), ['1']],
  ['quotation-mark', listOf('IPA', '"ka', 'ka'), ['1']],
  ['spreadsheet-error', listOf('IPA', '#NAME?', 'ka'), ['1']],
  [
    'partial-mismatch',
    listOf(
      'TOKENS|COGIDS',
      'k a + t i|1',
      'k a ⁵⁵ t i ¹|1 2',
      'k a|1 2',
      '+ k a|1',
      'k a ⁵ t i ¹|1',
    ),
    ['1,3'],
  ],
  [
    'ragged-alignment',
    listOf('TOKENS|COGID|ALIGNMENT', 'k a|1|k a', 'k|1|k', 'k|2|k -', 'k|2|'),
    ['1,2'],
  ],
  ['unjudged', listOf('IPA|COGID', 'a|0', 'a|-1', 'a|'), ['1,3']],
  ['empty-concept', wordlistOf('DOCULECT|CONCEPT|IPA\nA||a\nA|x|a'), ['1']],
  ['empty-language', wordlistOf('DOCULECT|CONCEPT|IPA\nA|x|a\n|x|a'), ['2']],
  ['duplicate-form', wordlistOf('DOCULECT|CONCEPT|IPA|NOTE\nA|x|a|\nB|x|a|\nA|x|a|old'), ['1,3']],
  ['sparse-language', wordlistOf('DOCULECT|CONCEPT\nA|x\nA|y\nA|z\nB|x\nB|y\nB|z\nC|x'), ['7']],
  [
    'bad-coordinates',
    {
      ...listOf('IPA', 'a'),
      languages: tableFromRows(['NAME', 'LATITUDE', 'LONGITUDE'], [['A', '120', '30']]),
    },
    ['1'],
  ],
])('%s names its forms', (kind, wordlist, forms) => {
  expect(formsWith(wordlist, kind)).toEqual(forms);
});

test.each([
  [
    'look-alike',
    listOf('IPA', 'k\u04d9t', 'оса', 'рука', 'aɁ'),
    'IPA',
    ['kət', 'оса', 'рука', 'aʔ'],
  ],
  ['look-alike', listOf('TOKENS|ALIGNMENT', 'k ε ε/e|k - ε ε/e'), 'ALIGNMENT', ['k - ɛ ε/e']],
  [
    'capital',
    listOf('IPA|TOKENS', 'Hant|', 'kVt|', 'Hand|h a n t'),
    'IPA',
    ['hant', 'kVt', 'Hand'],
  ],
  [
    'stray-boundary',
    listOf('TOKENS', '+ k a', 'k + + a +', 'k + a'),
    'TOKENS',
    ['k a', 'k + a', 'k + a'],
  ],
  ['stray-boundary', listOf('TOKENS|ALIGNMENT', '+ k a|+ k a -'), 'ALIGNMENT', ['- k a -']],
  ['stray-boundary', listOf('TOKENS|COGIDS|ALIGNMENT', '+ k|1|+ k -'), 'ALIGNMENT', ['k -']],
  ['invisible-character', listOf('IPA', 'k\u200ba'), 'IPA', ['ka']],
  [
    'mixed-normalization',
    listOf('IPA', 'e\u0301', '\u00e9', 'ɛ̃'),
    'IPA',
    ['\u00e9', '\u00e9', 'ɛ̃'],
  ],
  ['empty-form', listOf('IPA|COGID', '|', '?|', '|4', 'a|'), 'ID', ['3', '4']],
  [
    'duplicate-row',
    wordlistOf('DOCULECT|CONCEPT|IPA\nA|x|a\nB|x|a\nA|x|a\nA|x|b'),
    'ID',
    ['1', '2', '4'],
  ],
  [
    'similar-languages',
    wordlistOf('DOCULECT|CONCEPT\nold_norse|x\nOld Norse|y\nOld Norse|z'),
    'DOCULECT',
    Array(3).fill('Old Norse'),
  ],
  ['outdated-alignment', listOf('TOKENS|ALIGNMENT', 'g a|( k ) - a'), 'ALIGNMENT', ['( g ) - a']],
  [
    'alignment-mismatch',
    listOf('TOKENS|ALIGNMENT', 'k a t|k a', 'k + a|k - a'),
    'ALIGNMENT',
    ['', 'k - a'],
  ],
])('%s is mended', (kind, wordlist, column, cells) => {
  expect(formsWith(wordlist, kind)).toHaveLength(1);
  expect(cellsOf(fixProblem(wordlist, kind).forms, column)).toEqual(cells);
});

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
const word = textOf(
  'k',
  'a',
  'K',
  ' ',
  '+',
  '-',
  '/',
  '§',
  '\u04d9',
  'é',
  'e\u0301',
  '\u200b',
  '⁵',
);
const row = fc.tuple(textOf('A', 'a'), textOf('x', 'y'), word, word, word, textOf('1', ' '));
const wordlists = fc
  .array(row, { minLength: 1, maxLength: 20 })
  .map((rows) =>
    wordlistOf(
      ['DOCULECT|CONCEPT|IPA|TOKENS|ALIGNMENT|COGID', ...rows.map((cells) => cells.join('|'))].join(
        '\n',
      ),
    ),
  );

test('every fix ends its problem and leaves judgements as they were', async () => {
  await fc.assert(
    fc.property(wordlists, (wordlist) => {
      const setsOf = ({ forms }) =>
        cellsOf(forms, 'ID').map((id, at) => `${id}:${cellsOf(forms, 'COGID')[at]}`);
      for (const { kind } of findProblems(wordlist).filter(({ fix }) => fix)) {
        const mended = fixProblem(wordlist, kind);
        expect([kind, formsWith(mended, kind)]).toEqual([kind, []]);
        expect(setsOf(wordlist)).toEqual(expect.arrayContaining(setsOf(mended)));
      }
    }),
    { numRuns: 300 },
  );
});

test('mutual coverage agrees with counting each pair', async () => {
  await fc.assert(
    fc.property(wordlists, (wordlist) => {
      const coverage = coverageOf(wordlist);
      const [languages, concepts] = ['DOCULECT', 'CONCEPT'].map((name) =>
        cellsOf(wordlist.forms, name),
      );
      const lists = coverage.languages.map((name) => [
        ...new Set(concepts.filter((_, at) => languages[at] === name)),
      ]);
      const shared = lists.map((one) =>
        lists.map((other) => one.filter((each) => other.includes(each)).length),
      );
      expect(lists.map((_, language) => [...mutualCoverage(coverage, language)])).toEqual(shared);
      const pairs = shared.flatMap((counts, language) => counts.slice(0, language));
      const mean = pairs.reduce((sum, count) => sum + count, 0) / (pairs.length || 1);
      expect(coverage.averageMutual).toBeCloseTo(mean / coverage.concepts.length);
    }),
  );
});

test('an inventory counts a sound once, however it is spelled', () => {
  const inventory = inventoryOf(listOf('TOKENS', 'ʦ a + t͡s', 'c/ts'), 'A');
  expect(inventory.map(({ sound, count }) => [sound.symbol, count])).toEqual([
    ['ts', 3],
    ['a', 1],
  ]);
});
