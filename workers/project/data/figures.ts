import { coverageOf, mutualCoverage } from '../../../src/core/quality/coverage.ts';
import { inventoryOf, type InventoryEntry } from '../../../src/core/quality/inventory.ts';
import { coordinatesOf } from '../../../src/core/quality/lists.ts';
import { conceptsOf, factsOf, languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';

/** Counts, row by row. */
export interface Counts {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly values: Int32Array;
}

export interface CoverageView {
  readonly languages: number;
  readonly concepts: number;
  readonly filled: number;
  readonly averageMutual: number;
  /** Forms by language and concept, the best covered first. A large list gives an even sample. */
  readonly forms: Counts;
  /** Concepts that two of the same languages share. */
  readonly mutual: Counts;
}

export interface LanguagePlace {
  readonly name: string;
  readonly latitude: number;
  readonly longitude: number;
  readonly group: string;
}

const MOST_LANGUAGES = 200;
const MOST_CONCEPTS = 400;
const GROUPINGS = ['FAMILY', 'SUBGROUP', 'GENUS', 'CLADE', 'MACROAREA'];

export function coverage({ wordlist }: Session): CoverageView {
  const covered = coverageOf(wordlist);
  const languages = sampleByCount(covered.conceptsPerLanguage, MOST_LANGUAGES);
  const concepts = sampleByCount(covered.languagesPerConcept, MOST_CONCEPTS);
  const columnOf = new Map(concepts.map((concept, column) => [concept, column]));
  const [{ rowsOf }, { codes }] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const forms = new Int32Array(languages.length * concepts.length);
  const mutual = new Int32Array(languages.length ** 2);
  for (const [place, language] of languages.entries()) {
    for (const row of rowsOf(language)) {
      const column = columnOf.get(codes[row]);
      if (column !== undefined) forms[place * concepts.length + column]++;
    }
    mutual.set(mutualCoverage(covered, language, languages), place * languages.length);
  }
  const rows = languages.map((language) => covered.languages[language]);
  return {
    languages: covered.languages.length,
    concepts: covered.concepts.length,
    filled: covered.filled,
    averageMutual: covered.averageMutual,
    forms: { rows, columns: concepts.map((concept) => covered.concepts[concept]), values: forms },
    mutual: { rows, columns: rows, values: mutual },
  };
}

export function languageNames({ wordlist }: Session): { column: string; names: readonly string[] } {
  return { column: wordlist.roles.language, names: languagesOf(wordlist).labels };
}

export function inventory({ wordlist }: Session, language: string): InventoryEntry[] {
  return inventoryOf(wordlist, language);
}

/** The languages that have coordinates, grouped by a fact: by default the first that tells them apart. */
export function places(
  { wordlist }: Session,
  asked?: string,
): { places: LanguagePlace[]; unplaced: number; facts: string[]; groupedBy?: string } {
  const names = languagesOf(wordlist).labels;
  const fact = (column = ''): ((name: string) => string) => factsOf(wordlist.languages, column);
  const facts = wordlist.languages.columns
    .map(({ name }) => name)
    .filter((name) => {
      const distinct = new Set(names.map(fact(name))).size;
      return distinct > 1 && distinct < names.length && !/^L(?:AT|ONG)ITUDE$/i.test(name);
    });
  const groupedBy = [asked, ...GROUPINGS]
    .flatMap((wanted) => facts.filter((name) => name.toUpperCase() === wanted?.toUpperCase()))
    .at(0);
  const [latitude, longitude, groupOf] = ['LATITUDE', 'LONGITUDE', groupedBy].map((column) =>
    fact(column),
  );
  const placed = names.flatMap((name) => {
    const coordinates = coordinatesOf(latitude(name), longitude(name));
    return coordinates ? [{ name, ...coordinates, group: groupOf(name) }] : [];
  });
  return { places: placed, unplaced: names.length - placed.length, facts, groupedBy };
}

/** At most `most` indices, evenly spaced from the highest count to the lowest. */
function sampleByCount(counts: Int32Array, most: number): number[] {
  const order = [...counts.keys()].sort((one, other) => counts[other] - counts[one]);
  if (order.length <= most) return order;
  return Array.from(
    { length: most },
    (_, at) => order[Math.round((at * (order.length - 1)) / (most - 1))],
  );
}
