// What is written around and instead of the letters of the IPA chart.

/** Characters that pass for an IPA letter: Cyrillic, Greek and other Latin ones. */
export const LOOK_ALIKES: ReadonlyMap<string, string> = pairs(
  'аa еe оo рp сc хx уy іi јj ѕs әə єɛ ԑɛ өɵ һh фɸ зɜ ӕæ ' +
    'εɛ αɑ γɣ δð φɸ ϕɸ ϑθ οo ιɪ υʋ ηŋ ' +
    'ǝə ∂ə ɂʔ Ɂʔ ʻʔ ꞌʔ ˁˤ ıɪ ɩɪ ɷʊ ᴜʊ ꞵβ ꭓχ ƞŋ ∫ʃ ꞉ː',
);

/** Ligatures and the spellings of other traditions, in IPA. Keys are composed (NFC). */
export const RESPELLINGS: ReadonlyMap<string, string> = pairs(
  'ɡg ʦts ʣdz ʧtʃ ʤdʒ ʨtɕ ʥdʑ ꭧʈʂ ꭦɖʐ ɫlˠ ɚə˞ ɝɜ˞ ƛtɬ λʎ þθ đð ßs ƀβ ǥɣ ƚɬ ɼr̝ ' +
    'čtʃ ćtɕ ǰdʒ ǯdʒ šʃ śɕ žʒ źʑ żʐ ñɲ ńɲ ňɲ ṅŋ řr̝ ṭʈ ḍɖ ṣʂ ẓʐ ṇɳ ḷɭ ḥħ ḫx ğɣ şʃ üy öø ïɨ ' +
    'ʾʔ ʿʕ ъə ьɪ',
);

/** Marks that follow their letter, by the word for them. */
const MARKS = {
  long: 'ː',
  'half-long': 'ˑ·',
  'extra-short': '\u0306',
  nasalized: '\u0303\u0328',
  aspirated: 'ʰʽ‘',
  breathy: 'ʱ\u0324',
  creaky: '\u0330',
  ejective: 'ʼ',
  glottalized: 'ˀ',
  labialized: 'ʷᵛᶠ\u032b',
  palatalized: 'ʲʸᶣ\u0321',
  velarized: 'ˠˣ\u0334',
  pharyngealized: 'ˤ',
  'nasally released': 'ⁿᵐᵑᶬᶮᶯᶰ',
  'laterally released': 'ˡ',
  unreleased: '\u031a˺',
  rhotic: '˞ʳʴʵ',
  devoiced: '\u0325\u030a˳',
  voiced: '\u032c',
  syllabic: '\u0329\u030d',
  'non-syllabic': '\u032f\u0311',
  dental: '\u032a\u0346',
  apical: '\u033a',
  laminal: '\u033b',
  linguolabial: '\u033c',
  advanced: '\u031f˖',
  retracted: '\u0320\u0331˗',
  centralized: '\u0308\u033d',
  raised: '\u031d˔',
  lowered: '\u031e˕',
  'more rounded': '\u0339',
  'less rounded': '\u031c',
  tense: '\u0348\u0318',
  lax: '\u0349\u0319',
  'high-toned': '\u0301\u030b',
  'mid-toned': '\u0304',
  'low-toned': '\u0300\u030f',
  'falling-toned': '\u0302\u1dc6\u1dc7',
  'rising-toned': '\u030c\u1dc4\u1dc5',
} as const;

export type Modifier = keyof typeof MARKS | 'prenasalized' | 'preaspirated' | 'preglottalized';

export const MODIFIERS = new Map(
  Object.entries(MARKS).flatMap(([name, marks]) =>
    Array.from(marks, (mark): [string, Modifier] => [mark, name as Modifier]),
  ),
);

/** What a mark means when it stands before its letter. */
export const LEADING: Partial<Record<Modifier, Modifier>> = {
  'nasally released': 'prenasalized',
  aspirated: 'preaspirated',
  glottalized: 'preglottalized',
  ejective: 'preglottalized',
};

export const RAISED_NASALS = MARKS['nasally released'];
export const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
export const TIE_BARS = '\u0361\u035c';

/** The pitch level of each way to write a tone: digits plain, raised and lowered, and tone letters. */
export const TONE_LEVELS: ReadonlyMap<string, number> = new Map(
  ['0123456789', RAISED_DIGITS, '₀₁₂₃₄₅₆₇₈₉', ' ˩˨˧˦˥', ' ꜖꜕꜔꜓꜒']
    .flatMap((row) => Array.from(row, (sign, level): [string, number] => [sign, level]))
    .filter(([sign]) => sign !== ' '),
);

export const MORPHEME_BREAKS = '+◦→←';
export const WORD_BREAKS = '_#';

function pairs(list: string): Map<string, string> {
  return new Map(list.split(' ').map((pair) => [pair[0], pair.slice(1)]));
}
