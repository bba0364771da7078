import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { centralWord, editDistance } from '../../src/core/reconstruction/edit-distance.ts';
import {
  alternativesOf,
  protoformOf,
  reconstruct,
  ruleOf,
  soundChanges,
} from '../../src/core/reconstruction/index.ts';
import { fixedForms, withFixedForms } from '../../src/core/reconstruction/known.ts';
import type { ReconstructOptions } from '../../src/core/reconstruction/options.ts';
import { rowOf, type Reconstruction } from '../../src/core/reconstruction/reconstruction.ts';
import { runContext } from '../../src/core/run/context.ts';
import { leafNames } from '../../src/core/trees/flat.ts';
import { lacksData } from '../support/outside.ts';
import { loadFamily, score } from '../support/protoforms.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { LAWS, NEWICK, simulate } from './simulated.ts';

const METHODS = ['combined', 'transducer', 'fast', 'centroid'] as const;
const treeOf = (newick: string) => parseNewick(newick)[0];
const family = simulate(200);
const simulated = wordlistOf(family.text.replaceAll('\t', '|'));
const listOf = (rows: string) => wordlistOf(`DOCULECT|CONCEPT|TOKENS|COGID\n${rows.trim()}`);
const formsOf = (result: Reconstruction) =>
  result.sets.map((set) => protoformOf(result, set).tokens.join(''));
const run = (options: ReconstructOptions = {}) =>
  reconstruct(simulated, { tree: treeOf(NEWICK), ...options });

test.each(['combined', 'transducer', 'fast'] as const)(
  '%s recovers simulated words and their sound laws',
  async (method) => {
    const result = await run({ method });
    expect(
      formsOf(result).filter((form, set) => form === family.roots[set]).length,
    ).toBeGreaterThanOrEqual(190);
    const found = soundChanges(result)
      .filter(({ regularity }) => regularity > 0.5)
      .map((change) => `${result.tree.names[change.node]} ${ruleOf(change)}`);
    const laws = Object.entries(LAWS).flatMap(([branch, own]) =>
      own.map(({ rule }) => `${branch} ${rule}`),
    );
    expect(found.sort()).toEqual(laws.sort());
  },
);

test('a word that breaks a law is its exception', async () => {
  const wordlist = wordlistOf(
    `${family.text.replaceAll('\t', '|')}\nA|odd|s a m a|999\nB|odd|s a m a|999\nC|odd|s a m a|999`,
  );
  const result = await reconstruct(wordlist, { tree: treeOf(NEWICK), method: 'fast' });
  const law = soundChanges(result).find((change) => ruleOf(change) === '*s > h')!;
  expect(law.exceptions.map(([set]) => result.sets[set].label)).toEqual(['999']);
  expect(law.regularity).toBe(law.examples.length / (law.examples.length + 1));
});

test('the same seed gives the same result', async () => {
  expect(await run({ seed: 7 })).toEqual(await run({ seed: 7 }));
});

test('fixed forms are kept, and teach a spelling and a lost ending', async () => {
  const spelled = family.roots.map((root) => `${root.replaceAll('l', 'R')}q`);
  const known = new Map(
    spelled.slice(0, 120).map((form, set) => [String(set + 1), { tokens: [...form] }]),
  );
  const forms = formsOf(await run({ known }));
  expect(forms.slice(0, 120)).toEqual(spelled.slice(0, 120));
  expect(forms.slice(120).filter((form, at) => form === spelled[120 + at]).length).toBeGreaterThan(
    70,
  );
});

test.each(METHODS)('%s keeps to an inventory', async (method) => {
  const result = await run({ method, inventory: 'p t q m n s r a e i o u' });
  expect(new Set(formsOf(result).join(''))).toEqual(new Set('ptqmnsraeiou'));
});

test('a set of one subgroup stands at its ancestor, where a form can be fixed', async () => {
  const wordlist = listOf(
    `A|hand|l i m a|1\nB|hand|r i m a|1\nC|hand|m a n o|2\nA|eye|m a t a|3\nC|eye|m a t a|3`,
  );
  const tree = treeOf('((A,B)AB,C)Root;');
  const free = await reconstruct(wordlist, { tree });
  expect(free.sets.map(({ nodes, top }) => free.tree.names[nodes[top]])).toEqual([
    'AB',
    'C',
    'Root',
  ]);
  const [hand] = free.sets;
  const offered = [protoformOf(free, hand, hand.top), ...alternativesOf(free, hand)];
  expect(
    offered
      .slice(0, 2)
      .map(({ tokens }) => tokens.join(''))
      .sort(),
  ).toEqual(['lima', 'rima']);

  const form = { tokens: ['ɾ', 'i', 'm', 'a', 'ʔ'], ofSubgroup: true };
  const fixed = await reconstruct(withFixedForms(wordlist, 'COGID', new Map([['1', form]])), {
    tree,
  });
  expect(fixed.tree.names[fixed.sets[0].nodes[fixed.sets[0].top]]).toBe('AB');
  expect(rowOf(fixed, fixed.sets[0], fixed.sets[0].top)).toEqual(form.tokens);
});

test('a fixed form of one segment or with a capital is read back as it was', () => {
  const forms = new Map(
    [['kʷʰ'], ['mb'], ['R', 'a']].map((tokens, set) => [
      `${set + 1}`,
      { tokens, ofSubgroup: false },
    ]),
  );
  expect(fixedForms(withFixedForms(simulated, 'COGID', forms), 'COGID')).toEqual(forms);
});

test('affixes, tones, loans and outlying synonyms are not compared', async () => {
  const wordlist = listOf(
    `A|eye|m a t a + n a|1\nB|eye|t e + m a t a ⁵⁵|1\nC|eye|k u k u|1\nC|eye|m a t a|1\nC|pen|p e n|-2`,
  );
  const result = await reconstruct(wordlist, { tree: treeOf('(A,B,C);') });
  expect(formsOf(result)).toEqual(['mata']);
  expect(result.sets[0]).toMatchObject({ width: 4, forms: ['1', '2', '4'] });
});

test('a stored alignment is kept, and its brackets are left out', async () => {
  const wordlist = wordlistOf(`DOCULECT|CONCEPT|TOKENS|COGID|ALIGNMENT
    A|x|t a t a s|1|t a t a ( s )\nB|x|t a s|1|- - t a ( s )\nC|x|t a|1|t a - - ( - )`);
  const result = await reconstruct(wordlist, { tree: treeOf('(A,B,C);') });
  expect([1, 2, 3].map((row) => rowOf(result, result.sets[0], row).join(''))).toEqual([
    'tata',
    '--ta',
    'ta--',
  ]);
});

test('languages that the tree lacks are all named, and their words are used', async () => {
  const warnings: string[] = [];
  const context = runContext({ onWarning: (warning) => warnings.push(warning) });
  const result = await reconstruct(
    simulated,
    { tree: treeOf('(((a,B),C),(Other,D));'), method: 'fast' },
    context,
  );
  expect(warnings).toEqual([expect.stringMatching(/3 languages\): E, F and G\.$/)]);
  expect(leafNames(result.tree)).toEqual([...'ABCDEFG']);
  expect(result.sets.flatMap(({ forms }) => forms)).toHaveLength(simulated.forms.size);
  await expect(run({ tree: treeOf('(X,Y);') })).rejects.toThrow(/None of the languages/);
  await expect(run({ tree: treeOf('(A,(B,A));') })).rejects.toThrow(/A more than once/);
});

test('any small list gives each set a form, and keeps the modern words', async () => {
  const token = fc.constantFrom('a', 'i', 'k', 'ʔ', 'n', 'aː', '§');
  const row = fc.tuple(
    fc.constantFrom(...'ABCD'),
    fc.array(token, { minLength: 1, maxLength: 6 }),
    fc.integer({ min: 1, max: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 10 }),
      fc.constantFrom(...METHODS),
      async (drawn, method) => {
        const rows = [['A', ['a'], 1] as const, ['B', ['a'], 2] as const, ...drawn];
        const wordlist = listOf(
          rows.map(([language, word, set]) => `${language}|x|${word.join(' ')}|${set}`).join('\n'),
        );
        const result = await reconstruct(wordlist, { tree: treeOf('(((A,B),C),D);'), method });
        for (const set of result.sets) {
          for (const { tokens, confidence } of [0, set.top].map((at) =>
            protoformOf(result, set, at),
          )) {
            expect(tokens.length).toBeGreaterThan(0);
            expect(confidence).toBeGreaterThanOrEqual(0);
            expect(confidence).toBeLessThanOrEqual(1 + 1e-9);
          }
          const modern = [...set.nodes.keys()].filter((at) => !set.parents.includes(at));
          expect(modern.map((at) => rowOf(result, set, at).filter((each) => each !== '-'))).toEqual(
            set.forms.map((id) => rows[Number(id) - 1][1]),
          );
        }
      },
    ),
    { numRuns: 150 },
  );
});

test('no single edit brings the centroid nearer to its words', async () => {
  const word = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 5 });
  expect(editDistance([1, 2, 3, 3, 4, 5], [6, 2, 3, 3, 2, 5, 7])).toBe(3);
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), (words) => {
      const loss = (own: readonly number[]) =>
        words.reduce((sum, other) => sum + editDistance(own, other), 0);
      const best = centralWord(words);
      const edits = [...best.keys(), best.length].flatMap((at) => [
        best.toSpliced(at, 1),
        ...[1, 2, 3].flatMap((sound) => [
          best.toSpliced(at, 0, sound),
          best.toSpliced(at, 1, sound),
        ]),
      ]);
      expect(loss(best)).toBe(
        Math.min(...[best, ...words, ...edits].filter(({ length }) => length).map(loss)),
      );
    }),
  );
});

describe.skipIf(lacksData())('Proto-Polynesian', () => {
  test('is much nearer than the centroid, whose published error is 1.27', async () => {
    const { wordlist, tree, gold } = await loadFamily('polynesian');
    const errorOf = async (options: ReconstructOptions) =>
      score(await reconstruct(wordlist, { tree, ...options }), gold).plain;
    expect(await errorOf({ method: 'centroid' })).toBeCloseTo(1.27, 1);
    expect(await errorOf({})).toBeLessThan(0.9);
  }, 120_000);
});
