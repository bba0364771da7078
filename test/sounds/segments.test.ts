import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LETTERS } from '../../src/core/phonetics/features.ts';
import { segmentAsjp } from '../../src/core/phonetics/asjp-code.ts';
import { morphemesOf } from '../../src/core/phonetics/morphemes.ts';
import { segmentIpa } from '../../src/core/phonetics/segment.ts';
import { soundOf } from '../../src/core/phonetics/sound.ts';
import { segmentsAt, segmentsOf } from '../../src/core/wordlist/segments.ts';
import { wordlistOf } from '../support/wordlists.ts';

const segmented = (form: string) => segmentIpa(form).join(' ');

describe('segmenting IPA', () => {
  test.each([
    ['plain letters', 'tɔxtər', 't ɔ x t ə r'],
    ['marks after their letter', 'kʷʰaːt̪ʲ', 'kʷʰ aː t̪ʲ'],
    ['a diphthong', 'haʊ̯s', 'h aʊ̯ s'],
    ['vowels parted by a dot', 'a.i', 'a i'],
    ['affricates', 'tsaʊndʒa', 'ts aʊ n dʒ a'],
    ['a stop and a sibilant parted by a dot', 'at.sa', 'a t s a'],
    ['a doubled consonant', 'nɔtte', 'n ɔ tt e'],
    ['stress', 'ˈvasɐ', 'ˈv a s ɐ'],
    ['tie bars above and below', 'k͡pap͜fa', 'k͡p a p͜f a'],
    ['prenasalized stops', 'ᵐbaⁿda', 'ᵐb a ⁿd a'],
    ['a nasal release', 'adⁿ', 'a dⁿ'],
    ['preaspiration', 'aʰta', 'a ʰt a'],
    ['tone as raised digits', 'ma⁵⁵ma²¹⁴', 'm a ⁵⁵ m a ²¹⁴'],
    ['tone as plain digits', 'ma55ma214', 'm a ⁵⁵ m a ²¹⁴'],
    ['tone as letters', 'ma˥˩ma˧', 'm a ˥˩ m a ˧'],
    ['tone as accents', 'mámà', 'm á m à'],
    ['tone sandhi', 'ma²¹⁴⁻³⁵', 'm a ²¹⁴⁻³⁵'],
    ['morphemes and words', 'hant-ʃuː aus', 'h a n t + ʃ uː _ au s'],
    ['a leading + or hyphen', '+-ta-', 't a'],
    ['quotes, stars and brackets', '"*[pater]"', 'p a t e r'],
    ['an initial capital', 'Hant', 'h a n t'],
    ['all capitals', 'HANT', 'h a n t'],
    ['a cover symbol', 'kVt', 'k V t'],
    ['Cyrillic look-alikes', 'm\u0430n\u043e', 'm a n o'],
    ['a Cyrillic word', 'рука', 'р у к а'],
    ['keyboard signs', "?a:k'a", 'ʔ aː kʼ a'],
    ['7 for a glottal stop', 'ba7a', 'b a ʔ a'],
    ['invisible characters', 'ta\u200bk\u00ad', 't a k'],
    ['unknown signs', '§@', '§ @'],
    ['nothing', ' ? ', ''],
  ])('%s', (_, form, segments) => expect(segmented(form)).toBe(segments));

  const sign = fc.constantFrom(...LETTERS.keys(), ...'ːʰʷʲ\u0303\u0301\u0325⁵¹˥ᵐ');

  test('keeps every sign of a transcription, in order', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: sign }), (form) => {
        expect(segmentIpa(form).join('').normalize('NFD')).toBe(form.normalize('NFD'));
      }),
      { numRuns: 1000 },
    );
  });

  test('gives NFC and NFD the same segments', async () => {
    const accented = fc.constantFrom(...'ãéçñüǎṭšōḁ');
    await fc.assert(
      fc.property(fc.string({ unit: fc.oneof(sign, accented) }), (form) => {
        expect(segmentIpa(form.normalize('NFD'))).toEqual(segmentIpa(form.normalize('NFC')));
      }),
      { numRuns: 1000 },
    );
  });

  test('turns any text into segments that a cell can hold and that are no marks of an alignment', async () => {
    const unit = fc.oneof(
      sign,
      fc.constantFrom(...' -()\t/.\u0361ˈ'),
      fc.string({ unit: 'binary' }),
    );
    await fc.assert(
      fc.property(fc.string({ unit }), (form) => {
        for (const segment of segmentIpa(form)) expect(segment).toMatch(/^[^\s()-]+$/);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('ASJP code', () => {
  test.each([
    ['hEnd', 'h ɛ n d'],
    ['kw~a*t"', 'kʷ ã tʼ'],
    ['ndy$a 7o', 'ⁿdʲ a _ ʔ o'],
  ])('%s', (code, segments) => expect(segmentAsjp(code).join(' ')).toBe(segments));

  test('each of the 41 symbols has itself as its class', () => {
    const symbols = 'pbfvmw8tdszcnrlSZCjT54ykgxNqGXh7L!ieE3auo';
    expect(segmentAsjp(symbols).map((segment) => soundOf(segment).asjp)).toEqual([...symbols]);
  });
});

describe('morphemes', () => {
  test.each([
    ['h a n t + ʃ uː _ a', undefined, 'hant ʃuː a'],
    ['+ t a + + k a #', undefined, 'ta ka'],
    ['t a ⁵⁵ k a ²¹', undefined, 'ta⁵⁵ ka²¹'],
    ['t a ⁵⁵ n', undefined, 'ta⁵⁵n'],
    ['t a ⁵⁵ k a ²¹ + m a ³', 2, 'ta⁵⁵ka²¹ ma³'],
    ['t a + k a + m a', 2, 'ta ka+ma'],
  ])('%s, expecting %s', (word, count, morphemes) => {
    const found = morphemesOf(word.split(' '), count);
    expect(found.map((morpheme) => morpheme.join('')).join(' ')).toBe(morphemes);
  });
});

test("a wordlist keeps the user's own segments, and segments the other forms", () => {
  const list = wordlistOf(`
    DOCULECT | CONCEPT | IPA  | TOKENS
    A        | ten     | tsan | T s  a/ə n
    B        | ten     | tsan |
    C        | ten     |      |`);
  const expected = [['T', 's', 'a/ə', 'n'], ['ts', 'a', 'n'], []];
  expect([0, 1, 2].map((row) => segmentsAt(list, row))).toEqual(expected);
  const { tokens, codes, starts } = segmentsOf(list);
  expect(Array.from(codes, (code) => tokens[code])).toEqual(expected.flat());
  expect([...starts]).toEqual([0, 4, 7, 7]);
});
