import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clusterConcept } from '../../src/core/cognates/clustering/cluster.ts';
import { certaintyOf, cognacyByDistance } from '../../src/core/cognates/clustering/confidence.ts';
import { averageLinkage, cutMerges } from '../../src/core/cognates/clustering/linkage.ts';
import { pairCount, pairIndex } from '../../src/core/distances/matrix.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { codeLength, greedyUpgma, pairsOf, partitions } from './oracles.ts';

const upTo = (count) => Array.from({ length: count }, (_, item) => item);
const randomLinks = (nodes, density, random) =>
  pairsOf(upTo(nodes)).filter(() => random() < density);

function infomapOf(nodes, links) {
  const triangle = new Uint8Array(pairCount(nodes)).fill(255);
  for (const [one, other] of links) triangle[pairIndex(one, other)] = 0;
  return [...clusterConcept(triangle, { cluster: 'infomap', threshold: 0.5 })];
}

describe('Infomap', () => {
  test('finds the shortest code of nearly every small graph, and comes close for the rest', () => {
    const random = randomStream(1);
    const all = partitions(7);
    const excesses = upTo(120).map((trial) => {
      const links = randomLinks(7, 0.2 + (trial % 4) / 10, random);
      const best = Math.min(...all.map((modules) => codeLength(links, modules)));
      return codeLength(links, infomapOf(7, links)) - best;
    });
    expect(excesses.filter((bits) => bits > 1e-9).length).toBeLessThan(0.05 * excesses.length);
    expect(Math.max(...excesses)).toBeLessThan(0.05);
  });

  test('leaves no node that would be better off in the module of a neighbour', () => {
    const random = randomStream(2);
    for (let trial = 0; trial < 20; trial++) {
      const links = randomLinks(25, 0.12, random);
      const modules = infomapOf(25, links);
      const moved = links
        .flatMap((link) => [link, link.toReversed()])
        .map(([node, other]) => codeLength(links, modules.with(node, modules[other])));
      expect(Math.min(...moved)).toBeGreaterThan(codeLength(links, modules) - 1e-6);
    }
  });

  test('cuts a ring of cliques at its bridges, and leaves an unlinked node alone', () => {
    const links = upTo(6).flatMap((clique) => [
      ...pairsOf(upTo(5).map((node) => 5 * clique + node)),
      [5 * clique, (5 * clique + 6) % 30],
    ]);
    expect(infomapOf(31, links)).toEqual(upTo(31).map((node) => Math.floor(node / 5)));
  });
});

test('UPGMA gives the groups of the textbook algorithm', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 14 }), fc.nat(), (count, seed) => {
      const random = randomStream(seed);
      const triangle = new Float32Array(pairCount(count)).map(random);
      const limit = random();
      const groups = greedyUpgma(count, (one, other) => triangle[pairIndex(one, other)], limit);
      expect([...cutMerges(count, averageLinkage(count, triangle.slice()), limit)]).toEqual(
        upTo(count).map((item) => Math.min(...groups.find((group) => group.includes(item)))),
      );
    }),
  );
});

describe.each(['upgma', 'infomap'] as const)('%s', (cluster) => {
  test('joins two words at the threshold, and not beyond it', () => {
    const at = (stored) => [...clusterConcept(Uint8Array.of(stored), { cluster, threshold: 0.55 })];
    expect([at(110), at(111)]).toEqual([
      [0, 0],
      [0, 1],
    ]);
  });

  test('keeps fixed words together or apart, whatever their distances', async () => {
    const sets = fc.array(fc.integer({ min: -1, max: 2 }), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.property(sets, fc.nat(), fc.nat(10), (fixed, seed, tenths) => {
        const random = randomStream(seed);
        const triangle = new Uint8Array(pairCount(fixed.length)).map(() => 256 * random());
        const settings = { cluster, threshold: tenths / 10 };
        const groups = clusterConcept(triangle, settings, Int32Array.from(fixed));
        for (const [one, other] of pairsOf(upTo(fixed.length).filter((word) => fixed[word] >= 0))) {
          expect(groups[one] === groups[other]).toBe(fixed[one] === fixed[other]);
        }
      }),
    );
  });
});

test('a word between two sets is the least sure, and has the other set as its runner-up', () => {
  const places = [0, 0, 90, 200, 200, 500];
  const triangle = Uint8Array.from(pairsOf(places), ([one, other]) => Math.min(255, one - other));
  const { confidence, runnersUp } = certaintyOf(
    triangle,
    Int32Array.of(0, 0, 0, 1, 1, 2),
    new Int32Array(6).fill(-1),
    cognacyByDistance({ method: 'sca', threshold: 0.5 }),
  );
  expect(confidence.indexOf(Math.min(...confidence))).toBe(2);
  expect(confidence[5]).toBeGreaterThan(0.99);
  expect([...runnersUp.subarray(0, 5)]).toEqual([1, 1, 1, 0, 0]);
});
