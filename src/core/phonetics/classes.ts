// Sound classes, derived from features.
import {
  HEIGHTS,
  isSibilant,
  type Consonant,
  type Features,
  type Place,
  type Vowel,
} from './features.ts';

export interface SoundClasses {
  /** After List (2012): one of `SCA_CLASSES`. Tones are digits, a boundary `_`, an unknown `0`. */
  readonly sca: string;
  /** After Dolgopolsky (1964): `PTSKMNRWJH`, `V` for a vowel, `1` for a tone, `_` and `0`. */
  readonly dolgopolsky: string;
  /** One of the 41 symbols of Brown et al. (2008). Empty for tones, boundaries and unknowns. */
  readonly asjp: string;
}

export const SCA_CLASSES = 'PBMWTDCSNLRJKGH!AEIOUY123456_0';

const DOLGOPOLSKY_OF_SCA: Readonly<Record<string, string>> = {
  B: 'P',
  D: 'T',
  C: 'K',
  G: 'K',
  L: 'R',
  '!': 'K',
};

const LABIAL: readonly Place[] = ['bilabial', 'labiodental', 'labial-velar', 'labial-palatal'];
const PALATAL: readonly Place[] = ['alveolo-palatal', 'palatal'];
const DORSAL: readonly Place[] = ['velar', 'uvular'];

export function classesOf(features: Features): SoundClasses {
  switch (features.kind) {
    case 'consonant': {
      const sca = consonantClass(features);
      const likeW = sca === 'B' && features.voiced && features.manner === 'fricative';
      const dolgopolsky = likeW ? 'W' : (DOLGOPOLSKY_OF_SCA[sca] ?? sca);
      return { sca, dolgopolsky, asjp: asjpConsonant(features, sca) };
    }
    case 'vowel':
      return { sca: vowelClass(features), dolgopolsky: 'V', asjp: asjpVowel(features) };
    case 'tone':
      return { sca: toneClass(features.levels), dolgopolsky: '1', asjp: '' };
    case 'boundary':
      return { sca: '_', dolgopolsky: '_', asjp: '' };
    case 'unknown':
      return { sca: '0', dolgopolsky: '0', asjp: '' };
  }
}

function consonantClass(consonant: Consonant): string {
  const { place, manner, lateral } = consonant;
  const labial = LABIAL.includes(place);
  if (manner === 'click') return '!';
  if (manner === 'nasal') return labial ? 'M' : 'N';
  if (place === 'glottal' || (place === 'pharyngeal' && manner !== 'affricate')) return 'H';
  if (manner === 'stop' || manner === 'implosive') {
    if (labial) return 'P';
    return DORSAL.includes(place) ? 'K' : PALATAL.includes(place) ? 'C' : 'T';
  }
  if (lateral) return 'L';
  if (manner === 'affricate') return labial ? 'B' : DORSAL.includes(place) ? 'K' : 'C';
  if (manner === 'fricative') {
    if (labial) return 'B';
    if (place === 'dental') return 'D';
    if (place === 'uvular' && consonant.voiced) return 'R';
    return isSibilant(consonant) ? 'S' : place === 'palatal' && consonant.voiced ? 'J' : 'G';
  }
  if (manner !== 'approximant') return labial ? 'B' : 'R';
  if (place === 'palatal' || place === 'labial-palatal' || place === 'velar') return 'J';
  return labial ? 'W' : 'R';
}

function vowelClass({ height, backness, rounded }: Vowel): string {
  const openness = HEIGHTS.indexOf(height);
  if (openness <= 1) return rounded ? 'Y' : 'I';
  if (height === 'open') return rounded ? 'O' : 'A';
  if (height === 'near-open' && backness !== 'front') return 'A';
  return rounded ? 'U' : 'E';
}

/** Level low, rising, falling, level mid, level high, and short or neutral. */
function toneClass(levels: readonly number[]): string {
  const [first, last] = [levels[0], levels[levels.length - 1]];
  if (levels.length === 1 || first === 0) return '6';
  if (first !== last) return first < last ? '2' : '3';
  return first <= 2 ? '1' : first === 3 ? '4' : '5';
}

function asjpConsonant({ place, manner, voiced }: Consonant, sca: string): string {
  const byVoice = (pair: string): string => pair[Number(voiced)];
  switch (sca) {
    case 'P':
      return byVoice('pb');
    case 'B':
      return byVoice(place === 'bilabial' || manner === 'affricate' ? 'pb' : 'fv');
    case 'T':
      return byVoice('td');
    case 'D':
      return '8';
    case 'C':
      if (manner !== 'affricate' || place === 'palatal') return 'T';
      return place === 'alveolar' || place === 'dental' ? 'c' : byVoice('Cj');
    case 'S':
      return byVoice(place === 'alveolar' ? 'sz' : 'SZ');
    case 'N':
      if (place === 'dental') return '4';
      return DORSAL.includes(place) ? 'N' : PALATAL.includes(place) ? '5' : 'n';
    case 'L':
      return place === 'alveolar' && manner === 'approximant' ? 'l' : 'L';
    case 'R':
      return manner === 'fricative' ? 'X' : 'r';
    case 'J':
      return 'y';
    case 'K':
      return byVoice(place === 'uvular' ? 'qG' : 'kg');
    case 'G':
      return place === 'uvular' ? 'X' : 'x';
    case 'H':
      return manner === 'stop' ? '7' : place === 'glottal' ? 'h' : 'X';
    default:
      return sca.toLowerCase();
  }
}

function asjpVowel({ height, backness, rounded }: Vowel): string {
  const openness = HEIGHTS.indexOf(height);
  if (backness === 'back') return openness <= 1 ? 'u' : 'o';
  if (backness === 'central') return openness <= 4 ? '3' : 'a';
  if (height === 'open' && !rounded) return 'a';
  return openness <= 1 ? 'i' : openness <= 3 ? 'e' : 'E';
}
