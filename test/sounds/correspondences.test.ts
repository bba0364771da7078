import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evidenceFor } from '../../src/core/alignment/correspondences/evidence.ts';
import { irregularityOf } from '../../src/core/alignment/correspondences/irregularity.ts';
import {
  findCorrespondences,
  type Correspondence,
} from '../../src/core/alignment/correspondences/pairwise.ts';
import { findPatterns } from '../../src/core/alignment/correspondences/patterns.ts';
import { wordlistOf } from '../support/wordlists.ts';

// Proto-words, and the sound laws of five daughters.
const ROOTS = [...'ptk'].flatMap((onset) =>
  [...'aiu'].flatMap((vowel) => [...'mn'].map((coda) => [onset, vowel, coda])),
);
const LAWS: Record<string, Record<string, string>> = {
  A: {},
  B: { p: 'f', t: 'θ', k: 'x' },
  C: { t: 'ts', u: 'o' },
  D: { p: 'b', t: 'd', k: 'g', m: 'n' },
  E: { k: 'tʃ', i: 'e' },
};
const LINES = ROOTS.flatMap((root, set) =>
  Object.entries(LAWS).map(([language, law]) => {
    const word = root.map((sound) => law[sound] ?? sound).join(' ');
    return `${language} | ${root.join('')} | ${word} | ${set + 1}`;
  }),
);
const listOf = (lines: string[]) =>
  wordlistOf(`DOCULECT | CONCEPT | TOKENS | COGID\n${lines.join('\n')}`);
const FAMILY = listOf(LINES);
/** B has borrowed its first word from A. */
const WITH_LOAN = listOf(LINES.with(1, 'B | pam | p a m | 1'));

const named = ({ first, second, position, attested }: Correspondence) =>
  `${first}:${second} ${position} ${attested}`;

describe('two languages', () => {
  const pair = { first: 'A', second: 'B' };

  test('the sound laws are found, and nothing else', () => {
    expect(findCorrespondences(FAMILY, pair).map(named).toSorted()).toEqual([
      'a:a medial 6',
      'i:i medial 6',
      'k:x initial 6',
      'm:m final 9',
      'n:n final 9',
      'p:f initial 6',
      't:θ initial 6',
      'u:u medial 6',
    ]);
  });

  test('the expected count is that of pairing words for different concepts', () => {
    const found = findCorrespondences(FAMILY, pair).find(({ second }) => second[0] === 'f')!;
    // Of the 18 × 17 such pairs, 6 × 5 begin with p and f.
    const expected = (18 * 6 * 5) / (18 * 17);
    expect(found.expected).toBeCloseTo(expected, 9);
    expect(found.score).toBeCloseTo(2 * Math.log2(6.5 / (expected + 0.5)), 9);
  });

  test('synonyms in one set count once, and other spellings as the same sound', () => {
    const list = listOf([
      ...LINES,
      'C | tam | t͡s a m a | 7',
      'A | new | t o | 30',
      'C | new | ˈʦ o | 30',
    ]);
    expect(findCorrespondences(list, { first: 'A', second: 'C' }).map(named)).toContain(
      't:ts initial 7',
    );
  });

  test('classes pool sounds, and positions can be pooled', () => {
    const list = listOf([
      'A | x | t a d | 1',
      'B | x | s a z | 1',
      'A | y | d i | 2',
      'B | y | ʃ i | 2',
    ]);
    const found = findCorrespondences(list, { ...pair, unit: 'classes', positions: false });
    expect(found.map(named)).toContain('t,d:s,z,ʃ any 2');
  });

  test('stored alignments count as they are, without brackets and unknown sounds', () => {
    const list = wordlistOf(`
      DOCULECT | CONCEPT | TOKENS       | COGID | ALIGNMENT
      A        | x       | t a § ⁵⁵ k a | 1     | t - a § ⁵⁵ ( k a )
      B        | x       | d a n ²¹ k u | 1     | - d a n ²¹ ( k u )`);
    expect(findCorrespondences(list, pair).map(named).toSorted()).toEqual([
      '-:d medial 1',
      'a:a medial 1',
      't:- initial 1',
      '⁵⁵:²¹ tone 1',
    ]);
  });

  test('the languages must be two of the list', () => {
    expect(() => findCorrespondences(FAMILY, { first: 'A' })).toThrow('two different languages');
    expect(() => findCorrespondences(FAMILY, { first: 'A', second: 'Z' })).toThrow('no language Z');
  });
});

describe('patterns', () => {
  test('there is one for each proto-sound', () => {
    const found = findPatterns(FAMILY).map(
      ({ reflexes, sites }) =>
        `${Object.keys(LAWS).map((language) => reflexes.get(language))} ${sites.length}`,
    );
    const planted = [...'ptkaiumn'].map(
      (sound) =>
        `${Object.values(LAWS).map((law) => law[sound] ?? sound)} ${'mn'.includes(sound) ? 9 : 6}`,
    );
    expect(found.toSorted()).toEqual(planted.toSorted());
  });

  test('a loan is the one irregular word, wherever it stands in the list', () => {
    for (const set of [0, 3, 5]) {
      const row = 5 * set + 1;
      const irregular = findPatterns(listOf(LINES.with(row, LINES[row].replace('f', 'p'))))
        .flatMap(({ sites }) => sites)
        .flatMap((site) => site.irregular.map((form) => site.rows[form]));
      expect(irregular).toEqual([row]);
    }
  });
});

test('a sound without parallels makes its word the most irregular', () => {
  const scores = [
    ...irregularityOf(listOf([...LINES.with(1, 'B | pam | s a m | 1'), 'A | y | l o | 0'])),
  ];
  expect(scores.pop()).toBeNaN();
  expect(scores.indexOf(Math.max(...scores))).toBe(1);
});

test('the evidence for two words is the other sets that show their correspondences', () => {
  const support = (list: typeof FAMILY) =>
    evidenceFor(list, 'COGID', [{ row: 0 }, { row: 1 }]).map((column) => column.support.length);
  expect(support(FAMILY)).toEqual([5, 5, 8]);
  expect(support(WITH_LOAN)).toEqual([0, 5, 8]);
});

describe('any wordlist', () => {
  const word = fc.array(fc.constantFrom(...'ptsmnaiu⁵+§'), { maxLength: 5 });
  const line = fc.tuple(
    fc.constantFrom('A', 'B', 'C'),
    fc.nat(5),
    word,
    fc.integer({ min: -1, max: 4 }),
  );
  const lists = fc
    .array(line, { maxLength: 25, size: 'max' })
    .map((lines) =>
      lines.map(
        ([language, concept, tokens, set]) =>
          `${language} | c${concept} | ${tokens.join(' ')} | ${set}`,
      ),
    )
    .map((lines) => listOf([...lines, 'A | x | t a | 9', 'B | x | d a | 9']));

  test('gives mirrored correspondences when the languages are swapped', async () => {
    const figures = (found: Correspondence[]) =>
      found.map((each) => `${named(each)} ${each.expected.toFixed(6)}`).toSorted();
    await fc.assert(
      fc.property(lists, (list) => {
        const mirrored = findCorrespondences(list, { first: 'B', second: 'A' }).map((each) => ({
          ...each,
          first: each.second,
          second: each.first,
        }));
        expect(figures(mirrored)).toEqual(
          figures(findCorrespondences(list, { first: 'A', second: 'B' })),
        );
      }),
    );
  });

  test('has each site in one pattern, and marks only words that differ from it', async () => {
    await fc.assert(
      fc.property(lists, (list) => {
        const languages = list.forms.columns[1].cells;
        const patterns = findPatterns(list);
        const keys = patterns.flatMap(({ sites }) =>
          sites.map(({ set, column }) => `${set} ${column}`),
        );
        expect(keys).toEqual([...new Set(keys)]);
        expect(keys).toContain('9 0');
        for (const { reflexes, sites } of patterns) {
          for (const { rows, sounds, irregular } of sites) {
            for (const form of irregular)
              expect(sounds[form]).not.toBe(reflexes.get(languages[rows[form]]));
          }
        }
      }),
    );
  });
});
