import { describe, expect, test } from 'vitest';
import { detectCognates, withDetection } from '../../src/core/cognates/index.ts';
import { languageDistances } from '../../src/core/distances/distances.ts';
import { explainPair } from '../../src/core/distances/explain.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { codedWordlist, listening } from './support.ts';

const JUDGED = wordlistOf(`
  DOCULECT | CONCEPT | IPA | COGID
  Old English | dog | hund | 1
  Old English | hill | hyl | 3
  Old English | fish | fisk | 5
  English | dog | dɒg | 2
  English | dog | haʊnd | 1
  English | hill | maʊntɪn | -4
  English | fish | fɪʃ | 5
  French | dog | ʃjɛ̃ | 6
  French | hill | mɔ̃taɲ | 4
  French | fish | pwasɔ̃ |`);

const rounded = ({ values }: { values: Float32Array }) =>
  Array.from(values, (value) => Number(value.toFixed(4)));

describe('shared cognates', () => {
  test('are the default where words are judged; any synonym counts, an unjudged word does not', async () => {
    const matrix = await languageDistances(JUDGED);
    expect(matrix.measure).toBe('cognates');
    expect(rounded(matrix)).toEqual([0.3333, 1, 1]);
  });

  test('leave out loans on request', async () => {
    expect(rounded(await languageDistances(JUDGED, { excludeLoans: true }))).toEqual([0, 1, 1]);
  });

  test('count the share of morphemes in a partial column', async () => {
    const partial = wordlistOf(`
      DOCULECT | CONCEPT | TOKENS | COGIDS
      A | moon | y e + l i a ŋ | 1 2
      B | moon | y e | 1
      A | sun | r i | 3
      B | sun | n i | 3`);
    expect(rounded(await languageDistances(partial, { cognates: 'COGIDS' }))).toEqual([0.25]);
  });

  test('give way to the words, with a warning, where few are judged', async () => {
    const begun = wordlistOf(`
      DOCULECT | CONCEPT | IPA | COGID
      A | one | ein | 1
      B | one | en |
      A | two | tsvai |
      B | two | tvo |`);
    const { warnings, context } = listening();
    expect((await languageDistances(begun, {}, context)).measure).toBe('derc');
    expect(warnings).toEqual([expect.stringContaining('Only 1 of 4 words')]);
  });

  test('that were detected in ASJP code are used only on request', async () => {
    const coded = codedWordlist([
      [['hant'], ['fiS']],
      [['hEnd'], ['balik']],
    ]);
    const detection = await detectCognates(coded, { method: 'turchin' });
    const detected = withDetection(coded, detection, 'COGID', true);
    expect((await languageDistances(detected)).measure).toBe('derc');
    expect(rounded(await languageDistances(detected, { cognates: 'COGID' }))).toEqual([0.5]);
  });

  test('are explained by the synonyms that are cognate', () => {
    const { concepts } = explainPair(JUDGED, ['Old English', 'English']);
    expect(concepts.map(({ forms, cognate }) => [...forms, cognate])).toEqual([
      ['hund', 'haʊnd', 1],
      ['hyl', 'maʊntɪn', 0],
      ['fisk', 'fɪʃ', 1],
    ]);
  });
});

describe('too few shared concepts', () => {
  const WORDS = 'ana bit kul dom ser fag hin lup mok nez pir tuS'.split(' ');
  const having = (from: number, to: number) =>
    WORDS.map((word, at) => (at >= from && at < to ? [word] : []));
  const SPARSE = codedWordlist([having(0, 12), having(0, 7), having(5, 12), having(7, 12)]);

  test.each(['auto', 'derc', 'ldn', 'ldnd'] as const)(
    'give no distance under %s, and a warning that names the languages',
    async (measure) => {
      const { warnings, context } = listening();
      const { values } = await languageDistances(SPARSE, { measure }, context);
      expect(Array.from(values, Number.isNaN)).toEqual([false, false, true, false, true, false]);
      expect(warnings).toEqual([expect.stringMatching(/2 pairs .* fewer than 3 .*L1 \(2\)/)]);
    },
  );

  test('can be allowed, but no concept at all cannot', async () => {
    const { values } = await languageDistances(SPARSE, { measure: 'ldn', minShared: 1 });
    expect([...values]).toEqual([0, 0, 0, 0, NaN, 0]);
  });
});

test('languages are taken in the order asked, however they are typed', async () => {
  const { names } = await languageDistances(JUDGED, { languages: ['FRENCH', 'old_english'] });
  expect(names).toEqual(['French', 'Old English']);
});

test.each([
  ['an unknown language', JUDGED, { languages: ['English', 'Elvish'] }, /no language named Elvish/],
  ['gaps that cost more to extend', JUDGED, { gapOpen: -1, gapExtend: -2 }, /Extending a gap/],
  ['one concept', codedWordlist([[['a']], [['i']]]), {}, /two concepts/],
  ['a word past the limit', codedWordlist([[['a'.repeat(256)]]]), {}, /Form 1 has 256 sounds/],
  ['no judgements', codedWordlist([[['a']]]), { measure: 'cognates' as const }, /Detect cognates/],
])('%s is refused', (_, wordlist, options, cause) =>
  expect(languageDistances(wordlist, options)).rejects.toThrow(cause),
);
