// Checks of languages and concepts: their names, their coverage and their facts.
import { counted, listed } from '../wording.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { foldName, withNames, type Named } from '../wordlist/names.ts';
import { cellsIn, factsOf, type Wordlist } from '../wordlist/wordlist.ts';
import { found, rowsWhere, type Check, type Found } from './check.ts';
import { coverageOf } from './coverage.ts';

const NAMED = ['language', 'concept'] as const;

export const LIST_CHECKS: readonly Check[] = [
  ...NAMED.map((named): Check => ({
    kind: `similar-${named}s`,
    level: 'warning',
    find(wordlist) {
      const variants = nameVariants(wordlist, named);
      const pairs = [...variants].map(([rare, usual]) => `“${rare}” beside “${usual}”`);
      const message = `Names that differ only in case, spacing or Unicode count as different ${named}s: ${listed(pairs)}.`;
      return foundIn(wordlist, named, [...variants.keys()], message);
    },
    fix: {
      label: 'Use the commoner spelling',
      apply: (wordlist) => withNames(wordlist, named, nameVariants(wordlist, named)),
    },
  })),
  ...NAMED.map((named): Check => ({
    kind: `sparse-${named}`,
    level: named === 'language' ? 'warning' : 'note',
    find(wordlist) {
      const coverage = coverageOf(wordlist);
      const [names, counts, other] =
        named === 'language'
          ? [coverage.languages, coverage.conceptsPerLanguage, 'concept']
          : [coverage.concepts, coverage.languagesPerConcept, 'language'];
      const median = counts.toSorted()[counts.length >> 1];
      const sparse = [...names.keys()].filter((code) => names[code] && 2 * counts[code] < median);
      const shown = sparse.map((code) => `${names[code]} (${counts[code]})`);
      const message = `The usual ${named} has ${counted(median, other)}. Under half as many: ${listed(shown)}.`;
      return foundIn(
        wordlist,
        named,
        sparse.map((code) => names[code]),
        message,
      );
    },
  })),
  factCheck('bad-coordinates', 'Coordinates are not a pair of decimal degrees', (wordlist) => {
    const [latitude, longitude] = ['LATITUDE', 'LONGITUDE'].map((column) =>
      factsOf(wordlist.languages, column),
    );
    return (name) =>
      latitude(name) + longitude(name) !== '' && !coordinatesOf(latitude(name), longitude(name));
  }),
  factCheck('bad-glottocode', 'A glottocode is not like “stan1295”', (wordlist) => {
    const glottocode = factsOf(wordlist.languages, 'GLOTTOCODE');
    return (name) => !/^(?:[a-z\d]{4}\d{4})?$/.test(glottocode(name));
  }),
];

/** Undefined unless both are decimal degrees in range. A comma may stand for the point. */
export function coordinatesOf(
  latitudeText: string,
  longitudeText: string,
): { latitude: number; longitude: number } | undefined {
  const [latitude, longitude] = [latitudeText, longitudeText].map((text) =>
    text.trim() === '' ? NaN : Number(text.replace(',', '.').replace('−', '-')),
  );
  const inRange = Math.abs(latitude) <= 90 && longitude >= -180 && longitude <= 360;
  return inRange ? { latitude, longitude } : undefined;
}

/** From each rarer spelling of a name to its commonest. */
function nameVariants(wordlist: Wordlist, named: Named): Map<string, string> {
  const { labels, rowsOf } = groupCells(cellsIn(wordlist, named));
  const usual = new Map<string, string>();
  const variants = new Map<string, string>();
  const byUse = [...labels.keys()].sort((one, other) => rowsOf(other).length - rowsOf(one).length);
  for (const name of byUse.map((code) => labels[code])) {
    const folded = foldName(name);
    const first = usual.get(folded);
    if (first === undefined) usual.set(folded, name);
    else if (folded !== '') variants.set(name, first);
  }
  return variants;
}

function factCheck(
  kind: string,
  fault: string,
  test: (wordlist: Wordlist) => (language: string) => boolean,
): Check {
  return {
    kind,
    level: 'note',
    find(wordlist) {
      const names = groupCells(cellsIn(wordlist, 'language')).labels.filter(test(wordlist));
      return foundIn(wordlist, 'language', names, `${fault} for ${listed(names)}.`);
    },
  };
}

function foundIn(wordlist: Wordlist, named: Named, names: string[], message: string): Found[] {
  if (names.length === 0) return [];
  const { codes, codeOf } = groupCells(cellsIn(wordlist, named));
  const wanted = new Set(names.map(codeOf));
  return found(
    rowsWhere(codes.length, (row) => wanted.has(codes[row])),
    () => message,
  );
}
