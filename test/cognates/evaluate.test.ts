import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/core/cognates/evaluate.ts';
import { mean } from '../support/cognate-lists.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { pairsOf } from './oracles.ts';

const evaluated = (rows) =>
  evaluate(
    wordlistOf(
      ['DOCULECT|CONCEPT|IPA|GOLD|TEST']
        .concat(rows.map((row) => [row.language, row.concept, 'a', row.gold, row.found].join('|')))
        .join('\n'),
    ),
    { gold: 'GOLD', test: 'TEST' },
  );
const oneConcept = (gold, found) =>
  evaluated(
    gold.map((set, row) => ({ language: row, concept: 'c', gold: set, found: found[row] })),
  );

const label = fc.constantFrom(1, 2, 3, -1);
const lists = fc.array(
  fc.record({ language: fc.nat(3), concept: fc.nat(2), gold: label, found: label }),
  { minLength: 1, maxLength: 30, size: 'max' },
);
const same = (rows, row, ...keys) =>
  rows.filter((other) => keys.every((key) => other[key] === row[key]));
const firsts = (rows, ...keys) => rows.filter((row) => same(rows, row, ...keys)[0] === row);
const overlap = (rows, key) =>
  mean(rows.map((row) => same(rows, row, 'gold', 'found').length / same(rows, row, key).length));
const harmonic = (one, other) => (one && other ? 2 / (1 / one + 1 / other) : 0);
const near = (precision, recall, f = harmonic(precision, recall)) => ({
  precision: expect.closeTo(precision, 10),
  recall: expect.closeTo(recall, 10),
  f: expect.closeTo(f, 10),
});

test('B-cubed per concept and on the whole list follow their definitions', async () => {
  await fc.assert(
    fc.property(lists, (rows) => {
      const concepts = [...Map.groupBy(rows, (row) => row.concept).values()];
      const [precisions, recalls] = ['found', 'gold'].map((key) =>
        concepts.map((words) => overlap(words, key)),
      );
      const fs = precisions.map((precision, concept) => harmonic(precision, recalls[concept]));
      expect(evaluated(rows).bCubed).toEqual({
        perConcept: near(mean(precisions), mean(recalls), mean(fs)),
        wholeList: near(
          overlap(firsts(rows, 'found', 'language'), 'found'),
          overlap(firsts(rows, 'gold', 'language'), 'gold'),
        ),
      });
    }),
  );
});

test('pair scores, set scores and disagreements follow their definitions', async () => {
  await fc.assert(
    fc.property(lists, (rows) => {
      const { pairs, sets, disagreements } = evaluated(rows);
      const verdicts = pairsOf(rows)
        .filter(([one, other]) => one.concept === other.concept && one.language !== other.language)
        .map(([one, other]) => [one.gold === other.gold, one.found === other.found]);
      const agreed = (some) => (some.length ? mean(some.map(([a, b]) => Number(a === b))) : 1);
      expect(pairs).toEqual({
        count: verdicts.length,
        identical: expect.closeTo(agreed(verdicts), 10),
        ...near(...[1, 0].map((side) => agreed(verdicts.filter((verdict) => verdict[side])))),
      });

      const members = (row, key) =>
        same(rows, row, 'concept', key)
          .map((each) => rows.indexOf(each))
          .join();
      const matches = (row) => members(row, 'gold') === members(row, 'found');
      const exact = (key) => mean(firsts(rows, 'concept', key).map((row) => Number(matches(row))));
      expect(sets).toEqual(near(exact('found'), exact('gold')));
      expect(new Set(disagreements.flatMap(({ forms }) => forms.map(({ id }) => id)))).toEqual(
        new Set(rows.flatMap((row, index) => (matches(row) ? [] : String(index + 1)))),
      );
      const scores = disagreements.map(({ f }) => f);
      expect(scores).toEqual(scores.toSorted((one, other) => one - other));
    }),
  );
});

test('joining two large sets costs more precision than joining a large and a small one', () => {
  const gold = [...'111112233333'];
  expect(oneConcept(gold, [...'111112222222']).bCubed.perConcept).toEqual(near(16 / 21, 1));
  expect(oneConcept(gold, [...'111112211111']).bCubed.perConcept).toEqual(near(7 / 12, 1));
});

test('forms that either column leaves unjudged are counted and left out', () => {
  expect(oneConcept(['1', '1', '', '2'], ['a', 'a', 'a', '0'])).toMatchObject({
    forms: 2,
    leftOut: 2,
    bCubed: { perConcept: { f: 1 } },
  });
  expect(() => oneConcept(['1', ''], ['', '1'])).toThrow('No form is judged in both GOLD and TEST');
});

test('partial cognates are scored morpheme by morpheme', () => {
  const { bCubed } = oneConcept(['1 2', '1 3', '2'], ['7 8', '7 8', '9']);
  expect(bCubed.partial).toEqual(near(4 / 5, 4 / 5));
});
