import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LETTERS } from '../../src/core/phonetics/features.ts';
import { SCA_CLASSES } from '../../src/core/phonetics/classes.ts';
import { describeSound } from '../../src/core/phonetics/describe.ts';
import { prosodyOf } from '../../src/core/phonetics/prosody.ts';
import { classSimilarity } from '../../src/core/phonetics/similarity.ts';
import { soundOf } from '../../src/core/phonetics/sound.ts';
import { multipleAlignments, wordOf } from '../support/expert-alignments.ts';
import { lacksData } from '../support/outside.ts';

const classesOf = (token: string) => {
  const { sca, dolgopolsky, asjp } = soundOf(token);
  return `${sca} ${dolgopolsky} ${asjp}`.trim();
};

describe('sound classes: SCA, Dolgopolsky and ASJP', () => {
  test.each([
    ['p pʰ pʼ', 'P P p'],
    ['b ᵐb mb m͡b ɓ', 'P P b'],
    ['f', 'B P f'],
    ['v', 'B W v'],
    ['m ɱ m̥', 'M M m'],
    ['w', 'W W w'],
    ['t ʈ t̪ tt T', 'T T t'],
    ['θ ð þ', 'D T 8'],
    ['ts ʦ t͡s t͜s dz', 'C K c'],
    ['tʃ č tɕ', 'C K C'],
    ['ʃ ʂ š', 'S S S'],
    ['ŋ', 'N N N'],
    ['l ɫ', 'L R l'],
    ['ɬ ʎ tɬ t͡ɬʼ ƛ dɮ t͡l tˡ dˡ k͡ʟ', 'L R L'],
    ['k kl kˡ', 'K K k'],
    ['r ɾ ɹ', 'R R r'],
    ['j', 'J J y'],
    ['g ɡ ᵑg', 'K K g'],
    ['x ɣ', 'G K x'],
    ["ʔ ' ɂ", 'H H 7'],
    ['ǃ ǂ ŋǀ', '! K !'],
    ['a á ã aː ai A \u0430', 'A V a'],
    ['i ɪ', 'I V i'],
    ['u ʊ', 'Y V u'],
    ['ə a/ə V', 'E V 3'],
    ['⁵⁵ 55 ˥˥', '5 1'],
    ['³⁵ 35 ˧˥', '2 1'],
    ['⁵¹ ₅₁ ˥˩', '3 1'],
    ['+ _ #', '_ _'],
    ['§ ? ж 山 Ø', '0 0'],
  ])('%s', (tokens, classes) => {
    for (const token of tokens.split(' '))
      expect([token, classesOf(token)]).toEqual([token, classes]);
  });

  test.each([
    ['ts', 'ʦ t͡s t͜s ˈts c/ts'],
    ['ã', 'ã a\u0303 Ã \u0430\u0303'],
    ['aː', 'a:'],
    ['kʼ', "k' k’"],
    ['³⁵', '35 ˧˥ ₃₅'],
  ])('all spellings of %s share that symbol', (symbol, spellings) => {
    for (const token of spellings.split(' '))
      expect([token, soundOf(token).symbol]).toEqual([token, symbol]);
  });

  test('an unseen mix of diacritics keeps the class of its letter', async () => {
    const marks = fc.string({ unit: fc.constantFrom(...'ʰʷʲˠˤːʼ\u0330\u0324\u0319\u0348\u0353') });
    await fc.assert(
      fc.property(fc.constantFrom(...LETTERS.keys()), marks, (letter, added) => {
        expect(classesOf(letter + added)).toBe(classesOf(letter));
      }),
      { numRuns: 1000 },
    );
  });

  test('any text has a class, a description, and one sound in NFC and NFD', async () => {
    const token = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.property(token, (text) => {
        expect([...SCA_CLASSES]).toContain(soundOf(text).sca);
        expect(describeSound(text)).not.toMatch(/^$|undefined/);
        expect(soundOf(text.normalize('NFD'))).toEqual(soundOf(text.normalize('NFC')));
      }),
      { numRuns: 1000 },
    );
  });

  test('similarity is symmetric, and no class is more like another than itself', () => {
    for (const one of SCA_CLASSES) {
      for (const other of SCA_CLASSES) {
        expect(classSimilarity(one, other)).toBe(classSimilarity(other, one));
        expect(classSimilarity(one, other)).toBeLessThanOrEqual(classSimilarity(one, one));
      }
    }
  });

  test.skipIf(lacksData())("every sound of the experts' alignments is known", () => {
    const tokens = new Set(multipleAlignments().flatMap(({ rows }) => rows.flatMap(wordOf)));
    expect(tokens.size).toBeGreaterThan(700);
    // Some files have a lone minus sign, which is no sound.
    expect([...tokens].filter((token) => soundOf(token).kind === 'unknown')).toEqual(['˗']);
  });
});

test.each([
  ['tʰ', 'aspirated voiceless alveolar stop'],
  ['ᵐb', 'prenasalized voiced bilabial stop'],
  ['k͡p', 'voiceless labial-velar stop'],
  ['t͡ɬ', 'voiceless alveolar lateral affricate'],
  ['ǎ', 'rising-toned open front unrounded vowel'],
  ['⁵¹', 'high to low tone'],
  ['§', 'unknown sound'],
])('%s is described', (token, words) => expect(describeSound(token)).toBe(words));

describe('prosodic strings', () => {
  test.each([
    ['t ɔ x t ə r', '#VcCV$'],
    ['s t r a n d', '#CCVc$'],
    ['a p r a', 'VCC>'],
    ['a p s t', 'Vcc$'],
    ['v l̩ k', '#V$'],
    ['m a ⁵⁵ t a n ²¹', '#>T#V$T'],
    ['a t + t a', 'V$_#>'],
    ['§ @', '#$'],
  ])('%s', (word, prosody) => expect(prosodyOf(word.split(' '))).toBe(prosody));

  test('a compound has the prosody of its parts', async () => {
    const word = fc.array(fc.constantFrom(...LETTERS.keys(), '⁵⁵', '§'));
    await fc.assert(
      fc.property(word, word, (one, other) => {
        expect(prosodyOf(one)).toHaveLength(one.length);
        expect(prosodyOf([...one, '+', ...other])).toBe(`${prosodyOf(one)}_${prosodyOf(other)}`);
      }),
    );
  });
});
