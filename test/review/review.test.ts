import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { storedRows } from '../../src/core/alignment/sets.ts';
import { atStep, newProject, withEdit } from '../../src/core/project/project.ts';
import { editAlignment } from '../../src/core/review/alignment-edits.ts';
import {
  allDifferences,
  differencesIn,
  keepOwn,
  takeTheirs,
} from '../../src/core/review/differences.ts';
import { matrixFor, realigned, withMatrix } from '../../src/core/review/hand-alignment.ts';
import {
  confirm,
  markDoubtful,
  markLoan,
  merge,
  move,
  nextSet,
} from '../../src/core/review/judging.ts';
import { likelyLoans } from '../../src/core/review/likely-loans.ts';
import { membersOfRows, membersOfSet, setOf } from '../../src/core/review/members.ts';
import { reviewQueue } from '../../src/core/review/queue.ts';
import { searchConcepts, searchForms } from '../../src/core/review/search.ts';
import { emptiedSets, factsOfSet, withSetFacts } from '../../src/core/review/set-notes.ts';
import { conceptStates } from '../../src/core/review/states.ts';
import { cellsOf, withCells } from '../../src/core/wordlist/table.ts';
import { wordlistOf } from '../support/wordlists.ts';

const WORDS = { column: 'COGID', partial: false };
const MORPHEMES = { column: 'COGIDS', partial: true };

const LIST = wordlistOf(`
  DOCULECT | CONCEPT | TOKENS        | COGID | COGIDS | ANNA
  German   | hand    | h a n t       | 1     | 1      | 7
  English  | hand    | h æ n d       | 1     | 1      | 7
  Dutch    | hand    | ɦ ɑ n t       | 2     | 1      | 7
  French   | hand    | m ɛ̃           | 3     | 2      | 8
  Italian  | hand    | m a n o       |       |        | 8
  German   | glove   | h a n t + ʃ uː | 4     | 1 3    | 9
  Dutch    | glove   | ɦ ɑ n t + s x u n | 4  | 1 3    | 9
  French   | glove   | g ɑ̃           | -5    | 4      | 9`);

const rows = (...numbers) => numbers.map((row) => ({ row }));
const column = (wordlist, name) => cellsOf(wordlist.forms, name).join();
const bare = (row) => row.filter((token) => !['-', '(', ')'].includes(token));

/** Applies one of the review's edits, with its subjects picked by arbitrary numbers. */
function applyEdit(wordlist, { kind, partial, first, second, position }) {
  const reviewed = partial ? MORPHEMES : WORDS;
  const members = membersOfRows(wordlist, reviewed, cellsOf(wordlist.forms, 'ID').keys());
  const [member, other] = [first, second].map((pick) => members[pick % members.length]);
  const [set, target] = [member, other].map((each) => setOf(wordlist, reviewed, each));
  if (kind === 'move') return move(wordlist, reviewed, [member], target);
  if (kind === 'split')
    return move(wordlist, reviewed, [member, other], nextSet(wordlist, reviewed));
  if (kind === 'loan') return markLoan(wordlist, reviewed, [member], position % 2 === 0);
  if (kind === 'doubt') return markDoubtful(wordlist, reviewed, [member], position % 2 === 0);
  if (kind === 'confirm') return confirm(wordlist, reviewed, [member]);
  if (kind === 'respell') {
    return { ...wordlist, forms: withCells(wordlist.forms, 'TOKENS', [[member.row, 'p a + t i']]) };
  }
  if (set === '' || target === '') return wordlist;
  if (kind === 'merge') return merge(wordlist, reviewed, [set], target);
  if (kind === 'note') return withSetFacts(wordlist, reviewed, set, { NOTE: `note ${position}` });
  const all = membersOfSet(wordlist, reviewed, set);
  if (kind === 'realign') return realigned(wordlist, reviewed, all);
  const shown = matrixFor(wordlist, reviewed, all);
  const { matrix } = editAlignment(
    shown,
    kind,
    [second % all.length],
    position % shown.rows[0].length,
  );
  const aligned = withMatrix(wordlist, reviewed, all, matrix);
  expect(matrixFor(aligned, reviewed, all)).toMatchObject(matrix);
  return aligned;
}

test('any edits, undone, give back the data, and every alignment spells its words throughout', async () => {
  const kinds =
    'move split loan doubt confirm respell merge note realign insert-gap insert-gap remove-gap toggle-ignored';
  const edit = fc.record({
    kind: fc.constantFrom(...kinds.split(' ')),
    partial: fc.boolean(),
    first: fc.nat(40),
    second: fc.nat(40),
    position: fc.nat(10),
  });
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 15, size: 'max' }), (edits) => {
      let project = newProject(LIST);
      for (const next of edits) {
        project = withEdit(project, applyEdit(project.wordlist, next), { name: next.kind });
        const { wordlist } = project;
        expect(allDifferences(wordlist, WORDS, 'ANNA')).toEqual(
          [0, 1].flatMap((concept) => differencesIn(wordlist, WORDS, 'ANNA', concept)),
        );
        for (const reviewed of [WORDS, MORPHEMES]) {
          const members = membersOfRows(wordlist, reviewed, cellsOf(wordlist.forms, 'ID').keys());
          for (const set of new Set(members.map((member) => setOf(wordlist, reviewed, member)))) {
            const all = membersOfSet(wordlist, reviewed, set);
            expect(matrixFor(wordlist, reviewed, all).rows.map(bare)).toEqual(
              storedRows(wordlist, all, reviewed.column).words,
            );
          }
        }
      }
      expect(atStep(project, 0).wordlist).toEqual(LIST);
      expect(atStep(atStep(project, 0), project.cursor).wordlist).toEqual(project.wordlist);
    }),
    { numRuns: 200 },
  );
});

describe('judging', () => {
  test('a moved word is recorded as a person’s decision, and a loan stays a loan', () => {
    const moved = move(LIST, WORDS, rows(2, 7), '1');
    expect(column(moved, 'COGID')).toBe('1,1,1,3,,4,4,-1');
    expect(column(moved, 'COGID_BY')).toBe(',,person,,,,,person');
  });

  test('one morpheme moves without the others', () => {
    const moved = move(LIST, MORPHEMES, [{ row: 5, morpheme: 1 }], '4');
    expect(cellsOf(moved.forms, 'COGIDS')[5]).toBe('1 4');
    expect(cellsOf(move(moved, MORPHEMES, [{ row: 5, morpheme: 0 }], '').forms, 'COGIDS')[5]).toBe(
      '0 4',
    );
  });

  test('the number of an emptied set is not given again', () => {
    const split = move(LIST, WORDS, rows(0), nextSet(LIST, WORDS));
    expect(column(split, 'COGID')).toMatch(/^6,/);
    expect(nextSet(move(split, WORDS, rows(0), '1'), WORDS)).toBe('7');
  });

  test('an unjudged loan gets a set of its own', () => {
    expect(column(markLoan(LIST, WORDS, rows(0, 4), true), 'COGID')).toBe('-1,1,2,3,-6,4,4,-5');
  });

  test('a merge takes whole sets across concepts, and keeps the notes and sources of both', () => {
    let noted = withSetFacts(LIST, MORPHEMES, '1', {
      NOTE: '*handuz',
      SOURCE: 'kluge;kroonen[207]',
    });
    noted = withSetFacts(noted, MORPHEMES, '2', { NOTE: 'manus', SOURCE: 'kluge' });
    const merged = merge(noted, MORPHEMES, ['1', '2'], '2');
    expect(column(merged, 'COGIDS')).toBe('2,2,2,2,,2 3,2 3,4');
    expect(factsOfSet(merged, MORPHEMES, '2')).toEqual({
      NOTE: 'manus | *handuz',
      SOURCE: 'kluge;kroonen[207]',
    });
    expect(factsOfSet(merged, WORDS, '2')).toEqual({});
  });

  test('the notes of a set whose last word has left can still be found', () => {
    const noted = withSetFacts(LIST, WORDS, '2', { NOTE: 'check the vowel' });
    expect(emptiedSets(noted, WORDS)).toEqual([]);
    expect(emptiedSets(move(noted, WORDS, rows(2), '1'), WORDS)).toEqual([
      { set: '2', facts: { NOTE: 'check the vowel' } },
    ]);
  });

  test('a concept is confirmed only when all its words are', () => {
    const states = conceptStates(confirm(LIST, WORDS, rows(0, 5, 6, 7)), WORDS);
    expect(states.map(({ review, sets }) => [review, sets])).toEqual([
      ['begun', 3],
      ['confirmed', 2],
    ]);
  });
});

describe('an alignment edit', () => {
  const matrix = {
    rows: ['h a n t'.split(' '), 'a n t -'.split(' ')],
    ignored: [false, false, false, false],
  };

  test('shifts a row, with the cursor following its sound', () => {
    const shifted = editAlignment(matrix, 'insert-gap', [1], 0);
    expect(shifted).toMatchObject({
      column: 1,
      matrix: {
        rows: [
          ['h', 'a', 'n', 't'],
          ['-', 'a', 'n', 't'],
        ],
      },
    });
    expect(editAlignment(shifted.matrix, 'remove-gap', [1], 1)).toEqual({ matrix, column: 0 });
  });

  test('never removes a sound', () => {
    expect(editAlignment(matrix, 'remove-gap', [0], 2).matrix).toEqual(matrix);
  });
});

describe('comparing two columns', () => {
  const open = (wordlist) =>
    [0, 1].flatMap((concept) => differencesIn(wordlist, WORDS, 'ANNA', concept));

  test('lists only the words that would have to move', () => {
    expect(open(LIST).map(({ row, suggested }) => [row, suggested])).toEqual([
      [2, '1'],
      [4, '3'],
      [7, '4'],
    ]);
  });

  test('each can be settled either way, and the other column is untouched', () => {
    const [first, second, third] = open(LIST);
    const settled = keepOwn(takeTheirs(LIST, WORDS, [first, second]), WORDS, 'ANNA', [third]);
    expect(column(settled, 'COGID')).toBe('1,1,1,3,3,4,4,-5');
    expect(column(settled, 'ANNA')).toBe(column(LIST, 'ANNA'));
    expect(open(settled)).toEqual([]);
  });

  test('taking all their sets makes any two columns agree', async () => {
    const labels = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.property(labels, labels, (own, theirs) => {
        const list = wordlistOf(
          [
            'DOCULECT|CONCEPT|COGID|ANNA',
            ...own.map((set, at) => `L${at}|hand|${set}|${theirs[at]}`),
          ].join('\n'),
        );
        const taken = cellsOf(
          takeTheirs(list, WORDS, differencesIn(list, WORDS, 'ANNA', 0)).forms,
          'COGID',
        );
        expect(taken.map((set) => taken.indexOf(set))).toEqual(
          theirs.map((set) => theirs.indexOf(set)),
        );
      }),
    );
  });
});

test('the queue puts disagreement first, then the unjudged and the unsure, and drops the confirmed', () => {
  const list = wordlistOf(`
    DOCULECT | CONCEPT | COGID | COGID_BY | COGID_CONFIDENCE | COGID_DOUBT
    A | hand | 1 | auto   | 0.9 |
    B | hand | 1 | auto   | 0.5 |
    C | hand |   |        |     |
    D | hand | 1 | person |     |
    E | hand | 1 | person |     | yes
    F | hand | 2 |        |     |
    G | hand | 2 |        |     |`);
  const misgivings = { differing: new Set([5]), irregularity: (row) => Number(row === 6) };
  const { first: queue } = reviewQueue(list, WORDS, misgivings, 9);
  expect(reviewQueue(list, WORDS, misgivings, 2)).toEqual({ count: 6, first: queue.slice(0, 2) });
  expect(queue.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '5 differs',
    '2 unjudged',
    '1 unsure',
    '0 unsure',
    '6 irregular',
    '4 doubtful',
  ]);
});

test('search ignores case, diacritics and spaces, and takes several words', () => {
  expect(searchConcepts(LIST, 'GL')).toEqual(['glove']);
  expect(searchForms(LIST, cellsOf(LIST.forms, 'COGID'), 'mɛ', 9)).toEqual([3]);
  expect(searchForms(LIST, cellsOf(LIST.forms, 'COGID'), 'dutch 4', 9)).toEqual([6]);
});

test('a word that shares a set with another family is a likely loan', () => {
  expect(
    likelyLoans(['1', '1', '1', '2', '1'], ['Uralic', 'Turkic', 'Turkic', 'Uralic', '']),
  ).toEqual([true, false, false, false, false]);
});

test('a merge keeps the fixed protoform of the target, or else takes that of the source', () => {
  const [one, other] = new Set(cellsOf(LIST.forms, WORDS.column));
  const fixed = withSetFacts(LIST, WORDS, one, { PROTOFORM: 'h a n d' });
  const protoformAfter = (list) =>
    factsOfSet(merge(list, WORDS, [one], other), WORDS, other).PROTOFORM;
  expect(protoformAfter(fixed)).toBe('h a n d');
  expect(protoformAfter(withSetFacts(fixed, WORDS, other, { PROTOFORM: 'm a n' }))).toBe('m a n');
});
