import { expect, test } from 'vitest';
import { judgementsOf, labelsIn, UNJUDGED } from '../../src/core/wordlist/judgements.ts';
import { wordlistOf } from '../support/wordlists.ts';

test.each([
  ['', []],
  ['0', []],
  ['?', []],
  ['12', ['12']],
  [' 12.0 ', ['12']],
  ['!12', ['12']],
  ['-12', ['-12']],
  ['3 0 4', ['3', '', '4']],
  ['hand A', ['hand A']],
])('the cell %j holds the labels %j', (cell, labels) => {
  expect(labelsIn(cell)).toEqual(labels);
});

test('zeros are unjudged and a loan is a set apart', () => {
  const judgements = judgementsOf(
    wordlistOf(`
      DOCULECT | CONCEPT | COGID
      A | hand | 5
      B | hand | -5
      C | hand | 0
      D | hand | 0
      E | hand | 7 5`),
  );
  expect(judgements.labels).toEqual(['5', '-5', '7']);
  expect([...judgements.main]).toEqual([0, 1, UNJUDGED, UNJUDGED, 2]);
  expect([...judgements.rowsOf(judgements.setOf('5'))]).toEqual([0, 4]);
});

test('a column that is not there is named with those that are', () => {
  const wordlist = wordlistOf('DOCULECT | CONCEPT\nA | hand');
  expect(() => judgementsOf(wordlist, 'GOLD')).toThrow(/no column GOLD.*DOCULECT and CONCEPT/);
});
