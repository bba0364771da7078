import { classesOf } from '../../phonetics/classes.ts';
import type { Sound } from '../../phonetics/sound.ts';
import type { Spellings } from '../corpus.ts';

/** The ASJP classes, vowels first, and last a class for unknown sounds. */
export const CLASSES = 'ieE3auopbmfv84tdszcnSZCjT5kgxNqGX7hlLwyr!?';
export const VOWEL_CLASSES = 7;
const MOST_SYMBOLS = 127;

/** The sounds that one list tells apart. The first symbols are the classes, and stand for rare sounds. */
export interface Alphabet {
  /** The class of each symbol. */
  readonly classes: Uint8Array;
  /** The symbols of each segment: several for a diphthong, none for a tone or boundary. */
  readonly spelled: readonly (readonly number[])[];
}

export function alphabetOf({ sounds, codes }: Spellings): Alphabet {
  const uses = new Int32Array(sounds.length);
  for (let at = 0; at < codes.length; at++) uses[codes[at]]++;
  const letters = sounds.map(lettersOf);
  const found = new Map<string, { uses: number; asjp: number }>();
  letters.forEach((parts, code) => {
    for (const { name, asjp } of parts) {
      found.set(name, { uses: uses[code] + (found.get(name)?.uses ?? 0), asjp });
    }
  });
  const common = [...found]
    .filter(([, letter]) => letter.uses > 0)
    .sort(([, one], [, other]) => other.uses - one.uses)
    .slice(0, MOST_SYMBOLS - CLASSES.length);
  const symbols = new Map(common.map(([name], rank) => [name, CLASSES.length + rank]));
  return {
    classes: Uint8Array.from([
      ...Array.from(CLASSES, (_, asjp) => asjp),
      ...common.map(([, { asjp }]) => asjp),
    ]),
    spelled: letters.map((parts) => parts.map(({ name, asjp }) => symbols.get(name) ?? asjp)),
  };
}

/** Sources differ in whether `ai` is one segment or two, so it is always two here. */
function lettersOf({
  kind,
  symbol,
  features,
  parts,
  modifiers,
}: Sound): { name: string; asjp: number }[] {
  if (kind === 'unknown') return [{ name: symbol, asjp: CLASSES.length - 1 }];
  return parts.map((part) => ({
    name: [...Object.values(part), ...(part === features ? modifiers : [])].join(),
    asjp: CLASSES.indexOf(classesOf(part).asjp),
  }));
}
