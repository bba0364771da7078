import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/formats/limits.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { writeTsv } from '../../src/core/formats/tables/write-tsv.ts';
import { findProblems } from '../../src/core/quality/problems.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import { filesOf } from '../exchange/samples.ts';
import { damage, RUNS } from '../support/damage.ts';
import { LAYOUTS } from './layouts.ts';
import { tsvOf } from './support.ts';

const CELLS = `ID Language Gloss Concept Form IPA Value COG COGID Set # Notes Feature Root hand dog
  water A B 0 1 2 -1 1&2 ? - pa kʷə (x) a,b "q / ~ __proto__ Latitude A_cog A_IPA @x:1 <a> </a>`;
const cell = fc.constantFrom('', '', '', ...CELLS.split(/\s+/));
const grid = fc
  .array(fc.array(cell, { maxLength: 7 }), { maxLength: 9, size: 'max' })
  .map((rows) => rows.map((row) => row.join('\t')).join('\n'));

const column = fc.constantFrom('A', 'B', 'C', '#4', 'Gloss');
const options = fc.record(
  {
    tableLayout: fc.constantFrom('long', 'language-columns', 'language-rows'),
    tableHolds: fc.constantFrom('words', 'features'),
    headerRow: fc.nat(12),
    firstRow: fc.integer({ min: 1, max: 12 }),
    languageColumn: column,
    conceptColumn: column,
    formColumn: column,
    cognateColumn: column,
    codesColumn: fc.array(column, { maxLength: 2 }),
    otherColumn: fc.array(column, { maxLength: 2 }),
    cognateCodes: fc.constantFrom('global', 'per-concept'),
  },
  { requiredKeys: [] },
);
const fewOptions = fc
  .tuple(options, fc.nat(3), fc.nat(10))
  .map(([all, count, from]) =>
    Object.fromEntries(Object.entries(all).slice(from % 4, (from % 4) + count)),
  );

/** Reading gives a sound wordlist or names a cause, and both happen. */
async function outcomesOf(texts: fc.Arbitrary<string>) {
  const outcomes = new Set<string>();
  const check = async (text: string, given: object) => {
    const reading = await readInput(filesOf({ 'a.txt': text }), given).catch((error) => {
      if (!['DataError', 'UsageError'].includes(error.name)) throw error;
      outcomes.add('refused');
    });
    if (reading?.kind !== 'wordlist') return;
    const { wordlist, problems } = reading;
    const { size, columns } = wordlist.forms;
    const names = columns.map(({ name }) => name);
    expect(
      columns.flatMap(({ cells }) => cells.filter((each) => typeof each === 'string')),
    ).toHaveLength(size * columns.length);
    expect(new Set(cellsIn(wordlist, 'id')).size).toBe(size);
    expect(names).toEqual(expect.arrayContaining(Object.values(wordlist.roles).filter(Boolean)));
    expect(JSON.stringify(problems)).not.toMatch(/undefined|NaN/);
    findProblems(wordlist);
    writeTsv(wordlist);
    outcomes.add('read');
  };
  await fc.assert(fc.asyncProperty(texts, fewOptions, check), RUNS);
  return [...outcomes].sort();
}

describe('the reader of tables', () => {
  it('survives damage to every layout', async () => {
    const texts = fc
      .tuple(fc.constantFrom(...Object.values(LAYOUTS)), fc.constantFrom('\t', ';'), damage)
      .map(([table, separator, damaged]) => damaged(tsvOf(table).replaceAll('\t', separator)));
    expect(await outcomesOf(texts)).toEqual(['read', 'refused']);
  });

  it('survives any grid of telling cells', async () => {
    expect(await outcomesOf(grid)).toEqual(['read', 'refused']);
  });

  // A pattern that backtracks would run into the test's time limit.
  it.each([...'(["/~ ,_a1.', '" ', '\t"', 'a ', '1 ', '( ', '\n'])(
    'gets through a long run of %j',
    async (piece) => {
      const run = `x${piece.repeat(100_000)}!`;
      const texts = [
        `Gloss\tA\tCOG\nhand\t${run}\t${run}\ndog\tpa\t1`,
        `Gloss,${run},B\n${run},pa,ba`,
        run.slice(1),
      ];
      for (const text of texts) {
        const outcome = await readInput(filesOf({ 'a.txt': text })).catch((error) => error);
        expect(outcome.kind ?? outcome.name).toMatch(/^(?:wordlist|DataError)$/);
      }
    },
  );

  it.each(['1', 'pə', 'Note', 'A_cog'])(
    'gets through the most columns, all headed %s',
    async (cell) => {
      const run = `\t${cell}`.repeat(LIMITS.columns - 3);
      for (const [header, row] of [
        ['Gloss', 'hand'],
        ['Language\tGloss\tIPA', 'A\thand\tpa'],
      ]) {
        const files = filesOf({ 'a.txt': `${header}${run}\n${row}${run}` });
        const outcome = await readInput(files).catch((error) => error);
        expect(outcome.kind ?? outcome.name).toMatch(/^(?:wordlist|DataError)$/);
      }
    },
  );
});
