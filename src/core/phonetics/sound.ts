import { classesOf, type SoundClasses } from './classes.ts';
import {
  isSibilant,
  LETTERS,
  PLACES,
  type Consonant,
  type Features,
  type Vowel,
} from './features.ts';
import {
  LEADING,
  LOOK_ALIKES,
  MODIFIERS,
  MORPHEME_BREAKS,
  RAISED_DIGITS,
  RESPELLINGS,
  TONE_LEVELS,
  WORD_BREAKS,
  type Modifier,
} from './symbols.ts';

/** What a segment stands for. */
export interface Sound extends SoundClasses {
  readonly kind: Features['kind'];
  /** One spelling for all ways to write the sound: `ˈʦ`, `t͡s` and `c/ts` are all `ts`. */
  readonly symbol: string;
  /** Of a diphthong or cluster, those of its main part. */
  readonly features: Features;
  /** The letters of a diphthong or cluster, in order. Else only the sound itself, or nothing. */
  readonly parts: readonly (Consonant | Vowel)[];
  readonly modifiers: readonly Modifier[];
  readonly stressed: boolean;
  /** From 1 (stops) to 7 (vowels and syllabic consonants); 0 for tones and boundaries. */
  readonly sonority: number;
}

interface Part {
  letter: Consonant | Vowel;
  readonly modifiers: Modifier[];
}

/** Stands for the nasal that a nasalized vowel has absorbed, in lists prepared for LingPy. */
const NASAL_PLACEHOLDER = '∼';
const MOST_REMEMBERED = 100_000;
const SONORITY = {
  stop: 1,
  implosive: 1,
  click: 1,
  affricate: 2,
  fricative: 3,
  nasal: 4,
  trill: 5,
  tap: 5,
  approximant: 6,
};

const remembered = new Map<string, Sound>();

/** Reads any segment. One with no known letter has the kind `unknown`. */
export function soundOf(token: string): Sound {
  let sound = remembered.get(token);
  if (!sound) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(token, (sound = readSound(token)));
  }
  return sound;
}

function readSound(token: string): Sound {
  // In `source/sound`, the right side is the one to compute with.
  const written = token.slice(token.lastIndexOf('/') + 1);
  const plain = (features: Features, symbol: string): Sound => ({
    kind: features.kind,
    symbol,
    features,
    parts: [],
    modifiers: [],
    stressed: false,
    sonority: features.kind === 'unknown' ? 1 : 0,
    ...classesOf(features),
  });
  if (written.length === 1 && (MORPHEME_BREAKS + WORD_BREAKS).includes(written)) {
    return WORD_BREAKS.includes(written)
      ? plain({ kind: 'boundary', of: 'word' }, '_')
      : plain({ kind: 'boundary', of: 'morpheme' }, '+');
  }
  const symbol = respell(written);
  const parts = written === 'Ø' ? [] : partsOf(symbol);
  if (parts.length === 0) {
    const levels = Array.from(written).flatMap((sign) => TONE_LEVELS.get(sign) ?? []);
    return levels.length > 0
      ? plain({ kind: 'tone', levels }, levels.map((level) => RAISED_DIGITS[level]).join(''))
      : plain({ kind: 'unknown' }, token.normalize('NFC'));
  }
  const features = mainPart(parts).letter;
  const modifiers = [...new Set(parts.flatMap((part) => part.modifiers))];
  return {
    ...plain(features, symbol),
    parts: parts.map((part) => part.letter),
    modifiers,
    stressed: /^[ˈˌ']./.test(written),
    sonority: sonorityOf(features, modifiers),
  };
}

/** The segment in plain IPA, without stress and tie bars. */
function respell(written: string): string {
  if (written === '!') return 'ǃ';
  if (written === "'" || written === '’') return 'ʔ';
  // A lone capital V is the cover symbol for a vowel.
  if (written === 'V') return 'ə';
  const bare = written
    .normalize('NFD')
    .replace(/^[!']|[ˈˌ.]|\u0361|\u035c/g, '')
    .replace(/['’]/g, 'ʼ')
    .replaceAll(':', 'ː');
  const latin = Array.from(bare, (sign) => {
    const small = sign.toLowerCase();
    return LOOK_ALIKES.get(small) ?? small;
  });
  return Array.from(latin.join('').normalize('NFC'), (sign) => RESPELLINGS.get(sign) ?? sign)
    .join('')
    .normalize('NFC');
}

function partsOf(symbol: string): Part[] {
  const parts: Part[] = [];
  const leading: Modifier[] = [];
  for (const sign of symbol.normalize('NFD').replaceAll('c\u0327', 'ç')) {
    const letter = LETTERS.get(sign === NASAL_PLACEHOLDER ? 'ŋ' : sign);
    const modifier = MODIFIERS.get(sign);
    const last = parts.at(-1);
    if (letter) addLetter(parts, letter);
    else if (modifier && last) modify(last, modifier);
    else if (modifier) leading.push(LEADING[modifier] ?? modifier);
  }
  if (parts.length > 0) parts[0].modifiers.unshift(...leading);
  // A raised letter on its own, as in `a ʰ t a`, is the sound that it shows.
  else if (/^\p{Lm}$/u.test(symbol)) {
    const letter = LETTERS.get(symbol === 'ˀ' || symbol === 'ʼ' ? 'ʔ' : symbol.normalize('NFKC'));
    if (letter) addLetter(parts, letter);
  }
  return parts;
}

/** Two letters may be one sound: a geminate, an affricate, a prenasalized or a double stop. */
function addLetter(parts: Part[], letter: Consonant | Vowel): void {
  const last = parts.at(-1);
  if (last?.letter === letter) {
    last.modifiers.push('long');
    return;
  }
  if (last?.letter.kind === 'consonant' && letter.kind === 'consonant') {
    const { manner, place, voiced } = last.letter;
    const apart = Math.abs(PLACES.indexOf(place) - PLACES.indexOf(letter.place));
    const coronal = apart <= 3 && isSibilant(letter) && place !== 'bilabial' && place !== 'velar';
    const released = letter.manner === 'fricative' || letter.lateral;
    if (manner === 'stop' && released && place !== 'glottal') {
      if (apart <= 1 || coronal) {
        last.letter = { ...letter, manner: 'affricate', voiced };
        return;
      }
    }
    if (manner === 'nasal' && SONORITY[letter.manner] < SONORITY.nasal) {
      if (letter.place !== 'glottal') {
        last.letter = letter;
        last.modifiers.push('prenasalized');
        return;
      }
    }
    if (manner === letter.manner && place === 'velar' && letter.place === 'bilabial') {
      last.letter = { ...letter, place: 'labial-velar' };
      return;
    }
  }
  parts.push({ letter, modifiers: [] });
}

function modify(part: Part, modifier: Modifier): void {
  const { letter } = part;
  if (letter.kind === 'consonant' && modifier === 'dental' && letter.manner === 'nasal') {
    part.letter = { ...letter, place: 'dental' };
  } else if (letter.kind === 'consonant' && (modifier === 'devoiced' || modifier === 'voiced')) {
    part.letter = { ...letter, voiced: modifier === 'voiced' };
  } else if (modifier === 'laterally released' && isAlveolarStop(letter)) {
    part.letter = { ...letter, manner: 'affricate', lateral: true };
  } else part.modifiers.push(modifier);
}

function isAlveolarStop(letter: Consonant | Vowel): letter is Consonant {
  return letter.kind === 'consonant' && letter.manner === 'stop' && letter.place === 'alveolar';
}

/** A click, else the first part that is neither a glide nor a glottal onset. */
function mainPart(parts: readonly Part[]): Part {
  const isMinor = ({ letter, modifiers }: Part): boolean =>
    letter.kind === 'vowel'
      ? modifiers.includes('non-syllabic')
      : letter.place === 'glottal' ||
        (letter.manner === 'approximant' && parts.some((part) => part.letter.kind === 'vowel'));
  return (
    parts.find(({ letter }) => letter.kind === 'consonant' && letter.manner === 'click') ??
    parts.find((part) => !isMinor(part)) ??
    parts[0]
  );
}

function sonorityOf(features: Consonant | Vowel, modifiers: readonly Modifier[]): number {
  if (features.kind === 'vowel' || modifiers.includes('syllabic')) return 7;
  const liquid = features.lateral || features.place === 'alveolar';
  return features.manner === 'approximant' && liquid ? 5 : SONORITY[features.manner];
}
