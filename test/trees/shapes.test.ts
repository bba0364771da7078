import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNewick, writeNewick } from '../../src/core/formats/newick.ts';
import { randomBelow } from '../../src/core/statistics/random.ts';
import { compareTrees, quartetDistance } from '../../src/core/trees/compare.ts';
import { childrenOf, flatten, leafNames, unflatten } from '../../src/core/trees/flat.ts';
import type { FlatTree } from '../../src/core/trees/flat.ts';
import { countQuartets } from '../../src/core/trees/quartets.ts';
import { keepLeaves, ladderize, rootAbove } from '../../src/core/trees/reshape.ts';
import { rootAtMidpoint, rootAtOutgroup } from '../../src/core/trees/rooting.ts';
import { sharedSplits } from '../../src/core/trees/splits.ts';
import { listQuartets } from './oracles.ts';
import { cases, ladder, largestDifference, namesUpTo, pathLengths } from './support.ts';
import { randomTree, splitAt, splitsOf, treeOf } from './support.ts';

const newickOf = (tree: FlatTree) => writeNewick(unflatten(tree));

test('the flat form keeps names, lengths, supports and annotations', () => {
  const [tree] = parseNewick('((a[&rate=2]:1,b:2)0.9:3,(c,d)West);');
  expect(unflatten(flatten(tree))).toEqual(tree);
});

test('a ladder of 10,000 leaves is rooted, pruned, compared and cloned', () => {
  const tree = ladder(10_000);
  const rooted = structuredClone(ladderize(rootAtMidpoint(tree)));
  expect(childrenOf(rooted, 0).map((child) => leafNames(rooted, child).length)).toEqual([
    5000, 5000,
  ]);
  expect(sharedSplits(tree, rooted).subarray(1).includes(0)).toBe(false);
  const expert = treeOf('((L0,L1),(L5000,L9999));');
  expect(quartetDistance(treeOf(newickOf(tree)), expert)).toBe(0);
});

describe('rooting', () => {
  test('a new root changes no path, and supports stay with their splits', async () => {
    await fc.assert(
      fc.property(cases(4, 20), ({ random, count }) => {
        const plain = randomTree(random, count, 4);
        const splits = splitsOf(plain);
        const supportAt = (tree: FlatTree, node: number) => {
          const index = splits.indexOf(splitAt(tree, node));
          return index < 0 ? NaN : index / 100;
        };
        const tree = {
          ...plain,
          supports: plain.supports.map((_, node) => supportAt(plain, node)),
        };
        const node = 1 + randomBelow(random, tree.parents.length - 1);
        const rooted = rootAbove(tree, node, random());
        const names = namesUpTo(count);
        expect(
          largestDifference(pathLengths(rooted, names), pathLengths(tree, names)),
        ).toBeLessThan(1e-5);
        expect(splitAt(rooted, 1)).toBe(splitAt(tree, node));
        expect(rooted.supports).toEqual(rooted.supports.map((_, each) => supportAt(rooted, each)));
      }),
    );
  });

  test('the midpoint is as far from the furthest leaf on either side', async () => {
    await fc.assert(
      fc.property(cases(2, 30), ({ random, count }) => {
        const rooted = rootAtMidpoint(randomTree(random, count, 4));
        const height = (node: number): number =>
          rooted.lengths[node] + Math.max(0, ...childrenOf(rooted, node).map(height));
        const half = Math.max(...pathLengths(rooted, namesUpTo(count)).values) / 2;
        for (const side of childrenOf(rooted, 0)) expect(height(side)).toBeCloseTo(half, 5);
      }),
    );
  });

  test('an outgroup may span the old root, and strays are named', () => {
    const tree = treeOf('((a:1,b:1):1,((c:1,d:1):2,e:1):1,f:1);');
    expect(newickOf(rootAtOutgroup(tree, ['a', 'b', 'e', 'f']))).toBe(
      '((((a:1,b:1):1,f:1):1,e:1):1,(c:1,d:1):1);',
    );
    const warnings: string[] = [];
    rootAtOutgroup(tree, ['c', 'd', 'a'], (message) => warnings.push(message));
    expect(warnings).toEqual([expect.stringMatching(/wrong side of the root: [ae]\./)]);
    expect(() => rootAtOutgroup(tree, ['x'])).toThrow(/names x/);
    expect(() => rootAtOutgroup(tree, [...'abcdef'])).toThrow(/at least one/);
  });

  test('a stem above the old root leaves no leaf behind', () => {
    expect(leafNames(rootAbove(treeOf('((a,(b,c))x)y;'), 4)).sort()).toEqual([...'abc']);
  });
});

test('pruning joins branches that no longer fork', () => {
  const tree = treeOf('(((a:1,b:2)0.5:3,c:4)0.9:5,(d:6,e:7):8);');
  expect(newickOf(keepLeaves(tree, (name) => 'acd'.includes(name)))).toBe('((a:4,c:4)0.9:5,d:14);');
  expect(newickOf(keepLeaves(tree, (name) => 'ab'.includes(name)))).toBe('(a:1,b:2);');
});

describe('comparison', () => {
  test('quartets are counted as by listing them, in trees of any degree', async () => {
    await fc.assert(
      fc.property(cases(4, 13), ({ random, count }) => {
        const [tree, expert] = [0, 1].map(() =>
          randomTree(random, count, 2 + randomBelow(random, 4)),
        );
        expect(countQuartets(tree, expert)).toEqual(listQuartets(tree, expert));
      }),
    );
  });

  test('shared splits are those that both trees list', async () => {
    await fc.assert(
      fc.property(cases(4, 8), ({ random, count }) => {
        const [tree, other] = [randomTree(random, count, 3), randomTree(random, count, 3)];
        const shared = sharedSplits(tree, other);
        for (const node of shared.keys()) {
          if (!splitsOf(tree).includes(splitAt(tree, node))) continue;
          expect(shared[node]).toBe(Number(splitsOf(other).includes(splitAt(tree, node))));
        }
      }),
    );
  });

  test('a star scores 1, and a star as the classification gives no score', () => {
    expect(quartetDistance(treeOf('(a,b,c,d);'), treeOf('((a,b),c,d);'))).toBe(1);
    expect(quartetDistance(treeOf('((a,b),c,d);'), treeOf('(a,b,c,d);'))).toBeNaN();
  });

  test('names the groups that disagree and the languages set aside', () => {
    const comparison = compareTrees(
      treeOf('(((a,b),(c,x)),((d,e),(f,g)),z);'),
      treeOf('((a,b,c)North,(d,e,f,g,x)South,(h,i)East,y);'),
    );
    expect(comparison).toMatchObject({ languages: 8, onlyInTree: ['z'], groups: 2 });
    expect(comparison.onlyInClassification).toEqual(['h', 'i', 'y']);
    expect(comparison.disagreements.map(({ name }) => name)).toEqual(['South', 'North']);
    for (const { missing, extra } of comparison.disagreements) {
      expect(missing.length + extra.length).toBe(1);
    }
  });

  test('refuses repeated names and trees with nothing in common', () => {
    expect(() => compareTrees(treeOf('(a,a,b);'), treeOf('(a,b);'))).toThrow(/named a/);
    expect(() => compareTrees(treeOf('(a,b);'), treeOf('(c,d);'))).toThrow(/no language in common/);
  });
});
