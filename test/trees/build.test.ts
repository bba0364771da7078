import { describe, expect, test } from 'vitest';
import { matrixFrom } from '../../src/core/distances/matrix.ts';
import { writeNewick } from '../../src/core/formats/newick.ts';
import { runContext, type Pool } from '../../src/core/run/context.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { buildTree, inferTree } from '../../src/core/trees/build.ts';
import { childrenOf, leafNames, type FlatTree } from '../../src/core/trees/flat.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { namesUpTo, splitAt } from './support.ts';

/** Each pattern is a concept, with one letter for each language's cognate set, or a dot for none. */
function judged(names: string[], patterns: string[]) {
  const rows = patterns.flatMap((pattern, concept) =>
    names.flatMap((name, at) =>
      pattern[at] === '.' ? [] : `${name}|c${concept}|pa|c${concept}${pattern[at]}`,
    ),
  );
  return wordlistOf(['DOCULECT|CONCEPT|IPA|COGID', ...rows].join('\n'));
}

const times = (count: number, pattern: string) => Array<string>(count).fill(pattern);
const supportOf = (tree: FlatTree, split: string) =>
  tree.supports.find((_, node) => splitAt(tree, node) === split);

describe('the bootstrap', () => {
  test('gives a branch the chance that its one concept is drawn', async () => {
    const wordlist = judged([...'abcd'], ['xxyy', ...times(19, 'wxyz')]);
    const { tree } = await inferTree(wordlist, { bootstrap: 2000, method: 'nj' });
    expect(supportOf(tree, 'c d')).toBeCloseTo(1 - (19 / 20) ** 20, 1.5);
  });

  test('gives no support to the order of identical languages', async () => {
    const { tree } = await inferTree(judged([...'abcde'], times(30, 'xxxyz')), { bootstrap: 20 });
    expect(supportOf(tree, 'd e')).toBe(1);
    expect(tree.supports.filter((support) => support < 1)).toEqual(Float64Array.of(0));
  });

  test('depends on the seed, and not on the number of threads', async () => {
    const random = randomStream(1);
    const names = namesUpTo(100);
    const patterns = Array.from({ length: 200 }, () =>
      names.map(() => randomBelow(random, 4)).join(''),
    );
    const wordlist = judged(names, patterns);
    let batches = 0;
    const pool: Pool = {
      size: 3,
      run: async (task, input) => (batches++, task.run(structuredClone(input), runContext())),
    };
    const newick = async (seed: number, bootstrap: number, hooks = {}) =>
      writeNewick(await buildTree(wordlist, { bootstrap, seed }, runContext(hooks)));
    expect(await newick(1, 410, { pool })).toBe(await newick(1, 410));
    expect(batches).toBeGreaterThan(3);
    expect(await newick(2, 10)).not.toBe(await newick(1, 10));
  });

  test('needs a wordlist', async () => {
    const matrix = matrixFrom([...'abc'], () => 1);
    await expect(buildTree(matrix, { bootstrap: 5 })).rejects.toThrow(/needs a wordlist/);
  });
});

test('is rooted at the midpoint, at an outgroup or not at all', async () => {
  const wordlist = judged([...'abcde'], [...times(9, 'xxyyy'), ...times(3, 'xxyzz'), 'vwxyz']);
  const sides = async (options: object) => {
    const { tree } = await inferTree(wordlist, options);
    return childrenOf(tree, 0).map((child) => leafNames(tree, child).sort().join(''));
  };
  expect(await sides({})).toEqual(['cde', 'ab']);
  expect(await sides({ outgroup: ['c'] })).toEqual(['abde', 'c']);
  expect(await sides({ rooting: 'none' })).toHaveLength(3);
});

test('keeps negative lengths unless asked not to', async () => {
  const matrix = { names: [...'abc'], values: Float32Array.of(1, 1, 4) };
  const lengths = async (zeroNegative: boolean) =>
    writeNewick(await buildTree(matrix, { rooting: 'none', zeroNegative }));
  expect(await lengths(false)).toBe('(a:-1,b:2,c:2);');
  expect(await lengths(true)).toBe('(a:0,b:2,c:2);');
});

test('names the languages that it places by fewer distances, and those it leaves out', async () => {
  const wordlist = judged(
    [...'abcdefg'],
    [...times(4, 'xxyyz..'), ...times(4, 'xxyy.z.'), '......x'],
  );
  const warnings: string[] = [];
  const context = runContext({ onWarning: (message) => warnings.push(message) });
  const { tree } = await inferTree(wordlist, { bootstrap: 5 }, context);
  expect(leafNames(tree).sort().join('')).toBe('abcdef');
  expect(warnings.slice(-2)).toEqual([
    expect.stringMatching(/^Placed .*: f\.$/),
    expect.stringMatching(/^Left out .*: g\.$/),
  ]);
});

test.each([
  [{ names: [], values: new Float32Array() }, /no language/],
  [{ names: ['a', 'b'], values: Float32Array.of(NaN) }, /No two languages/],
  [{ names: ['a', 'a'], values: Float32Array.of(1) }, /name of its own/],
  [{ names: ['a', 'b'], values: Float32Array.of(Infinity) }, /infinite/],
  [{ names: ['a', 'b', 'c'], values: Float32Array.of(1) }, /do not fit/],
])('refuses a matrix that gives no tree (%#)', async (matrix, cause) => {
  await expect(buildTree(matrix)).rejects.toThrow(cause);
});

test('stops when it is cancelled', async () => {
  const context = runContext({ signal: AbortSignal.abort() });
  await expect(
    buildTree(
      matrixFrom(namesUpTo(9), () => 1),
      {},
      context,
    ),
  ).rejects.toThrow(/abort/);
});
