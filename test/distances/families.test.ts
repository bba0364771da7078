import { describe, expect, test } from 'vitest';
import { familyPairs } from '../../src/core/distances/families/families.ts';
import { adjustForDiscoveries, diagonalP } from '../../src/core/distances/families/significance.ts';
import { pathsIn } from '../../src/core/glottolog/classification.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { lacksData } from '../support/outside.ts';
import { asjp, codedWordlist, listening, standardSelection } from './support.ts';

/** Families of three dialects. All have the same two pronouns, and F1 has half its words from F0. */
function world(count: number) {
  const random = randomStream(count);
  const pick = (sounds: string) => sounds[randomBelow(random, sounds.length)];
  const word = () => [1, 2].map(() => pick('ptkbdgmnlrswy') + pick('aeiou')).join('');
  const roots = Array.from({ length: count }, () => [
    'nana',
    'mimi',
    ...Array.from({ length: 28 }, word),
  ]);
  roots[1].splice(0, 15, ...roots[0].slice(0, 15));
  const lists = roots.flatMap((root) =>
    [1, 2, 3].map(() => root.map((inherited) => [random() < 0.9 ? inherited : word()])),
  );
  return { lists, families: lists.map((_, language) => `F${Math.floor(language / 3)}`) };
}

test('the related pair is found, and words that all families share deceive no test', async () => {
  const { lists, families } = world(30);
  const { pairs } = await familyPairs(codedWordlist(lists, families));
  expect(pairs).toHaveLength(435);
  expect(pairs[0]).toMatchObject({ first: 'F0', second: 'F1', shared: 30, related: true });
  expect(pairs.filter(({ related }) => related).length).toBeLessThanOrEqual(2);
  const share = pairs.filter(({ p }) => p <= 0.1).length / pairs.length;
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.15);
});

test('concepts with few possible words, which often match by chance, deceive no test', async () => {
  const { lists, families } = world(40);
  const random = randomStream(2);
  const nursery = families.map(() =>
    [0, 1, 2, 3].map(() => ['fufu', 'xoxo', 'ZiZi'][randomBelow(random, 3)]),
  );
  const childish = lists.map((list, at) => [
    ...list,
    ...nursery[Math.floor(at / 3)].map((word, concept) => [
      word + 'aeiu'[concept] + 'zhqv'[concept],
    ]),
  ]);
  const { pairs } = await familyPairs(codedWordlist(childish, families));
  expect(pairs.filter(({ p }) => p <= 0.01).length / pairs.length).toBeLessThan(0.02);
});

test('a family with too few concepts gets no test, and a language without a family is named', async () => {
  const { lists, families } = world(4);
  const cut = lists.map((list, at) =>
    at < 9 ? list : list.map((words, c) => (c < 3 ? words : [])),
  );
  const { warnings, context } = listening();
  const { pairs } = await familyPairs(codedWordlist(cut, families.with(0, '')), {}, context);
  const untested = pairs.filter(({ p }) => Number.isNaN(p));
  expect(untested.map(({ second, related }) => [second, related])).toEqual(
    Array.from({ length: 3 }, () => ['F3', false]),
  );
  expect(warnings).toEqual([expect.stringContaining('L0'), expect.stringContaining('3 pairs')]);
});

test('data without families, or with two, is refused', async () => {
  const { lists, families } = world(2);
  await expect(familyPairs(codedWordlist(lists))).rejects.toThrow(/column FAMILY/);
  await expect(familyPairs(codedWordlist(lists, families))).rejects.toThrow(/three are needed/);
});

test('the permutation test gives the exact chance of a table', () => {
  // Only one order of five columns in 120 puts all the ones on the diagonal.
  const identity = Float32Array.from({ length: 25 }, (_, cell) => Number(cell % 6 === 0));
  const values = Array.from({ length: 200 }, (_, run) =>
    diagonalP(identity, 5, 1e6, randomStream(run)),
  );
  const meanTries = values.reduce((sum, p) => sum + 1 / p, 0) / values.length;
  expect(Math.abs(meanTries - 120)).toBeLessThan(4);
});

test('p-values are adjusted by Benjamini and Hochberg’s rule', () => {
  const adjusted = adjustForDiscoveries([0.04, NaN, 0.001, 0.03, 0.5]);
  expect(adjusted.map((p) => Number(p.toFixed(4)))).toEqual([0.0533, NaN, 0.004, 0.0533, 0.5]);
});

describe.skipIf(lacksData())('on ASJP', () => {
  test('Mongolic goes with Tungusic, and with no family of another continent', async () => {
    const pathOf = pathsIn(asjp().languages, 'data');
    const chosen = /^(Mongolic|Tungusic|Mayan|Mande|Nilotic|Pama-Nyungan|Tupian|Salishan)/;
    const languages = standardSelection().filter((name) => chosen.test(pathOf(name)[0] ?? ''));
    const { pairs } = await familyPairs(asjp(), { languages });
    expect(pairs.filter(({ related }) => related)).toMatchObject([
      { first: 'Mongolic', second: 'Tungusic' },
    ]);
  });
});
