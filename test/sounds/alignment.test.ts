import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entryOf } from '../../src/core/alignment/aligner.ts';
import { alignWords } from '../../src/core/alignment/align-words.ts';
import * as traits from '../../src/core/alignment/traits.ts';
import weights from '../../src/core/alignment/weights.json' with { type: 'json' };
import { soundOf } from '../../src/core/phonetics/sound.ts';
import {
  meanScores,
  multipleAlignments,
  scoreAlignment,
  wordOf,
} from '../support/expert-alignments.ts';
import { dataPath, lacksData } from '../support/outside.ts';

const split = (rows: string[]) => rows.map((row) => row.split(' '));
const joined = (rows: string[][]) => rows.map((row) => row.join(' '));

const sound = fc.constantFrom(...'p t k tʰ s ts m n l r j w ʔ a e i o uː ai ⁵⁵ ²¹ + §'.split(' '));
const word = fc.array(sound, { maxLength: 8 });
const words = fc.array(word, { minLength: 1, maxLength: 40, size: 'max' });

/** The gain of each pair of segments, straight from the weights. */
function gainsOf(one: string[], other: string[]) {
  const { TRAIT_COUNT, TRAIT_STARTS, BIAS_COUNT } = traits;
  const values = new Uint16Array((one.length + other.length) * TRAIT_COUNT);
  traits.writeTraits(one.map(soundOf), values, 0);
  traits.writeTraits(other.map(soundOf), values, one.length);
  return (first: number, second: number) => {
    const segments = [first, one.length + second];
    let gain = 0;
    weights.tables.forEach((table, trait) => {
      const [x, y] = segments.map((at) => values[at * TRAIT_COUNT + trait] - TRAIT_STARTS[trait]);
      gain += table[entryOf(x, y)];
    });
    for (let which = 0; which < BIAS_COUNT; which++) {
      for (const at of segments) gain += weights.biases[traits.biasIndex(values, at, which)];
    }
    return gain;
  };
}

test('no way to match two toneless words gains more than their alignment', async () => {
  const short = fc.array(
    sound.filter((token) => soundOf(token).kind !== 'tone'),
    { maxLength: 6 },
  );
  await fc.assert(
    fc.property(short, short, (one, other) => {
      fc.pre(String(one) !== String(other));
      const gain = gainsOf(one, other);
      const best = (i: number, j: number): number =>
        i === one.length || j === other.length
          ? 0
          : Math.max(gain(i, j) + best(i + 1, j + 1), best(i + 1, j), best(i, j + 1));
      const [top, bottom] = alignWords([one, other]);
      let [i, j, total] = [0, 0, 0];
      top.forEach((token, at) => {
        if (token !== '-' && bottom[at] !== '-') total += gain(i, j);
        if (token !== '-') i++;
        if (bottom[at] !== '-') j++;
      });
      expect(total).toBe(best(0, 0));
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['a lost consonant', ['t ɔ x t ə r', 'd ɔː - t ə r']],
  ['a prothetic vowel', ['e s k w e l a', '- s k w ɔ l a', '- ʃ - - uː l ə']],
  ['a suffix', ['h a n t - -', 'h a n d u s', 'h æ n d - -']],
  ['a lost coda before a tone', ['s a n ⁵⁵', 's a - ³³', 's a m ⁵³']],
  ['a second morpheme', ['t a ⁵⁵ + m i ²¹', '- - - - m i ²¹']],
  ['a first morpheme', ['h a n t + ʃ uː', 'h a n t - - -']],
  ['boundaries', ['t a k + m i', 't a - + m i']],
  ['whole syllables', ['ɥ ɛ ⁵¹ l j a ŋ ¹', 'ɥ ɛ ²¹ - - - - -', '- - - l j a ŋ ³³']],
  ['a lateral affricate with l', ['a t͡l i r', 'a l - -', 'ɑ l ə -']],
  ['a laterally released stop with l', ['f ʏ tˡ ʏ r', 'f ʊ l - -']],
  ['a lateral affricate with t', ['tɬ a k a tɬ', 't a k a t', 'l a k a l']],
  ['an unknown sound', ['t § k a', 't § k -']],
])('%s', (_, rows) => expect(joined(alignWords(split(rows).map(wordOf)))).toEqual(rows));

/** The rows in which a column with a tone has a sound of theirs, or falls inside a toned syllable. */
function splitSyllables(rows: string[][]) {
  const isTone = (token: string) => soundOf(token).kind === 'tone';
  const toned = rows[0].map((_, at) => rows.some((row) => isTone(row[at])));
  const shapeOf = (token: string, at: number) => {
    if (token === '-') return toned[at] ? '|' : '';
    return isTone(token) ? 'T' : toned[at] ? '!' : soundOf(token).sonority === 7 ? 'V' : 'C';
  };
  return rows.filter((row) => /!|(^|T)\|*C+\|+C*VC*T|VC*\|+C*T/.test(row.map(shapeOf).join('')));
}

describe('any set of words', () => {
  test('gives rows of one length that spell the words, with no empty column', async () => {
    await fc.assert(
      fc.property(words, (set) => {
        const rows = alignWords(set);
        expect(rows.map(wordOf)).toEqual(set);
        expect(new Set(rows.map((row) => row.length)).size).toBe(1);
        expect(rows[0].every((_, at) => rows.some((row) => row[at] !== '-'))).toBe(true);
      }),
    );
  });

  test('has tones only with tones, and boundaries only with boundaries', async () => {
    const tier = (token: string) => (token === '+' ? 1 : soundOf(token).kind === 'tone' ? 2 : 0);
    await fc.assert(
      fc.property(words, (set) => {
        const rows = alignWords(set);
        const tiers = rows[0].map((_, at) => new Set(wordOf(rows.map((row) => row[at])).map(tier)));
        expect(tiers.filter(({ size }) => size > 1)).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  test("never has a tone inside another word's toned syllable", async () => {
    const syllable = fc
      .tuple(
        ...['p t k ts m l -', 'j w - -', 'a i o', 'n ŋ ʔ - -', '⁵⁵ ²¹ ³'].map((slot) =>
          fc.constantFrom(...slot.split(' ')),
        ),
      )
      .map(wordOf);
    const toned = fc.array(syllable, { minLength: 1, maxLength: 3 }).map((parts) => parts.flat());
    await fc.assert(
      fc.property(fc.array(toned, { minLength: 2, maxLength: 10 }), (set) => {
        expect(splitSyllables(alignWords(set))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  test('is aligned alike in any order, with repeats, and whatever was aligned before', async () => {
    await fc.assert(
      fc.property(words, words, (set, between) => {
        const rows = alignWords(set);
        alignWords(between);
        expect(alignWords([...set.toReversed(), ...set])).toEqual([...rows.toReversed(), ...rows]);
      }),
    );
  });

  test('keeps the mutual alignment of fixed rows when others are fitted to them', async () => {
    const spoken = fc.array(fc.array(sound, { minLength: 1 }), { minLength: 1 });
    await fc.assert(
      fc.property(spoken, words, (old, added) => {
        // Flush right, which the aligner would seldom choose.
        const width = Math.max(...old.map((each) => each.length));
        const fixed = old.map((each) => [...Array(width - each.length).fill('-'), ...each]);
        const rows = alignWords([...old, ...added], fixed);
        expect(rows.map(wordOf)).toEqual([...old, ...added]);
        expect(scoreAlignment(fixed, rows.slice(0, old.length)).perfect).toBe(1);
      }),
    );
  });
});

test('very long words and very large sets outgrow the room that the aligner starts with', async () => {
  const long = await fc.sample(fc.array(sound, { minLength: 200, maxLength: 200 }), { numRuns: 3 });
  for (const set of [long, await fc.sample(word, { numRuns: 1500 })])
    expect(alignWords(set).map(wordOf)).toEqual(set);
});

test('brackets of fixed rows stay around their columns', () => {
  const fixed = split(['t a ( k a )', 't a ( - - )']);
  const rows = alignWords(split(['t a k a', 't a', 's t a k a']), fixed);
  expect(joined(rows)).toEqual(['- t a ( k a )', '- t a ( - - )', 's t a ( k a )']);
});

test.skipIf(lacksData())('agrees with the expert alignments that it was not trained on', () => {
  const experts = multipleAlignments()
    .filter(({ number }) => number % 2 === 0)
    .map(({ rows }) => rows);
  const computed = experts.map((rows) => alignWords(rows.map(wordOf)));
  expect(meanScores(experts, computed).column).toBeGreaterThan(0.92);
});

test.skipIf(lacksData())('keeps the toned syllables of Chinese dialects whole', () => {
  const [header, ...lines] = readFileSync(dataPath('cognates', 'list2012', 'SIN.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const sets = Map.groupBy(lines, (line) => line[header.indexOf('COGID')]);
  const aligned = Array.from(sets.values(), (set) =>
    alignWords(split(set.map((line) => line[header.indexOf('TOKENS')]))),
  );
  expect(aligned.flatMap(splitSyllables)).toEqual([]);
});
