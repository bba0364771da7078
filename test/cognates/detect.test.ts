import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISTANCE_STEPS } from '../../src/core/cognates/clustering/cluster.ts';
import { detectCognates } from '../../src/core/cognates/detect.ts';
import { runContext } from '../../src/core/run/context.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { cellsOf } from '../../src/core/wordlist/table.ts';
import { detected, FOUND, fScore, listsIn, mean, readList } from '../support/cognate-lists.ts';
import { lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { editDistance, pairsOf } from './oracles.ts';

const listOf = (rows) =>
  wordlistOf(['DOCULECT|CONCEPT|TOKENS|SURE', ...rows.map((row) => row.join('|'))].join('\n'));
const oneConcept = (words, sure = []) =>
  listOf(words.map((word, row) => [`L${row}`, 'c', word, sure[row] ?? '']));
const found = async (list, options) => cellsOf((await detected(list, options)).forms, FOUND);

const sound = fc.constantFrom(...'p t k s m r a i u tʰ ai ⁵⁵ + _ 水 ?'.split(' '));
const tokens = fc.array(sound, { maxLength: 6 });

describe.each(['turchin', 'edit', 'sca', 'lexstat', 'auto'] as const)('%s', (method) => {
  const setsOf = async (...words) => (await found(oneConcept(words), { method })).join(' ');

  test('groups plain cognates, even in a list of one concept', async () => {
    expect(await setsOf('h a n t', 'r u k a', 'h æ n d', 'r ɛ k a')).toBe('1 2 1 2');
    expect(await setsOf('a i', 'a i', 's t r o m')).toBe('1 1 2');
    expect(await setsOf('h a n t')).toBe('1');
  });

  test('takes an unknown sound to be like itself and no other', async () => {
    expect(await setsOf('水 火', '木 土', '水 火', '金 日')).toBe('1 2 1 3');
  });

  test('gives each word without sounds a set of its own', async () => {
    expect(await setsOf('', '', '+', '⁵⁵', '⁵⁵', 'm a', 'm a')).toBe('1 2 3 4 5 6 6');
    await expect(setsOf('', '')).rejects.toThrow('No form has any sounds');
  });

  test('never joins two concepts, in a single language either', async () => {
    const rows = ['hand', 'hand', 'arm'].map((concept) => ['L', concept, 'r u k a', '']);
    expect(await found(listOf(rows), { method })).toEqual(['1', '1', '2']);
  });

  test('gives each morpheme a set', async () => {
    const list = oneConcept(['s u n + m a r k', 'm a r k', 'l i p ⁵⁵ s u n ²¹', '']);
    expect(await found(list, { method, partial: true })).toEqual(['1 2', '2', '3 1', '4']);
  });

  test('keeps confirmed cells, extends their sets, and numbers new sets above them', async () => {
    const words = ['h a n t', 'h a n t', 'r u k a', 'r u k a', 'm i s o l', 'p e j u'];
    const list = oneConcept(words, ['7', '', '-40', 'root', '7']);
    const sets = await found(list, { method, confirmed: 'sure' });
    expect(sets).toEqual(['7', '7', '-40', 'root', '7', '41']);
  });

  test('gives every form of any list a set within its concept, and a confidence', async () => {
    const rows = fc.array(fc.tuple(fc.nat(3), fc.nat(2), tokens), { maxLength: 20, size: 'max' });
    const cluster = fc.constantFrom('upgma', 'infomap');
    await fc.assert(
      fc.asyncProperty(rows, cluster, fc.boolean(), async (some, clustering, partial) => {
        const all = [[0, 0, ['a']], ...some];
        const list = listOf(all.map(([one, concept, word]) => [one, concept, word.join(' '), '']));
        const detection = await detectCognates(list, { method, cluster: clustering, partial });
        const conceptOf = new Map();
        all.forEach(([, concept], row) => {
          const sets = detection.sets.subarray(detection.starts[row], detection.starts[row + 1]);
          expect(partial ? Math.min(1, sets.length) : sets.length).toBe(1);
          for (const set of sets) {
            expect(conceptOf.get(set) ?? concept).toBe(concept);
            conceptOf.set(set, concept);
          }
        });
        expect(detection.confidence.every((sure) => sure > 0 && sure <= 1)).toBe(true);
      }),
      { numRuns: 25 },
    );
  });

  test('copes with very long words', async () => {
    const [one, other] = ['t a ', 'm u '].map((syllable) => syllable.repeat(150));
    expect(await found(oneConcept([one, other, one]), { method })).toEqual(['1', '2', '1']);
  });

  test('copes with a concept of 1,000 words', async () => {
    const roots = ['h a n t', 'r u k a', 'm i s o l', 'p e j u'];
    const words = Array.from({ length: 1000 }, (_, word) => roots[word % 4]);
    const list = listOf(words.map((word, row) => [`L${row % 250}`, 'c', word, '']));
    const sets = await found(list, { method });
    expect(new Set(sets.map((set, row) => `${set} ${words[row]}`))).toEqual(
      new Set(roots.map((root, set) => `${set + 1} ${root}`)),
    );
  });
});

test('edit distances are those of the textbook, in the order of a triangle', async () => {
  const word = fc.array(fc.constantFrom('p', 't', 'tʰ', 'a', 'ai'), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      const list = oneConcept(words.map((each) => each.join(' ')));
      const { concepts } = await detectCognates(list, { method: 'edit', keepDistances: true });
      pairsOf(words).forEach(([one, other], pair) => {
        const expected = editDistance(one, other) / Math.max(one.length, other.length);
        expect(concepts[0].triangle[pair] / DISTANCE_STEPS).toBeCloseTo(expected, 2);
      });
    }),
  );
});

test('LexStat trusts regular correspondences, where SCA trusts resemblance', async () => {
  const random = randomStream(3);
  const syllable = () => `${'ptkmnslr'[randomBelow(random, 8)]} ${'aiu'[randomBelow(random, 3)]}`;
  const rows = Array.from({ length: 150 }, (_, concept) => {
    const word = [1, 2, 3].map(syllable).join(' ');
    const shifted = word.replace(/[pl]/g, (consonant) => (consonant === 'p' ? 'l' : 'p'));
    return [
      ['A', concept, word, ''],
      ['B', concept, shifted, ''],
    ];
  }).flat();
  const probes = [
    ['A', 'regular', 'p a', ''],
    ['B', 'regular', 'l a', ''],
    ['A', 'look-alike', 'p a', ''],
    ['B', 'look-alike', 'p a', ''],
  ];
  const list = listOf([...probes, ...rows]);
  const distances = async (method) => {
    const { concepts } = await detectCognates(list, { method, keepDistances: true });
    return concepts.slice(0, 2).map(({ triangle }) => triangle[0]);
  };
  const [[regular, lookAlike], bySca] = [await distances('lexstat'), await distances('sca')];
  expect(regular).toBeLessThan(lookAlike);
  expect(bySca[0]).toBeGreaterThan(bySca[1]);
});

test.each([
  ['words for one concept', 5001, (row) => row],
  ['pairs of synonyms in one language', 800, () => 'L'],
])('too many %s are refused', async (what, count, languageOf) => {
  const rows = Array.from({ length: count }, (_, row) => [languageOf(row), 'c', 't a', '']);
  await expect(detectCognates(listOf(rows))).rejects.toThrow(what);
});

test('progress only rises, and a cancelled run stops', async () => {
  const list = oneConcept(['h a n t', 'h æ n d', 'r u k a']);
  const shares = [];
  const onProgress = (share) => shares.push(share);
  await detectCognates(list, { method: 'lexstat' }, runContext({ onProgress }));
  expect(shares.at(-1)).toBeGreaterThan(0.5);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  const signal = AbortSignal.abort(new Error('Cancelled'));
  await expect(detectCognates(list, {}, runContext({ signal }))).rejects.toThrow('Cancelled');
});

describe.skipIf(lacksData())('on the six test lists', () => {
  test.each([
    ['turchin', 0.785 - 0.01],
    ['edit', 0.812 - 0.01],
    ['sca', 0.843 - 0.01],
    ['lexstat', 0.865],
  ] as const)("%s is as accurate as LingPy's", async (method, least) => {
    const scores = await Array.fromAsync(listsIn('test'), async (name) =>
      fScore(await detected(await readList(name), { method })),
    );
    expect(mean(scores)).toBeGreaterThanOrEqual(least);
  });
});
