// How unusual a sound change is, from phonetics alone. Weakening costs less than its reverse.
import {
  BACKNESSES,
  HEIGHTS,
  type Consonant,
  type Manner,
  type Place,
  type Vowel,
} from '../phonetics/features.ts';
import type { Sound } from '../phonetics/sound.ts';

const UNRELATED = 8;

const POSITIONS: Readonly<Record<Place, number>> = {
  bilabial: 0,
  labiodental: 0.2,
  'labial-velar': 0.4,
  'labial-palatal': 0.6,
  dental: 2.6,
  alveolar: 3,
  retroflex: 3.6,
  postalveolar: 3.8,
  'alveolo-palatal': 4,
  palatal: 4.4,
  velar: 5.6,
  uvular: 6.3,
  pharyngeal: 7.2,
  glottal: 8,
};

const WEAKNESS: Readonly<Record<Manner, number>> = {
  click: -1,
  implosive: -0.3,
  stop: 0,
  affricate: 1,
  fricative: 2,
  nasal: 2.5,
  trill: 3,
  tap: 3.2,
  approximant: 3.5,
};

/** Roughly the negative logarithm of the change's chance, up to a constant. */
export function changeCost(from: Sound, to: Sound): number {
  if (from.parts.length === 0 || to.parts.length === 0) return UNRELATED;
  const nearest = (parts: Sound['parts'], cost: (part: Consonant | Vowel) => number): number =>
    Math.min(...parts.map(cost));
  const lost = from.parts.map((one) => nearest(to.parts, (other) => letterCost(one, other)));
  const gained = to.parts.map((other) => nearest(from.parts, (one) => letterCost(one, other)));
  const letters = [...lost, ...gained].reduce((sum, cost) => sum + cost);
  const only = (one: Sound, other: Sound): number =>
    one.modifiers.filter((modifier) => !other.modifiers.includes(modifier)).length;
  return (
    letters / (lost.length + gained.length) +
    0.8 * Math.abs(lost.length - gained.length) +
    1.0 * only(from, to) +
    1.3 * only(to, from)
  );
}

function letterCost(from: Consonant | Vowel, to: Consonant | Vowel): number {
  if (from.kind === 'vowel') return to.kind === 'vowel' ? vowelCost(from, to) : glideCost(from, to);
  return to.kind === 'vowel' ? glideCost(to, from) : consonantCost(from, to);
}

function vowelCost(from: Vowel, to: Vowel): number {
  const height = Math.abs(HEIGHTS.indexOf(from.height) - HEIGHTS.indexOf(to.height));
  const backness = Math.abs(BACKNESSES.indexOf(from.backness) - BACKNESSES.indexOf(to.backness));
  const open = from.height === 'open' || to.height === 'open';
  const apart =
    0.3 * height + (open ? 0.25 : 0.45) * backness + 0.4 * Number(from.rounded !== to.rounded);
  if (apart === 0) return 0;
  return 0.7 + apart * (to.backness === 'central' && to.height === 'mid' ? 0.5 : 1);
}

function glideCost({ height, backness }: Vowel, { manner, place, lateral }: Consonant): number {
  if (manner !== 'approximant' || lateral) return UNRELATED;
  const matches = (backness === 'front') === place.endsWith('palatal');
  return (matches ? 2 : 4.5) + 0.4 * HEIGHTS.indexOf(height);
}

function consonantCost(from: Consonant, to: Consonant): number {
  const step = WEAKNESS[to.manner] - WEAKNESS[from.manner];
  let manner = step === 0 ? 0 : step > 0 ? 0.6 + 0.3 * step : 1.2 - 0.6 * step;
  if ((from.manner === 'nasal') !== (to.manner === 'nasal')) manner = Math.max(manner + 1, 2.6);
  // Liquids turn into one another, and glides into fricatives, as readily as the reverse.
  if (isLiquid(from) && isLiquid(to)) manner = Math.min(manner, 0.7);
  if (from.manner === 'approximant' && !from.lateral && to.manner === 'fricative') manner = 0.8;
  const apart = Math.abs(POSITIONS[from.place] - POSITIONS[to.place]);
  let place = apart === 0 ? 0 : Math.min(3, 0.3 + 0.9 * apart);
  if (to.place === 'glottal') place = Math.min(place, from.manner === 'nasal' ? 3 : 1.1);
  else if (from.place === 'glottal') place = 3.2;
  else if (from.manner === 'nasal' && to.manner === 'nasal') place = Math.min(place, 1.8);
  else if (from.place === 'velar' && apart <= 2.6 && step > 0) place *= 0.5;
  else if (isRhotic(from) && isRhotic(to)) place = Math.min(place, 1);
  const voice = from.voiced === to.voiced ? 0 : 1;
  return manner + place + voice + (from.lateral === to.lateral ? 0 : 0.5);
}

function isLiquid({ manner, lateral }: Consonant): boolean {
  return manner === 'trill' || manner === 'tap' || (manner === 'approximant' && lateral);
}

function isRhotic({ manner, place, voiced }: Consonant): boolean {
  return manner === 'trill' || manner === 'tap' || (place === 'uvular' && voiced);
}
