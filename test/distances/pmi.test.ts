import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceAt, matrixFrom } from '../../src/core/distances/matrix.ts';
import { GAP, PairAligner } from '../../src/core/distances/pmi/align.ts';
import { pmiOf, readPmi, SYMBOLS, USUAL_GAPS } from '../../src/core/distances/pmi/matrix.ts';
import { writePmi } from '../../src/core/distances/pmi/matrix.ts';
import { SHIPPED_PMI } from '../../src/core/distances/pmi/shipped.ts';
import { clusterSounds, scaleToPlane } from '../../src/core/distances/pmi/structure.ts';
import { trainPmi } from '../../src/core/distances/pmi/train.ts';
import { soundsOf } from '../../src/core/distances/words/code.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { leafNames } from '../../src/core/trees/flat.ts';
import { lacksData } from '../support/outside.ts';
import { alignmentScore } from './oracles.ts';
import { anyWord, asjp, codedWordlist, correlation, jaeger, listening } from './support.ts';
import { standardSelection } from './support.ts';

const SCORING = { ...SHIPPED_PMI, ...USUAL_GAPS };

test('the aligner finds the best score, and a path that has it', async () => {
  const aligner = new PairAligner(SCORING);
  await fc.assert(
    fc.property(anyWord, anyWord, (one, other) => {
      const score = aligner.align(soundsOf(one), soundsOf(other));
      expect(score).toBeCloseTo(alignmentScore(SCORING, one, other), 9);
      let [sum, last] = [0, -1];
      aligner.trace((upper, lower) => {
        const side = [upper, lower].indexOf(GAP);
        if (side < 0) sum += pmiOf(SCORING, SYMBOLS[upper], SYMBOLS[lower]);
        else sum += side === last ? SCORING.gapExtend : SCORING.gapOpen;
        last = side;
      });
      expect(sum).toBeCloseTo(score, 9);
    }),
  );
});

describe('a matrix file', () => {
  const TEXT = writePmi(SHIPPED_PMI);
  const read = (text: string) => readPmi({ name: 'pmi.tsv', bytes: Buffer.from(text) });
  const lines = TEXT.trimEnd().split('\n');

  test.each([
    ['as written', TEXT],
    ['with commas and CRLF', TEXT.replaceAll('\t', ',').replaceAll('\n', '\r\n')],
    ['with decimal commas', TEXT.replaceAll('\t', ';').replaceAll('.', ',')],
    ['under a title', `\uFEFFSounds\n\n${TEXT}\n\n`],
    ['without a corner cell', TEXT.slice(1)],
    ['with its rows in another order', [lines[0], ...lines.slice(1).reverse()].join('\n')],
    ['with spaces, under a title', `Scores, as learned\n${TEXT.replaceAll('\t', '  ')}`],
    ['with commas, under a title', `Scores; learned\n${TEXT.replaceAll('\t', ',')}`],
  ])('is read %s', (_, text) => expect(read(text)).toEqual(SHIPPED_PMI));

  test.each([
    ['another table', 'ID\tDOCULECT\n1\tA\n', /no PMI matrix/],
    ['a missing row', lines.slice(0, -1).join('\n'), /no row or column for !/],
    ['a repeated row', `${TEXT}${lines[1]}\n`, /line 43.*second row for i/],
    ['a word for a score', TEXT.replace(/\ni\t[^\t]+/, '\ni\thigh'), /line 2.*high/],
    ['asymmetry', TEXT.replace(/\ne\t[^\t]+/, '\ne\t9'), /symmetric, but i\/e/],
  ])('is refused for %s', (_, text, cause) => expect(() => read(text)).toThrow(cause));
});

describe('training', () => {
  const random = randomStream(1);
  const pick = (sounds: string) => sounds[randomBelow(random, sounds.length)];
  const words = () =>
    Array.from({ length: 150 }, () => [
      [1, 2, 3].map(() => pick('ptkmnlrs') + pick('aiu')).join(''),
    ]);

  test('finds a sound change, and warns when it rests on little', async () => {
    const older = words();
    const younger = older.map(([word]) => [word.replaceAll('p', 'f')]);
    const { warnings, context } = listening();
    const trained = await trainPmi(codedWordlist([older, younger, words()]), {}, context);
    expect(trained).toMatchObject({ relatedPairs: 1, wordPairs: 150 });
    expect(pmiOf(trained, 'p', 'f')).toBeGreaterThan(2);
    expect(pmiOf(trained, 't', 'f')).toBeLessThan(-2);
    expect(warnings).toEqual([expect.stringContaining('only 150 pairs')]);
  });

  test('refuses languages that are all unrelated', () =>
    expect(trainPmi(codedWordlist([words(), words()]))).rejects.toThrow(/no related ones/));
});

test('the vowels form a cluster', () => {
  const tree = clusterSounds(SHIPPED_PMI);
  const clusters = Array.from(tree.parents, (_, node) => leafNames(tree, node).sort().join(''));
  expect(clusters).toContain('3Eaeiou');
});

test('scaling recovers the distances of points in a plane', () => {
  const [xs, ys] = [
    [0, 3, 0, 5, 1],
    [0, 0, 4, 2, 1],
  ];
  const matrix = matrixFrom([...'abcde'], (i, j) => Math.hypot(xs[i] - xs[j], ys[i] - ys[j]));
  const { points, shares } = scaleToPlane(matrix);
  expect(shares[0] + shares[1]).toBeCloseTo(1, 5);
  points.forEach((one, i) =>
    points.forEach(({ x, y }, j) =>
      expect(Math.hypot(one.x - x, one.y - y)).toBeCloseTo(distanceAt(matrix, i, j), 4),
    ),
  );
});

describe.skipIf(lacksData())('beside Jäger’s matrix of 2015', () => {
  test.each([
    ['genu', 'ni', -3.3947],
    ['unus', 'w3n', -4.9997],
    ['okulus', 'ikulu', 6.7173],
    ['blat', 'bldag', 1.8892],
    ['fisk', 'fiS', 5.178],
    ['mEnS', 'menEs', 4.5013],
  ])('%s and %s score %f', (one, other, score) =>
    expect(new PairAligner(jaeger()).align(soundsOf(one), soundsOf(other))).toBeCloseTo(score, 4),
  );

  test('the shipped matrix correlates at 0.95 or more', () =>
    expect(correlation(SHIPPED_PMI.scores, jaeger().scores)).toBeGreaterThan(0.95));

  test('one trained on 600 lists comes close', async () => {
    const { scores } = await trainPmi(asjp(), { languages: standardSelection(600) });
    expect(correlation(scores, jaeger().scores)).toBeGreaterThan(0.88);
  });
});
