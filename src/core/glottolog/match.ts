import type { Table } from '../wordlist/table.ts';
import { factsOf } from '../wordlist/wordlist.ts';
import { indexOf, type Glottolog, type Languoid } from './catalogue.ts';
import { looseName } from './names.ts';

/** Beside GLOTTOCODE: how Etymon came by it. Empty if it came with the data. */
export const MATCHED_BY = 'GLOTTOCODE_BY';

export interface Match {
  readonly language: string;
  /** Undefined if the language is left for a person to settle, or a person found none. */
  readonly languoid?: Languoid;
  readonly by?: 'glottocode' | 'iso' | 'name' | 'person';
  /** Where there is no match: the languoids that have that name. */
  readonly candidates: readonly Languoid[];
}

/** A namesake further than this from where the data locates a language is another language. */
const MOST_KILOMETRES = 1000;
const EARTH_RADIUS = 6371;

/**
 * Matches by the language table's GLOTTOCODE, else its ISO code, else by the name, which may itself
 * be a code. A name counts only if it fits one language alone.
 */
export function matchLanguages(
  names: readonly string[],
  languages: Table,
  glottolog: Glottolog,
): Match[] {
  const { byCode, byIso, byName } = indexOf(glottolog);
  const [code, iso, by] = ['GLOTTOCODE', 'ISO', MATCHED_BY].map((column) => {
    const fact = factsOf(languages, column);
    return (language: string) => fact(language).trim().toLowerCase();
  });
  const [latitude, longitude] = [factsOf(languages, 'LATITUDE'), factsOf(languages, 'LONGITUDE')];
  return names.map((language): Match => {
    const coded = byCode.get(code(language)) ?? byCode.get(language);
    const earlier = (['iso', 'name', 'person'] as const).find((each) => each === by(language));
    if (coded || (earlier === 'person' && code(language) === '')) {
      return { language, languoid: coded, by: earlier ?? 'glottocode', candidates: [] };
    }
    const withIso = byIso.get(iso(language));
    if (withIso) return { language, languoid: withIso, by: 'iso', candidates: [] };

    const named = byName.get(looseName(language)) ?? [];
    const asIso = byIso.get(language);
    const candidates = [...new Set(asIso ? [asIso, ...named] : named)];
    const place = { latitude: latitude(language), longitude: longitude(language) };
    const near = candidates.filter((each) => !(kilometres(place, each) > MOST_KILOMETRES));
    const languoid = soleLanguage(near, byCode);
    if (!languoid) return { language, candidates };
    return { language, languoid, by: languoid === asIso ? 'iso' : 'name', candidates: [] };
  });
}

/** The one language or dialect among namesakes. A group or dialect named after it is no rival. */
function soleLanguage(
  namesakes: readonly Languoid[],
  byCode: ReadonlyMap<string, Languoid>,
): Languoid | undefined {
  const languageOf = (languoid?: Languoid): Languoid | undefined =>
    languoid?.level === 'dialect' ? byCode.get(languoid.parent) : languoid;
  const rivals = namesakes.filter(
    (each) =>
      each.level === 'language' ||
      (each.level === 'dialect' && !namesakes.includes(languageOf(each) as Languoid)),
  );
  if (rivals.length !== 1) return undefined;
  // A dialect is too weak a match where a whole group has the name.
  return rivals[0].level === 'language' || namesakes.length === 1 ? rivals[0] : undefined;
}

type Located = Pick<Languoid, 'latitude' | 'longitude'>;

/** NaN if either place is unknown. */
function kilometres(one: Located, other: Located): number {
  const [north, east, otherNorth, otherEast] = [one, other]
    .flatMap(({ latitude, longitude }) => [latitude, longitude])
    .map((degrees) => (parseFloat(degrees.replace(',', '.')) * Math.PI) / 180);
  const cosine =
    Math.sin(north) * Math.sin(otherNorth) +
    Math.cos(north) * Math.cos(otherNorth) * Math.cos(east - otherEast);
  return EARTH_RADIUS * Math.acos(Math.min(1, cosine));
}
