import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAligner, LONGEST_WORD, setGap } from '../../src/core/cognates/aligner.ts';
import { editDistance } from './oracles.ts';

const SYMBOLS = 4;
const word = fc.array(fc.nat(SYMBOLS - 1), { maxLength: 5 });
const pairs = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 19 });
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const table = exactly(fc.integer({ min: -9, max: 9 }), SYMBOLS ** 2);
// Extending never costs more than opening.
const gaps = exactly(
  exactly(fc.nat(5), 3).map(([more, extend, edge]) => [-extend - more, -extend, -edge]),
  SYMBOLS,
);

function alignerOf(wordPairs, tables = 1) {
  const words = wordPairs.flat();
  const starts = [0];
  for (const each of words) starts.push(starts.at(-1) + each.length);
  const aligner = createAligner(
    {
      starts: Int32Array.from(starts),
      symbols: Uint16Array.from(words.flat()),
      symbolCount: SYMBOLS,
    },
    { tables, capacity: wordPairs.length },
  );
  wordPairs.forEach((_, pair) => {
    aligner.first[pair] = 2 * pair;
    aligner.second[pair] = 2 * pair + 1;
  });
  return aligner;
}

/** Tries every alignment, or with `partners` every one that matches just those sounds. */
function bruteForce([first, second], scoring, local, partners?) {
  const search = (row, column, last) => {
    const done = !partners || partners.slice(row, first.length).every((partner) => partner < 0);
    const canStop = local
      ? last === 'match' && done
      : row + column === first.length + second.length;
    const options = [canStop ? 0 : -Infinity];
    const gap = (scores, atEdge, move) => scores[atEdge ? 2 : last === move ? 1 : 0];
    if (row < first.length && column < second.length && (!partners || partners[row] === column)) {
      const match = scoring.table[first[row] * SYMBOLS + second[column]];
      options.push(match + search(row + 1, column + 1, 'match'));
    }
    const outside = local && last === 'start';
    if (row < first.length && (!partners || partners[row] < 0)) {
      const cost = gap(scoring.first[first[row]], column === 0 || column === second.length, 'down');
      options.push(
        outside ? search(row + 1, column, last) : cost + search(row + 1, column, 'down'),
      );
    }
    if (column < second.length) {
      const cost = gap(scoring.second[second[column]], row === 0 || row === first.length, 'on');
      options.push(outside ? search(row, column + 1, last) : cost + search(row, column + 1, 'on'));
    }
    return Math.max(...options);
  };
  return Math.max(search(0, 0, 'start'), local ? 0 : -Infinity) + 0;
}

test.each(['global', 'local'] as const)('%s scores and paths are the best of all', async (mode) => {
  await fc.assert(
    fc.property(pairs, fc.record({ table, first: gaps, second: gaps }), (wordPairs, scoring) => {
      const aligner = alignerOf(wordPairs);
      aligner.table.set(scoring.table);
      aligner.firstGaps.set(scoring.first.flat());
      aligner.secondGaps.set(scoring.second.flat());
      aligner.align(wordPairs.length, mode, 'scores');
      const untraced = aligner.scores.slice();
      aligner.align(wordPairs.length, mode, 'partners');
      expect(aligner.scores).toEqual(untraced);
      wordPairs.forEach((words, pair) => {
        const partners = aligner.partners.subarray(pair * LONGEST_WORD);
        expect(aligner.scores[pair]).toBe(bruteForce(words, scoring, mode === 'local'));
        expect(aligner.scores[pair]).toBe(bruteForce(words, scoring, mode === 'local', partners));
      });
    }),
  );
});

test('without a table it gives edit distances, of at most the longest word', () => {
  const long = Array(200).fill(1);
  const aligner = alignerOf(
    [
      [
        [0, 1, 2, 3],
        [1, 2, 2, 3, 0],
      ],
      [long, []],
      [long, long],
    ],
    0,
  );
  for (const side of [aligner.firstGaps, aligner.secondGaps]) {
    for (let symbol = 0; symbol < SYMBOLS; symbol++) setGap(side, symbol, -1, -1, -1);
  }
  aligner.align(3, 'global', 'scores');
  expect([...aligner.scores.subarray(0, 3)]).toEqual([-3, -LONGEST_WORD, 0]);
});

test('thousands of pairs of mixed lengths each get their own edit distance', async () => {
  const long = fc.array(fc.nat(SYMBOLS - 1), { maxLength: LONGEST_WORD, size: 'max' });
  const many = await fc.sample(fc.tuple(fc.oneof(word, long), fc.oneof(word, long)), 4501);
  const aligner = alignerOf(many, 0);
  aligner.firstGaps.fill(-1);
  aligner.secondGaps.fill(-1);
  aligner.align(many.length, 'global', 'scores');
  expect([...aligner.scores]).toEqual(many.map(([one, other]) => 0 - editDistance(one, other)));
});
