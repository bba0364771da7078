import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { DataError } from '../../src/core/errors.ts';
import {
  applyToForm,
  isProfile,
  readProfile,
  writeProfile,
} from '../../src/core/formats/profile.ts';
import { segmentIpa } from '../../src/core/phonetics/segment.ts';
import { applyProfile, draftProfile } from '../../src/core/quality/orthography.ts';
import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';

const TSV =
  'Grapheme\tFrequency\tIPA\nsch\t1\tʃ\ns\t1\tz\ns$\t1\ts\na\t1\t\nx\t1\tk s\nh\t1\tNULL\né\t1\te\ns\t1\tʒ\n"\t1\tʔ\n';
const profileOf = (text: string) =>
  readProfile({ name: 'profile.tsv', bytes: new TextEncoder().encode(text) });
const CSV = TSV.replace('"', '""""').replaceAll('\t', ',');

test.each([
  ['tabs', TSV],
  ['commas', CSV],
  ['semicolons and CRLF', CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')],
  [
    'a title, blank rows and capitals',
    `My profile\n\n${TSV.replace('Grapheme', ' GRAPHEME').replaceAll('\n', '\n\t\t\n')}`,
  ],
  ['a quoted quotation mark', TSV.replace('"', '""""')],
])('a profile with %s', (_, text) => {
  expect(isProfile(text)).toBe(true);
  const { segments, unmatched } = applyToForm(profileOf(text), 'schahs "saxe\u0301q');
  expect(segments.join(' ')).toBe('ʃ a s + ʔ z a k s e \uFFFD');
  expect(unmatched).toEqual(['q']);
});

test('a wordlist with a column of graphemes is no profile', () => {
  expect(isProfile('ID,Language_ID,Parameter_ID,Form,Graphemes\n')).toBe(false);
  expect(() => profileOf('a\tb\n')).toThrow('needs a column Grapheme');
});

test('segments of the user’s own are replaced only on request', () => {
  const wordlist = wordlistOf('DOCULECT|CONCEPT|IPA|TOKENS|ALIGNMENT\nA|x|sa|s a|s - a\nB|x|saq||');
  const { wordlist: filled, problems } = applyProfile(wordlist, profileOf(TSV));
  expect(cellsIn(filled, 'segments')).toEqual(['s a', 'z a \uFFFD']);
  expect(problems).toMatchObject([{ kind: 'unmatched-grapheme', forms: ['2'] }]);
  const { wordlist: replaced } = applyProfile(wordlist, profileOf(TSV), {
    replace: true,
    only: 'A',
  });
  expect(cellsIn(replaced, 'segments')).toEqual(['z a', '']);
  expect(cellsIn(replaced, 'alignment')).toEqual(['z - a', '']);
});

test('a draft segments as the IPA segmenter does, and covers every character', async () => {
  const forms = ['t͡ʃʰaːŋ⁵⁵', 'ka-ti', '*Hant', 'kaᵐba', 'a:k\u04d9', "t'a", 'ma55'];
  const listOf = (words: string[]) =>
    wordlistOf(['DOCULECT|CONCEPT|IPA', ...words.map((word) => `A|x|${word}`)].join('\n'));
  const applied = (words: string[]) => applyProfile(listOf(words), draftProfile(listOf(words)));
  expect(cellsIn(applied(forms).wordlist, 'segments')).toEqual(
    forms.map((form) => segmentIpa(form).join(' ')),
  );
  expect(cellsIn(applied(['a$k', 'ka']).wordlist, 'segments')).toEqual(['a k', 'k a']);
  const word = fc.string({ unit: fc.constantFrom(...'atsK^$ ."ː\u0301\u0361§-5𝼊'), minLength: 1 });
  await fc.assert(fc.property(fc.array(word), (words) => applied(words).problems.length === 0));
});

test('what is written reads back', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a"#,;é'), minLength: 1 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
      const profile = { table: tableFromRows(['Grapheme', 'IPA'], rows), output: 'IPA' };
      expect(profileOf(writeProfile(profile))).toEqual(profile);
    }),
  );
});

test('damaged files are read or refused, and never crash', async () => {
  const noise = fc.string({ unit: fc.constantFrom(...'"\t\n,;a', 'Grapheme', 'IPA') });
  await fc.assert(
    fc.property(noise, noise, (before, after) => {
      try {
        return applyToForm(profileOf(`${before}Grapheme${after}`), 'a"a').segments.length >= 0;
      } catch (error) {
        return error instanceof DataError;
      }
    }),
    { numRuns: 1000 },
  );
  expect(() => profileOf('Grapheme\tIPA\na\tb\tc')).toThrow('line 2');
});

describe.skipIf(lacksData())('published profiles', () => {
  test.each([
    ['profiles/aslian.tsv', 'profiles/aslian-forms.csv', 4560],
    ['profiles/chapacuran.tsv', 'cldf/metadata-free/forms.csv', 1037],
  ])('%s gives the published segments', (name, forms, count) => {
    const profile = readProfile({ name, bytes: readFileSync(dataPath('formats', name)) });
    const { data } = Papa.parse<Record<string, string>>(
      readFileSync(dataPath('formats', forms), 'utf8'),
      { header: true, skipEmptyLines: true },
    );
    expect(data).toHaveLength(count);
    expect(data.map(({ Form }) => applyToForm(profile, Form).segments.join(' '))).toEqual(
      data.map(({ Segments }) => Segments.normalize('NFC')),
    );
  });
});
