// Where each language stands and is spoken, from Glottolog or else from the data's own tables.
import { DataError, type Place } from '../../errors.ts';
import { indexOf, isGenealogical, lineageOf } from '../../glottolog/catalogue.ts';
import type { Glottolog, Languoid } from '../../glottolog/catalogue.ts';
import { classificationsIn, pathsIn } from '../../glottolog/classification.ts';
import { matchLanguages } from '../../glottolog/match.ts';
import { looseName } from '../../glottolog/names.ts';
import type { Table } from '../../wordlist/table.ts';
import { factsOf } from '../../wordlist/wordlist.ts';

export interface Standing {
  /** From the family down. Empty for a language that is not classified. */
  readonly ancestors: readonly string[];
  /** In lower case, the names and codes of the language and of every group that it is in. */
  readonly keys: ReadonlySet<string>;
  readonly macroareas: readonly string[];
  readonly location?: readonly [latitude: number, longitude: number];
  /** The Glottocode, where nothing but the language's name led to it. */
  readonly guessed?: string;
}

export interface Taxonomy {
  readonly standingOf: (language: string) => Standing;
  /** Refuses an option that needs a classification, if none of the languages has one. */
  readonly require: (languages: readonly string[], what: string, place?: Place) => void;
  readonly hasGlottolog: boolean;
  /** Whether Glottolog has a language or group of that name or code. */
  readonly knows: (name: string) => boolean;
}

export const NEEDS_GLOTTOLOG =
  'Give a release of Glottolog with --glottolog, or on the page load one under Trees.';

export function taxonomyOf(
  names: readonly string[],
  facts: Table,
  glottolog: Glottolog | undefined,
): Taxonomy {
  const [classification] = classificationsIn(names, facts);
  const pathOf = classification ? pathsIn(facts, classification) : () => [];
  const [area, latitude, longitude] = ['MACROAREA', 'LATITUDE', 'LONGITUDE'].map((column) =>
    factsOf(facts, column),
  );
  const known = new Map<string, Standing>();
  const find = (name: string): Standing => {
    const { languoid, isGuess } = (glottolog && languoidOf(name, facts, glottolog)) ?? {};
    const lineage = glottolog && languoid ? lineageOf(glottolog, languoid) : [];
    const path = lineage.length > 0 ? lineage.map((each) => each.name) : pathOf(name);
    const above = lineage.length > 1 ? path.slice(0, -1) : path;
    // A dialect is where its language is, unless it has a place of its own.
    const places = [
      { latitude: latitude(name), longitude: longitude(name) },
      ...lineage.toReversed().filter((each) => each === languoid || each.level !== 'family'),
    ];
    const areas = lineage.findLast(({ macroarea }) => macroarea)?.macroarea ?? area(name);
    return {
      ancestors: lineage.length > 0 && !isGenealogical(lineage) ? [] : above,
      keys: new Set(
        [...path, ...lineage.map((each) => each.glottocode)].map((key) => key.toLowerCase()),
      ),
      macroareas: areas.split(/\s*;\s*/).filter(Boolean),
      location: places.map((each) => locationOf(each.latitude, each.longitude)).find(Boolean),
      guessed: isGuess ? languoid?.glottocode : undefined,
    };
  };
  const standingOf = (name: string): Standing =>
    known.get(name) ?? (known.set(name, find(name)).get(name) as Standing);
  return {
    standingOf,
    hasGlottolog: glottolog !== undefined,
    knows(name) {
      const { byCode, byIso, byName } = glottolog ? indexOf(glottolog) : {};
      return [byCode, byIso, byName].some((index) => index?.has(looseName(name)));
    },
    require(languages, what, place) {
      if (glottolog || languages.some((name) => standingOf(name).keys.size > 0)) return;
      throw new DataError(`${what} needs a classification. ${NEEDS_GLOTTOLOG}`, place);
    },
  };
}

export function locationOf(...degrees: [string, string]): Standing['location'] {
  const [north, east] = degrees.map((text) =>
    Number(text.replace(',', '.').replace(/[−–]/, '-').trim() || NaN),
  );
  return Number.isFinite(north + east) ? [north, east] : undefined;
}

/** A code settles it. "Ati" is a name, though "ati" is a code. */
function languoidOf(
  name: string,
  facts: Table,
  glottolog: Glottolog,
): { languoid?: Languoid; isGuess?: boolean } {
  const { byCode, byIso } = indexOf(glottolog);
  const [{ languoid, by }] = matchLanguages([name], facts, glottolog);
  if (by !== undefined && by !== 'name') return { languoid };
  const code = name.toLowerCase();
  const coded = byCode.get(code) ?? (/^[a-z]+$|^[A-Z]+$/.test(name) ? byIso.get(code) : undefined);
  return coded ? { languoid: coded } : { languoid, isGuess: true };
}
