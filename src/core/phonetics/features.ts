// The IPA chart as features. Every class and description of a sound is derived from these.

/** From the lips to the throat. */
export const PLACES = [
  'bilabial',
  'labiodental',
  'dental',
  'alveolar',
  'postalveolar',
  'retroflex',
  'alveolo-palatal',
  'palatal',
  'velar',
  'uvular',
  'pharyngeal',
  'glottal',
  'labial-velar',
  'labial-palatal',
] as const;

export const HEIGHTS = [
  'close',
  'near-close',
  'close-mid',
  'mid',
  'open-mid',
  'near-open',
  'open',
] as const;

export const BACKNESSES = ['front', 'central', 'back'] as const;

export type Place = (typeof PLACES)[number];
export type Manner =
  | 'stop'
  | 'implosive'
  | 'click'
  | 'affricate'
  | 'fricative'
  | 'nasal'
  | 'trill'
  | 'tap'
  | 'approximant';

export interface Consonant {
  readonly kind: 'consonant';
  readonly place: Place;
  readonly manner: Manner;
  readonly voiced: boolean;
  readonly lateral: boolean;
}

export interface Vowel {
  readonly kind: 'vowel';
  readonly height: (typeof HEIGHTS)[number];
  readonly backness: (typeof BACKNESSES)[number];
  readonly rounded: boolean;
}

export interface Tone {
  readonly kind: 'tone';
  /** Chao's pitch levels in order: 1 is lowest, 5 highest, and 0 neutral. */
  readonly levels: readonly number[];
}

export type Features =
  | Consonant
  | Vowel
  | Tone
  | { readonly kind: 'boundary'; readonly of: 'morpheme' | 'word' }
  | { readonly kind: 'unknown' };

/** Rows of the chart. A cell is its voiceless letters, a comma, and its voiced letters. */
const CONSONANT_CHART: readonly [Manner, Partial<Record<Place, string>>, lateral?: true][] = [
  [
    'stop',
    {
      bilabial: 'p,b',
      alveolar: 't,d',
      retroflex: 'ʈ,ɖ',
      'alveolo-palatal': 'ȶ,ȡ',
      palatal: 'c,ɟ',
      velar: 'k,g',
      uvular: 'q,ɢ',
      pharyngeal: 'ʡ,',
      glottal: 'ʔ,',
    },
  ],
  [
    'implosive',
    {
      bilabial: 'ƥ,ɓ',
      alveolar: 'ƭ,ɗ',
      retroflex: ',ᶑ',
      palatal: 'ƈ,ʄ',
      velar: 'ƙ,ɠ',
      uvular: 'ʠ,ʛ',
    },
  ],
  ['click', { bilabial: 'ʘ,', dental: 'ǀʇ,', alveolar: 'ǃʗ,', palatal: 'ǂ,' }],
  ['click', { alveolar: 'ǁʖ,' }, true],
  [
    'nasal',
    {
      bilabial: ',m',
      labiodental: ',ɱ',
      alveolar: ',n',
      retroflex: ',ɳ',
      'alveolo-palatal': ',ȵ',
      palatal: ',ɲ',
      velar: ',ŋ',
      uvular: ',ɴ',
    },
  ],
  ['trill', { bilabial: ',ʙ', alveolar: ',r', uvular: ',ʀ' }],
  ['tap', { labiodental: ',ⱱ', alveolar: ',ɾ', retroflex: ',ɽ' }],
  ['tap', { alveolar: ',ɺ' }, true],
  [
    'fricative',
    {
      bilabial: 'ɸ,β',
      labiodental: 'f,v',
      dental: 'θ,ð',
      alveolar: 's,z',
      postalveolar: 'ʃɧʆ,ʒʓ',
      retroflex: 'ʂ,ʐ',
      'alveolo-palatal': 'ɕ,ʑ',
      palatal: 'ç,ʝ',
      velar: 'x,ɣ',
      uvular: 'χ,ʁ',
      pharyngeal: 'ħʜ,ʕʢ',
      glottal: 'h,ɦ',
    },
  ],
  ['fricative', { alveolar: 'ɬł,ɮ', retroflex: 'ꞎ,' }, true],
  [
    'approximant',
    {
      labiodental: ',ʋ',
      alveolar: ',ɹ',
      retroflex: ',ɻ',
      palatal: ',j',
      velar: ',ɰ',
      'labial-velar': 'ʍ,w',
      'labial-palatal': ',ɥ',
    },
  ],
  [
    'approximant',
    { alveolar: ',l', retroflex: ',ɭ', 'alveolo-palatal': ',ȴ', palatal: ',ʎ', velar: ',ʟ' },
    true,
  ],
];

/** One row per height, one cell per backness: unrounded letters, a comma, rounded letters. */
const VOWEL_CHART = [
  ['i,y', 'ɨɿʅ,ʉʮʯ', 'ɯ,u'],
  ['ɪ,ʏ', 'ᵻ,ᵿ', ',ʊ'],
  ['e,ø', 'ɘ,ɵ', 'ɤ,o'],
  ['ᴇ,', 'ə,', ',ꭥ'],
  ['ɛ,œ', 'ɜ,ɞ', 'ʌ,ɔ'],
  ['æ,', 'ɐ,', ','],
  ['a,ɶ', 'ᴀ,', 'ɑ,ɒ'],
];

export const LETTERS: ReadonlyMap<string, Consonant | Vowel> = new Map<string, Consonant | Vowel>([
  ...CONSONANT_CHART.flatMap(([manner, row, lateral = false]) =>
    Object.entries(row).flatMap(([place, cell]) =>
      lettersIn(cell, (voiced): Consonant => {
        return { kind: 'consonant', place: place as Place, manner, voiced, lateral };
      }),
    ),
  ),
  ...VOWEL_CHART.flatMap((row, height) =>
    row.flatMap((cell, backness) =>
      lettersIn(cell, (rounded): Vowel => {
        return { kind: 'vowel', height: HEIGHTS[height], backness: BACKNESSES[backness], rounded };
      }),
    ),
  ),
]);

/** Whether a consonant hisses, as `s`, `ʃ` and `tɕ` do. */
export function isSibilant({ place, manner, lateral }: Consonant): boolean {
  return (
    (manner === 'fricative' || manner === 'affricate') &&
    !lateral &&
    ['alveolar', 'postalveolar', 'retroflex', 'alveolo-palatal'].includes(place)
  );
}

function lettersIn<Value>(cell: string, read: (second: boolean) => Value): [string, Value][] {
  return cell
    .split(',')
    .flatMap((letters, side) =>
      Array.from(letters, (letter): [string, Value] => [letter, read(side === 1)]),
    );
}
