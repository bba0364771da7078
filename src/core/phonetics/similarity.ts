import { SCA_CLASSES } from './classes.ts';

/**
 * Pairs of SCA classes that sound change often links, by their score: lenition, palatalization,
 * debuccalization, rhotacism, shifts among nasals and liquids, and glides from close vowels.
 */
const RELATED: readonly [score: number, pairs: string][] = [
  [6, 'PB BW TD TC CS KC KG GH DS'],
  [4, 'LR MN SG SH'],
  [2, 'PW TS KS DC BH KH CG CJ GJ BG GR GW TR LJ SJ'],
  [1, 'PM MW DR TL NL SR'],
  [-4, 'JI WY'],
];

const VOWELS = 'AEIOUY';
const NEIGHBOURING_VOWELS = 'AE EI AO OU UY IY EU AU';

/**
 * How alike two SCA classes are, row by row in the order of `SCA_CLASSES`. The scale is SCA's: 10
 * for one consonant class, 5 for one vowel class, 0 for unrelated consonants, -10 for a consonant
 * with a vowel, and -20 for a tone or boundary with anything else.
 */
export const CLASS_SIMILARITY: Int8Array = Int8Array.from(
  Array.from(SCA_CLASSES).flatMap((one) => Array.from(SCA_CLASSES, (other) => score(one, other))),
);

/** The entry of `CLASS_SIMILARITY` for two class letters. */
export function classSimilarity(one: string, other: string): number {
  return CLASS_SIMILARITY[
    SCA_CLASSES.indexOf(one) * SCA_CLASSES.length + SCA_CLASSES.indexOf(other)
  ];
}

function score(one: string, other: string): number {
  const isIn = (pairs: string): boolean =>
    pairs.includes(one + other) || pairs.includes(other + one);
  const count = (classes: string): number =>
    Number(classes.includes(one)) + Number(classes.includes(other));
  if (count('_') > 0) return one === other ? 0 : -20;
  if (count('123456') > 0) return count('123456') === 1 ? -20 : one === other ? 2 : 1;
  if (count('0') > 0) return 0;
  if (count(VOWELS) === 2) return one === other ? 5 : isIn(NEIGHBOURING_VOWELS) ? 4 : 3;
  if (one === other) return 10;
  return RELATED.find(([, pairs]) => isIn(pairs))?.[0] ?? (count(VOWELS) === 1 ? -10 : 0);
}
