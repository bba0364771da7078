import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { detectCognates } from '../../src/core/cognates/detect.ts';
import { readWordlist } from '../../src/core/formats/read.ts';
import { move, nextSet } from '../../src/core/review/judging.ts';
import { heldCells, withProposals } from '../../src/core/review/proposals.ts';
import { cellsOf, withCells, withColumn } from '../../src/core/wordlist/table.ts';
import { conceptsOf } from '../../src/core/wordlist/wordlist.ts';

const WORDS = { column: 'COGID', partial: false };
let proposed;

async function detected(wordlist, threshold) {
  const held = {
    ...wordlist,
    forms: withColumn(wordlist.forms, 'HELD', heldCells(wordlist, WORDS)),
  };
  return detectCognates(held, { method: 'sca', threshold, confirmed: 'HELD' });
}
const rerun = async (wordlist, threshold) =>
  withProposals(wordlist, WORDS, await detected(wordlist, threshold));
const rowsOf = (concept) => [...conceptsOf(proposed).rowsOf(concept)];
const setsIn = (wordlist, concept) =>
  rowsOf(concept).map((row) => cellsOf(wordlist.forms, 'COGID')[row]);

beforeAll(async () => {
  const { wordlist } = await readWordlist([
    { name: 'example.tsv', bytes: readFileSync('public/example.tsv') },
  ]);
  proposed = await rerun(wordlist, 0.45);
});

test('a re-run with the same settings changes no set number', async () => {
  expect((await rerun(proposed, 0.45)).forms).toEqual(proposed.forms);
});

test('a re-run leaves a concept with a decision alone, also one made while it was running', async () => {
  const split = (wordlist, concept) =>
    move(wordlist, WORDS, [{ row: rowsOf(concept)[0] }], nextSet(wordlist, WORDS));
  const before = split(proposed, 20);
  const lumping = await detected(before, 1);
  const meanwhile = split(before, 21);
  const after = withProposals(meanwhile, WORDS, lumping);
  expect(setsIn(after, 20)).toEqual(setsIn(meanwhile, 20));
  expect(setsIn(after, 21)).toEqual(setsIn(meanwhile, 21));
  expect(new Set(setsIn(after, 22)).size).toBeLessThan(new Set(setsIn(proposed, 22)).size);
});

test('judgements that no method made are never replaced', async () => {
  const imported = {
    ...proposed,
    forms: withCells(
      proposed.forms,
      'COGID_BY',
      rowsOf(22).map((row) => [row, '']),
    ),
  };
  expect(setsIn(await rerun(imported, 1), 22)).toEqual(setsIn(proposed, 22));
});

test('numbers that a re-run frees are not given again by the next', async () => {
  const lumped = await rerun(proposed, 1);
  const kept = new Set(cellsOf(lumped.forms, 'COGID'));
  const freed = cellsOf(proposed.forms, 'COGID').filter((set) => !kept.has(set));
  const again = new Set(cellsOf((await rerun(lumped, 0.45)).forms, 'COGID'));
  expect(freed.length).toBeGreaterThan(0);
  expect(freed.filter((set) => again.has(set))).toEqual([]);
});
