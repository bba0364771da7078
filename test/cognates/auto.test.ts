import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISTANCE_STEPS } from '../../src/core/cognates/clustering/cluster.ts';
import { detectCognates } from '../../src/core/cognates/detect.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { detected, fScore, listsIn, mean, readList } from '../support/cognate-lists.ts';
import { lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';

const random = randomStream(5);
const any = (choices) => choices[randomBelow(random, choices.length)];
const syllable = () => `${any('ptkmnslrwj')} ${any('aiueo')}`;
const word = (syllables = 2) => Array.from({ length: syllables }, syllable).join(' ');
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each entry is a concept's words in the languages L0, L1 and so on, with any sets after `=`. */
const listOf = (concepts) =>
  wordlistOf(
    [
      'DOCULECT|CONCEPT|TOKENS|SURE',
      ...concepts.flatMap((words, concept) =>
        words.map(
          (each, language) => `L${language}|${concept}|${`${each}=`.split('=', 2).join('|')}`,
        ),
      ),
    ].join('\n'),
  );

/** For each concept, the probability that its first two words are cognate. */
async function probabilities(concepts, options = {}) {
  const found = await detectCognates(listOf(concepts), { ...options, keepDistances: true });
  return found.concepts.map(({ triangle }) => 1 - triangle[0] / DISTANCE_STEPS);
}

const sameWords = (count) => times(count, () => Array(2).fill(word()));

test('a correspondence counts for more where the two languages have it regularly', async () => {
  const probe = ['p a p i', 'r a r i'];
  const shifted = sameWords(150).map(([one]) => [one, one.replaceAll('p', 'r')]);
  const [regular] = await probabilities([probe, ...shifted]);
  const [irregular] = await probabilities([probe, ...sameWords(150)]);
  expect(regular).toBeGreaterThan(0.8);
  expect(irregular).toBeLessThan(0.5);
});

test('a resemblance counts for less between unrelated languages', async () => {
  const probe = ['m a t a', 'm a t i'];
  const [related] = await probabilities([probe, ...sameWords(100)]);
  const [unrelated, ...rest] = await probabilities([probe, ...times(200, () => [word(), word()])]);
  expect(related).toBeGreaterThan(unrelated + 0.2);
  expect(rest.filter((probability) => probability > 0.5).length).toBeLessThan(5);
});

test('a suffix that many words have is no evidence', async () => {
  const probe = ['p u k o t e n', 'm i s a t e n'];
  const suffixed = sameWords(100).map((words) => words.map((each) => `${each} t e n`));
  const [common] = await probabilities([probe, ...suffixed]);
  const [rare] = await probabilities([probe, ...sameWords(100)]);
  expect(common).toBeLessThan(0.5);
  expect(common).toBeLessThan(rare);
});

test('tones count where they correspond regularly', async () => {
  const tones = { '⁵⁵': '²¹', '²¹': '³⁵', '³⁵': '⁵⁵' };
  const rest = times(150, () => [syllable(), any(Object.keys(tones))]).map(([sounds, tone]) => [
    `${sounds} ${tone}`,
    `${sounds} ${tones[tone]}`,
  ]);
  const [regular, same] = await probabilities([
    ['k a ⁵⁵', 't a ²¹'],
    ['k a ⁵⁵', 't a ⁵⁵'],
    ...rest,
  ]);
  expect(regular).toBeGreaterThan(same);
});

test('forms between two unlike words link them', async () => {
  const rest = times(60, () => Array(5).fill(word()));
  const ends = ['k a l i p o', 'h a r v'];
  const [linked] = await probabilities([
    [...ends, 'k a r i p', 'h a r i p o', 'h a r i v'],
    ...rest,
  ]);
  const [alone] = await probabilities([[...ends, 'm u n e', 'm u n e', 'm u n e'], ...rest]);
  expect(linked).toBeGreaterThan(alone + 0.2);
});

test('it learns whether the linguist joins words that share only a part', async () => {
  const compounds = times(80, () => word()).map((root) => [root, `${root} + ${word()}`]);
  const judged = (joins) =>
    compounds.map((words, concept) =>
      concept < 40 ? words : words.map((each, at) => `${each}=${2 * concept + (joins ? 0 : at)}`),
    );
  const rest = sameWords(40).map((words, concept) =>
    words.map((each) => `${each}=${900 + concept}`),
  );
  const [lumped, split] = await Array.fromAsync([true, false], async (joins) => {
    const found = await probabilities([...judged(joins), ...rest], { confirmed: 'SURE' });
    return mean(found.slice(0, 40));
  });
  expect(lumped).toBeGreaterThan(0.7);
  expect(split).toBeLessThan(0.5);
});

test('the same word in related languages is one set, at any length', async () => {
  const rest = times(30, () => [...Array(2).fill(word()), word()]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 30 }), async (syllables) => {
      const same = word(syllables);
      expect((await probabilities([[same, same, word()], ...rest]))[0]).toBeGreaterThan(0.6);
    }),
    { numRuns: 15 },
  );
});

describe.skipIf(lacksData())('against experts', () => {
  test.each([
    ['the six test lists', () => listsIn('test'), false, 0.89],
    ['unrelated languages', () => ['list2012/KSL'], false, 0.93],
    ['partial cognates', () => listsIn('partial'), true, 0.91],
  ])('%s', { timeout: 60_000 }, async (_, names, partial, least) => {
    const scores = await Array.fromAsync(names(), async (name) =>
      fScore(await detected(await readList(name), { partial }), partial),
    );
    expect(mean(scores)).toBeGreaterThanOrEqual(least);
  });
});
