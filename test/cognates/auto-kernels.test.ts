import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { beliefOf, PROBABILITY } from '../../src/core/cognates/auto/beliefs.ts';
import { fitNetwork } from '../../src/core/cognates/auto/learning.ts';
import { lexiconOf } from '../../src/core/cognates/auto/lexicon.ts';
import model from '../../src/core/cognates/auto/model.json' with { type: 'json' };
import { judgeBy } from '../../src/core/cognates/auto/network.ts';
import { evidenceFor, firstKnowledge, STAGES } from '../../src/core/cognates/auto/stages.ts';
import { corpusOf } from '../../src/core/cognates/corpus.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { wordlistOf } from '../support/wordlists.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A stage's features for each pair, given each concept's words and the beliefs so far. */
function featuresOf(kind, concepts, beliefs) {
  const rows = concepts.flatMap((words, concept) =>
    words.map((word, language) => `L${language}|${concept}|${word}`),
  );
  const { corpus, spellings } = corpusOf(wordlistOf(`DOCULECT|CONCEPT|TOKENS\n${rows.join('\n')}`));
  const knowledge = firstKnowledge(corpus, lexiconOf(corpus, spellings), model.classScores);
  knowledge.beliefs.set(beliefs);
  const evidence = evidenceFor(kind, knowledge)(STAGES[kind].shares(corpus)[0]);
  const found = [];
  STAGES[kind].describe(evidence, ({ width, features, pairs }, count) => {
    for (let row = 0; row < count; row++) {
      found[pairs[row]] = features.slice(row * width, (row + 1) * width);
    }
  });
  return { found, evidence };
}

test('correspondences score by the counts in the other concepts', async () => {
  const stop = fc.constantFrom('p', 'b');
  const concept = fc.tuple(stop, stop, fc.integer({ min: 0, max: 255 }));
  await fc.assert(
    fc.property(fc.array(concept, { minLength: 1, maxLength: 30, size: 'max' }), (concepts) => {
      const words = concepts.map(([earlier, later]) => [`${earlier} a`, `${later} a`]);
      const beliefs = concepts.map(([, , belief]) => belief);
      const { found, evidence } = featuresOf('correspondences', words, beliefs);
      const weights = beliefs.map((belief) =>
        PROBABILITY[belief] < 0.1 ? 0 : Math.floor(64 * PROBABILITY[belief]) / 64,
      );
      concepts.forEach((own, at) => {
        const matching = (...sides) =>
          sum(
            weights.filter(
              (_, other) =>
                other !== at && sides.every((side) => concepts[other][side] === own[side]),
            ),
          );
        const [share, otherShare] = [0, 1].map(
          (side) =>
            concepts.filter((other) => other[side] === own[side]).length /
            (2 * concepts.length + 20),
        );
        const { symbols, symbolCount, information } = evidence.lexicon;
        const [one, other] = [2 * (concepts.length + at), 2 * at];
        const cell = ((at % 4) * symbolCount + symbols[one]) * symbolCount + symbols[other];
        const prior = 8 * Math.exp(evidence.adapted.scores[cell]);
        const ratio =
          (matching(0, 1) / Math.sqrt(share * otherShare) + prior) /
          (Math.sqrt(matching(0) * matching(1)) + 8);
        const weight = (information[one] + information[other]) / 2;
        expect(Math.abs(found[at][0] - weight * Math.log(ratio))).toBeLessThan(0.006);
      });
    }),
    { numRuns: 20 },
  );
});

test('a pair’s neighbourhood is the weighted mean of the links around it', async () => {
  // With few words and strong links, every neighbour is its own witness.
  const size = 5;
  const belief = fc.integer({ min: beliefOf(0), max: 255 });
  await fc.assert(
    fc.property(fc.array(belief, { minLength: 10, maxLength: 10 }), (beliefs) => {
      const { found } = featuresOf('neighbours', [Array(size).fill('m a')], beliefs);
      const words = [...Array(size).keys()];
      const pairOf = (one, other) => (one * (one - 1)) / 2 + other;
      const link = (one, other) =>
        one === other
          ? 1
          : PROBABILITY[beliefs[pairOf(Math.max(one, other), Math.min(one, other))]];
      const around = (word, value) =>
        sum(words.map((other) => link(word, other) ** 2 * value(other))) /
        sum(words.map((other) => link(word, other) ** 2));
      const reach = (one, other) => around(one, (near) => link(near, other));
      for (const one of words) {
        for (const other of words.slice(0, one)) {
          const reaches = [reach(one, other), reach(other, one)];
          const between = around(one, (near) => reach(other, near));
          [link(one, other), Math.min(...reaches), Math.max(...reaches), between].forEach(
            (expected, at) => expect(found[pairOf(one, other)][4 * at]).toBeCloseTo(expected, 4),
          );
        }
      }
    }),
    { numRuns: 20 },
  );
});

test('a fitted network recovers known probabilities, and does not extrapolate', () => {
  const random = randomStream(1);
  const [rows, width] = [20_000, 4];
  const features = new Float32Array(rows * width).map((_, at) => 10 * (at % width) + random());
  const truth = (row) => 1 / (1 + Math.exp(2 - 8 * Math.abs(features[row * width] - 0.5)));
  const labels = new Uint8Array(rows).map((_, row) => Number(random() < truth(row)));
  const network = fitNetwork(
    [{ features, labels }],
    { steps: 800, rate: 0.02, decay: 1e-4 },
    random,
  );
  const beliefs = new Uint8Array(300);
  const pairs = Int32Array.from(beliefs.keys());
  judgeBy(network, beliefs)({ width, features, pairs }, pairs.length);
  const misses = Array.from(beliefs, (belief, row) => Math.abs(PROBABILITY[belief] - truth(row)));
  expect(sum(misses) / misses.length).toBeLessThan(0.03);

  features.set([0.5, 15, 20.5, 30.5, 0.5, 1e6, 20.5, 30.5]);
  judgeBy(network, beliefs)({ width, features, pairs }, 2);
  expect(beliefs[1]).toBe(beliefs[0]);
});
