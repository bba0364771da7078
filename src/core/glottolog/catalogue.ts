import { memoize } from '../memoize.ts';
import { looseName } from './names.ts';

/** A family, subgroup, language or dialect. Texts are '' where Glottolog has none. */
export interface Languoid {
  readonly glottocode: string;
  readonly name: string;
  readonly level: 'family' | 'language' | 'dialect';
  /** The Glottocode of the next larger group. */
  readonly parent: string;
  readonly iso: string;
  readonly macroarea: string;
  readonly latitude: string;
  readonly longitude: string;
  /** Left out of a classification that lists even the isolates, as older releases leave pidgins. */
  readonly isUnclassified?: boolean;
}

/** One release of the catalogue, as plain data. */
export interface Glottolog {
  readonly languoids: readonly Languoid[];
}

/** Bookkeeping, sign languages, pidgins and the like: filed together, but of no common descent. */
const NOT_GENEALOGICAL = new Set(
  'book1242 sign1238 uncl1493 unat1236 pidg1258 arti1236 mixe1287 spee1234'.split(' '),
);

interface Index {
  readonly byCode: ReadonlyMap<string, Languoid>;
  readonly byIso: ReadonlyMap<string, Languoid>;
  /** By loose name. "Tonga (Zambia)" is also under "Tonga". */
  readonly byName: ReadonlyMap<string, readonly Languoid[]>;
}

export const indexOf = memoize(({ languoids }: Glottolog): Index => {
  const byName = new Map<string, Languoid[]>();
  for (const languoid of languoids) {
    const { name } = languoid;
    for (const key of new Set([name, name.replace(/\s*\(.*\)/, '')].map(looseName))) {
      if (!byName.get(key)?.push(languoid)) byName.set(key, [languoid]);
    }
  }
  return {
    byCode: new Map(languoids.map((each) => [each.glottocode, each])),
    byIso: new Map(languoids.filter(({ iso }) => iso).map((each) => [each.iso, each])),
    byName,
  };
});

/** From the top-level group down to the languoid itself. */
export function lineageOf(glottolog: Glottolog, languoid: Languoid): Languoid[] {
  const { byCode } = indexOf(glottolog);
  const lineage = [languoid];
  for (let above = byCode.get(languoid.parent); above; above = byCode.get(above.parent)) {
    if (lineage.includes(above)) break;
    lineage.unshift(above);
  }
  return lineage;
}

export function isGenealogical([top]: readonly Languoid[]): boolean {
  return !top.isUnclassified && !NOT_GENEALOGICAL.has(top.glottocode);
}

const LEVEL_ORDER = ['language', 'dialect', 'family'];

/** Those with that Glottocode, ISO code or name, then those whose names hold the text. */
export function searchLanguoids(glottolog: Glottolog, text: string, most: number): Languoid[] {
  const { byCode, byIso, byName } = indexOf(glottolog);
  const wanted = looseName(text);
  if (wanted === '') return [];
  const byLevel = (one: Languoid, other: Languoid): number =>
    LEVEL_ORDER.indexOf(one.level) - LEVEL_ORDER.indexOf(other.level) ||
    one.name.length - other.name.length;
  const holding: Languoid[] = [];
  for (const [name, named] of byName) if (name.includes(wanted)) holding.push(...named);
  const found = [
    byCode.get(wanted),
    ...(byName.get(wanted) ?? []).toSorted(byLevel),
    byIso.get(wanted),
    ...holding.sort(byLevel),
  ];
  return [...new Set(found.filter((each) => each !== undefined))].slice(0, most);
}
