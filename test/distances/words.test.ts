import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reweighDistances } from '../../src/core/distances/bootstrap.ts';
import { languageDistances, resamplableDistances } from '../../src/core/distances/distances.ts';
import { explainPair } from '../../src/core/distances/explain.ts';
import { distanceAt } from '../../src/core/distances/matrix.ts';
import { SYMBOLS, USUAL_GAPS } from '../../src/core/distances/pmi/matrix.ts';
import { SHIPPED_PMI } from '../../src/core/distances/pmi/shipped.ts';
import { bareCode } from '../../src/core/distances/words/code.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { alignmentScore, derc, levenshtein, mean, wordLdn, type List } from './oracles.ts';
import { anyLists, asjp, codedWordlist, jaeger, standardSelection } from './support.ts';

// Scores in eighths under a gap of -2 are exact in the kernel's integers, so ties must be the same.
const COARSE = {
  scores: SHIPPED_PMI.scores.map((score, cell) =>
    cell % 42 === 0 ? 1.5 : Math.round(8 * Math.max(-3, score / 2)) / 8,
  ),
  gapOpen: -2,
  gapExtend: -0.75,
};
const coarse = (one: string, other: string) => alignmentScore(COARSE, one, other);
const COARSE_DERC = { measure: 'derc', pmi: COARSE, gapOpen: -2, gapExtend: -0.75 } as const;
const PAIRS = [
  [1, 0],
  [2, 0],
  [2, 1],
];

function randomLists(languages: number, concepts: number, longest = 6): List[] {
  const random = randomStream(languages, concepts);
  const word = () =>
    Array.from({ length: 1 + randomBelow(random, longest) }, () =>
      SYMBOLS.charAt(randomBelow(random, 20)),
    ).join('');
  const root = Array.from({ length: concepts }, word);
  return Array.from({ length: languages }, () =>
    root.map((inherited) => [random() < 0.3 ? inherited : word()]),
  );
}

test.each([
  ['kw~a', 'ka'],
  ['ndy$a', 'da'],
  ['%pers3n', 'pers3n'],
  ['kx"~a*', 'ka'],
  ['lo ma', 'loma'],
  ['XXX', ''],
])('%s is compared as “%s”', (form, code) => expect(bareCode(form)).toBe(code));

test('IPA gives the distances of its ASJP code', async () => {
  const ipa = wordlistOf(`
    DOCULECT | CONCEPT | IPA
    L0 | C0 | fɪʃ
    L1 | C0 | fisk
    L0 | C1 | tʰʌŋ
    L1 | C1 | ˈtuŋːa
    L0 | C2 | haus
    L1 | C2 | hu⁵⁵s`);
  const coded = codedWordlist([
    [['fiS'], ['toN'], ['haus']],
    [['fisk'], ['tuNa'], ['hus']],
  ]);
  const measure = 'ldn';
  expect(await languageDistances(ipa, { measure })).toEqual(
    await languageDistances(coded, { measure }),
  );
});

describe('against the definitions', () => {
  test('dERC/PMI, with synonyms, gaps and ties', () =>
    fc.assert(
      fc.asyncProperty(anyLists, async (lists) => {
        const { values } = await languageDistances(codedWordlist(lists), {
          ...COARSE_DERC,
          minShared: 1,
        });
        PAIRS.forEach(([row, column], pair) =>
          expect(values[pair]).toBeCloseTo(derc(lists[row], lists[column], coarse), 5),
        );
      }),
      { numRuns: 40 },
    ));

  test.each(['derc', 'ldn', 'ldnd'] as const)(
    'drawing each concept once gives back the distances under %s',
    async (measure) => {
      const lists = randomLists(5, 30).map((list, at) =>
        list.map((words, concept) => (concept < 4 * at ? [] : words)),
      );
      const kept = await resamplableDistances(codedWordlist(lists), { measure });
      const { values } = reweighDistances(kept, new Int32Array(30).fill(1));
      expect([...values]).toEqual([...kept.values].map((each) => expect.closeTo(each, 2)));
    },
  );

  test.each(['ldn', 'ldnd'] as const)('%s', (measure) =>
    fc.assert(
      fc.asyncProperty(anyLists, async (lists) => {
        const { values } = await languageDistances(codedWordlist(lists), { measure, minShared: 1 });
        PAIRS.forEach(([row, column], pair) => {
          const expected = levenshtein(lists[row], lists[column])[measure];
          // LDND has no value if all words of different meanings are the same.
          fc.pre(Number.isFinite(expected));
          expect(values[pair]).toBeCloseTo(expected, 3);
        });
      }),
    ),
  );

  test('with more scores in the background than 16 bits can count', async () => {
    const lists = randomLists(2, 270, 3);
    const { values } = await languageDistances(codedWordlist(lists), COARSE_DERC);
    expect(values[0]).toBeCloseTo(derc(lists[1], lists[0], coarse), 5);
  });

  test('with long phrases', async () => {
    const lists = randomLists(2, 12, 60);
    const { values } = await languageDistances(codedWordlist(lists), { measure: 'ldn' });
    expect(values[0]).toBeCloseTo(levenshtein(lists[1], lists[0]).ldn, 4);
  });

  test('a pair’s distance does not depend on the tile that it falls in', async () => {
    const wordlist = codedWordlist(randomLists(45, 400, 3));
    const all = await languageDistances(wordlist, { measure: 'derc' });
    for (const pair of [
      [44, 0],
      [44, 43],
      [41, 39],
    ]) {
      const languages = pair.map((language) => `L${language}`);
      const { values } = await languageDistances(wordlist, { measure: 'derc', languages });
      expect(distanceAt(all, pair[0], pair[1])).toBe(values[0]);
    }
  });

  test('a bootstrap replicate counts each concept as often as it was drawn', async () => {
    const lists = randomLists(2, 4);
    const kept = await resamplableDistances(codedWordlist(lists), { measure: 'ldn' });
    const expected = mean([0, 0, 0, 2].map((at) => wordLdn(lists[0][at][0], lists[1][at][0])));
    expect(reweighDistances(kept, Int32Array.of(3, 0, 1, 0)).values[0]).toBeCloseTo(expected, 2);
  });

  test('a pair’s explanation has its closest synonyms, their score and the background', () =>
    fc.assert(
      fc.property(anyLists, ([first, second]) => {
        const { concepts, background } = explainPair(codedWordlist([first, second]), ['L0', 'L1']);
        const shared = second.filter((words) => words.length > 0).length;
        expect([concepts.length, background.length]).toEqual([shared, shared * (first.length - 1)]);
        for (const { forms, alignment, score } of concepts) {
          expect(alignment?.map((row) => row.replaceAll('-', ''))).toEqual(forms);
          expect(score).toBeCloseTo(alignmentScore({ ...SHIPPED_PMI, ...USUAL_GAPS }, ...forms), 1);
        }
      }),
      { numRuns: 30 },
    ));
});

describe.skipIf(lacksData())('on ASJP with Jäger’s matrix of 2015', () => {
  // From two separate implementations of the formulas, which agree to 4e-6.
  test.each([
    ['ENGLISH', 'SCOTS', 0.23558, 0.3459, 0.3864],
    ['DANISH', 'SWEDISH', 0.28644, 0.4488, 0.4866],
    ['ENGLISH', 'SWEDISH', 0.42777, 0.5829, 0.6406],
    ['ENGLISH', 'NORTH_FRISIAN_AMRUM', 0.44004, 0.5672, 0.6289],
    ['ENGLISH', 'DUTCH', 0.4109, 0.5707, 0.6322],
    ['HINDI', 'PERSIAN', 0.60999, 0.732, 0.8087],
    ['ENGLISH', 'FRENCH', 0.78876, 0.8558, 0.9226],
    ['ENGLISH', 'HINDI', 0.77951, 0.8861, 0.9624],
    ['AMHARIC', 'VIETNAMESE', 0.86264, 0.906, 0.9834],
    ['SWAHILI', 'WARLPIRI', 0.86267, 0.8348, 0.9869],
    ['NAVAJO', 'DYIRBAL', 0.83975, 0.8792, 0.97],
    ['JAPANESE', 'HAIDA', 0.8451, 0.8715, 0.9883],
    ['ENGLISH', 'SWAHILI', 0.88034, 0.9113, 0.9888],
  ])('%s and %s', async (first, second, ...expected) => {
    for (const [at, measure] of (['derc', 'ldn', 'ldnd'] as const).entries()) {
      const options = { measure, languages: [first, second], pmi: jaeger() };
      const { values } = await languageDistances(asjp(), options);
      expect(Math.abs(values[0] - expected[at])).toBeLessThan(2e-4);
    }
  });

  test('the mean over 19,900 pairs', async () => {
    const languages = standardSelection().filter((_, at) => at % 32 === 0 && at < 6400);
    const options = { measure: 'derc', languages, pmi: jaeger() } as const;
    expect(mean([...(await languageDistances(asjp(), options)).values])).toBeCloseTo(0.849044, 5);
  });
});
