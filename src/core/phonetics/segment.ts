import { LETTERS } from './features.ts';
import {
  LOOK_ALIKES,
  MORPHEME_BREAKS,
  RAISED_DIGITS,
  RAISED_NASALS,
  TIE_BARS,
  TONE_LEVELS,
  WORD_BREAKS,
} from './symbols.ts';

const VOWELS = `${[...LETTERS.keys()].filter((sign) => LETTERS.get(sign)?.kind === 'vowel').join('')}ɚɝъьV`;
const TONES = [...TONE_LEVELS.keys()].join('');
const BREAKS = MORPHEME_BREAKS + WORD_BREAKS;

const VOWEL = `[${VOWELS}]`;
/** A letter of any script, but no modifier letter. */
const LETTER = '[\\p{Ll}\\p{Lu}\\p{Lo}\\p{Lt}\\p{Co}]';
const CONSONANT = `(?!${VOWEL})${LETTER}`;
const MARK = `(?![ˈˌʻʾʿ${TONES}${TIE_BARS}])[\\p{M}\\p{Lm}\\p{Sk}·‘]`;
const PRENASAL = `[${RAISED_NASALS}](?=${CONSONANT})`;
const CONSONANT_MARKS = `(?:(?!${PRENASAL})${MARK})*`;
const VOWEL_MARKS = `(?:(?!${PRENASAL}|ʰ${CONSONANT})${MARK})*`;
const TIED = `(?:[${TIE_BARS}]\\p{M}*(?:${LETTER}${CONSONANT_MARKS})?)*`;
const AFFRICATE = '[tʈ]\\p{M}*ː?[sʃɕʂ]|[dɖ]\\p{M}*ː?[zʒʑʐ]';

const SEGMENT = new RegExp(
  [
    `[${BREAKS}]`,
    `[${TONES}]+(?:⁻[${TONES}]+)*`,
    `[ˈˌ]*(?:${MARK})*(?:${VOWEL}${VOWEL_MARKS}${TIED})+`,
    `[ˈˌ]*(?:${MARK})*(?:t?(?:${AFFRICATE})|(${LETTER})\\1?)${CONSONANT_MARKS}${TIED}`,
    `[^.ˈˌ${TIE_BARS}]\\p{M}*`,
  ].join('|'),
  'gu',
);

/** Nothing in such a form needs tidying. */
const TIDY = new RegExp(`^[${[...LETTERS.keys()].join('')}ɡʦʣʧʤʨʥːʰʲʷʼˈ${RAISED_DIGITS}]*$`);
const LOOK_ALIKE = new RegExp(`[${[...LOOK_ALIKES.keys()].join('')}]`, 'g');
const OTHER_SCRIPT = new RegExp(
  `(?![${[...LOOK_ALIKES.keys()].join('')}βθχλъь])[\\p{sc=Cyrillic}\\p{sc=Greek}]`,
  'u',
);
const EJECTIVE = new RegExp(`(?<=${CONSONANT}(?:${MARK})*)'`, 'gu');
const STRESS = new RegExp(`'(?=${CONSONANT})`, 'gu');
const RUN_OF_BREAKS = new RegExp(`[${BREAKS}][${BREAKS}.]+`, 'g');
const EDGE_BREAK = new RegExp(`^[${BREAKS}]|[${BREAKS}]$`, 'g');

/**
 * Splits a transcription into sounds, tones, and the breaks `+` (morphemes) and `_` (words).
 * Adjacent vowels, doubled consonants and sibilant affricates are one segment unless a `.` parts them.
 */
export function segmentIpa(form: string): string[] {
  if (TIDY.test(form) && !form.includes('ç')) return form.match(SEGMENT) ?? [];
  const segments = tidy(form).match(SEGMENT) ?? [];
  return segments.map((segment) => (segment.length > 1 ? segment.normalize('NFC') : segment));
}

function tidy(form: string): string {
  let text = withoutCapitals(form.normalize('NFD'))
    .replace(/[\p{Cf}*"“”«»()[\]{}<>⟨⟩…]|[!¡¿]+(?=\s|$)|(?<=^|\s)\?+(?=\s|$)/gu, '')
    .replace(/[\s,;/~‿]+/g, '_')
    .replace(/[-=‐‑–—]/g, '+')
    .replace(RUN_OF_BREAKS, (run) => (/[_#]/.test(run) ? '_' : '+'))
    .replace(EDGE_BREAK, '');
  if (!OTHER_SCRIPT.test(text)) {
    text = text.replace(LOOK_ALIKE, (sign) => LOOK_ALIKES.get(sign) as string);
  }
  return /[\d₀-₉:?!|'’´`]/.test(text) ? withoutKeyboardSigns(text) : text;
}

/** Capitals that are only spelling go. One inside a word, as in `kVt`, is a symbol and stays. */
function withoutCapitals(text: string): string {
  if (!/\p{Lu}/u.test(text)) return text;
  if (!/\p{Ll}/u.test(text)) return text.toLowerCase();
  return text.replace(/(?<![\p{L}\p{M}])\p{Lu}/gu, (capital) => capital.toLowerCase());
}

/** Puts IPA for what a keyboard offers instead. */
function withoutKeyboardSigns(text: string): string {
  // A 7 is a tone only beside other tone numbers.
  const glottal = /[0-689]/.test(text) ? /\?/g : /[?7]/g;
  return text
    .replace(glottal, 'ʔ')
    .replace(/[\d₀-₉]/g, (digit) => RAISED_DIGITS[TONE_LEVELS.get(digit) as number])
    .replaceAll(':', 'ː')
    .replaceAll('!', 'ǃ')
    .replaceAll('||', 'ǁ')
    .replaceAll('|', 'ǀ')
    .replace(/[’´`]/g, "'")
    .replace(EJECTIVE, 'ʼ')
    .replace(STRESS, 'ˈ')
    .replaceAll("'", 'ʔ');
}
