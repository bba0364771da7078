import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignCognates } from '../../src/core/alignment/align-cognates.ts';
import { alignmentOf, membersOf, withAlignment } from '../../src/core/alignment/sets.ts';
import { runContext } from '../../src/core/run/context.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import { wordOf } from '../support/expert-alignments.ts';
import { wordlistOf } from '../support/wordlists.ts';

const alignments = async (...args: Parameters<typeof alignCognates>) =>
  cellsIn(await alignCognates(...args), 'alignment');

describe('whole words', () => {
  test('each set is aligned, and a word outside any set gets its segments', async () => {
    const list = wordlistOf(`
      DOCULECT | CONCEPT  | IPA    | COGID
      German   | daughter | tɔxtər | 1
      English  | daughter | dɔːtər | 1
      French   | daughter | fij    | 0
      Basque   | daughter | alaba  | 0
      Welsh    | daughter |        | 1`);
    expect(await alignments(list)).toEqual([
      't ɔ x t ə r',
      'd ɔː - t ə r',
      'f i j',
      'a l a b a',
      '- - - - - -',
    ]);
  });

  const stored = wordlistOf(`
    DOCULECT | CONCEPT | TOKENS  | COGID | ALIGNMENT
    A        | hand    | h a n t | 1     | h a n t -
    B        | hand    | h a n d | 1     | h a n - d
    C        | hand    | a n d   | 1     |
    D        | hand    | h o n d | 1     | h u n - d`);

  test("the user's alignments stay, and one that no longer spells its word is reported", async () => {
    const warnings: string[] = [];
    const context = runContext({ onWarning: (text) => warnings.push(text) });
    expect(await alignments(stored, {}, context)).toEqual([
      'h a n t -',
      'h a n - d',
      '- a n - d',
      'h o n - d',
    ]);
    expect(warnings).toEqual([expect.stringMatching(/1 form .* ID 4\./)]);
  });

  test('starting afresh replaces them', async () => {
    expect(await alignments(stored, { fresh: true })).toEqual([
      'h a n t',
      'h a n d',
      '- a n d',
      'h o n d',
    ]);
  });

  test('an edit that misspells a word is refused', () => {
    const rows = ['h a n t', 'h a n d', 'a - n d', 'h a n d'].map((row) => row.split(' '));
    expect(() => withAlignment(stored, membersOf(stored, 'COGID', 0), rows)).toThrow('"h o n d"');
  });
});

describe('morphemes', () => {
  test('are aligned within their partial sets, wherever they stand in the word', async () => {
    const list = wordlistOf(`
      DOCULECT | CONCEPT | TOKENS             | COGIDS
      A        | moon    | ŋ u t ² k w o ŋ ⁵⁵ | 1 2
      B        | moon    | k o ³³ + ŋ u ²¹    | 2 1`);
    expect(await alignments(list)).toEqual(['ŋ u t ² k w o ŋ ⁵⁵', 'k - o - ³³ + ŋ u - ²¹']);
  });

  const syllable = fc.constantFrom('t a ⁵⁵', 'a n ²¹', 'k w a ŋ ³³', 'm i ⁵⁵', 'u ¹³');
  const form = fc.record({
    parts: fc.array(fc.tuple(syllable, fc.integer({ min: 1, max: 3 })), {
      minLength: 1,
      maxLength: 3,
    }),
    between: fc.constantFrom(' + ', ' '),
  });
  const lists = fc.array(form, { minLength: 1 }).map((forms) =>
    wordlistOf(
      `DOCULECT | CONCEPT | TOKENS | COGIDS\n${forms
        .map(({ parts, between }, at) => {
          const [tokens, sets] = [parts.map(([part]) => part), parts.map(([, set]) => set)];
          return `L${at} | moon | ${tokens.join(between)} | ${sets.join(' ')}`;
        })
        .join('\n')}`,
    ),
  );

  test('every cell spells its word, and aligning again changes nothing', async () => {
    await fc.assert(
      fc.property(lists, async (list) => {
        const aligned = await alignCognates(list);
        const cells = cellsIn(aligned, 'alignment');
        expect(cells.map((cell) => wordOf(cell.split(' ')).join(' '))).toEqual(
          cellsIn(list, 'segments'),
        );
        expect(await alignments(aligned)).toEqual(cells);
      }),
      { numRuns: 300 },
    );
  });

  test('an edited set reads back as it was stored', async () => {
    await fc.assert(
      fc.property(lists, (list) => {
        const members = membersOf(list, 'COGIDS', 0);
        const words = alignmentOf(list, members).map(wordOf);
        const width = Math.max(...words.map((word) => word.length));
        const flushRight = words.map((word) => [...Array(width - word.length).fill('-'), ...word]);
        expect(alignmentOf(withAlignment(list, members, flushRight), members)).toEqual(flushRight);
      }),
      { numRuns: 300 },
    );
  });
});
