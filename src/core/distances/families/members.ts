import { DataError } from '../../errors.ts';
import { classificationsIn, pathsIn } from '../../glottolog/classification.ts';
import { randomStream } from '../../statistics/random.ts';
import { findColumn, type Table } from '../../wordlist/table.ts';
import { factsOf } from '../../wordlist/wordlist.ts';
import type { CodedLists } from '../words/code.ts';

/** Where Glottolog and ASJP file the languages that descend from no one family. */
const NO_FAMILY =
  /^(artificial.?language|bookkeeping|mixed.?language|oth|pidgin|sign.?language|speech.?register|spurious|unattested|unclassifiable(_.*)?)$/i;

/** ASJP asks for 28 of its 40 concepts. */
const WELL_ATTESTED = 0.7;

/** The members of each family, as positions in `names`. The families are in alphabetical order. */
export function familiesOf(
  names: readonly string[],
  languages: Table,
  column?: string,
): Map<string, number[]> {
  const familyOf = familyFinder(names, languages, column);
  const families = new Map<string, number[]>();
  names.forEach((name, language) => {
    const family = familyOf(name);
    if (family === '' || NO_FAMILY.test(family)) return;
    if (!families.get(family)?.push(language)) families.set(family, [language]);
  });
  return new Map([...families].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function familyFinder(
  names: readonly string[],
  languages: Table,
  column?: string,
): (name: string) => string {
  if (column !== undefined) {
    if (!findColumn(languages, column)) {
      throw new DataError(`The table of languages has no column ${column}.`);
    }
    const fact = factsOf(languages, column);
    return (name) => fact(name).trim();
  }
  const [best] = classificationsIn(names, languages);
  if (!best) return () => '';
  // A subgroup must not stand in for a family that is not given.
  if (best === 'groups' && findColumn(languages, 'FAMILY')) {
    return familyFinder(names, languages, 'FAMILY');
  }
  const pathOf = pathsIn(languages, best);
  return (name) => pathOf(name)[0] ?? '';
}

/** Up to `most` random members, among those with nearly as many concepts as the fullest. */
export function sampleMembers(
  { starts, conceptCount }: CodedLists,
  members: readonly number[],
  most: number,
  [seed, family]: readonly [seed: number, family: number],
): number[] {
  const random = randomStream(seed, family);
  const drawn = members.map((list) => {
    let attested = 0;
    for (let cell = list * conceptCount; cell < (list + 1) * conceptCount; cell++) {
      if (starts[cell] < starts[cell + 1]) attested++;
    }
    return { list, attested, lot: random() };
  });
  const fullest = drawn.reduce((best, { attested }) => Math.max(best, attested), 1);
  return drawn
    .filter(({ attested }) => attested >= WELL_ATTESTED * fullest)
    .sort((one, other) => one.lot - other.lot)
    .slice(0, most)
    .map(({ list }) => list);
}
