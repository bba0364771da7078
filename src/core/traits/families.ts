// What a feature table says of descent.
import { findColumn } from '../wordlist/table.ts';
import { factsOf, type Wordlist } from '../wordlist/wordlist.ts';

const COLUMNS = ['FAMILY', 'FAMILY_NAME', 'LINEAGE', 'FAMILY_ID'];

/** Undefined if the table names no families. */
export function familiesIn({ languages }: Wordlist): ((language: string) => string) | undefined {
  const column = COLUMNS.find((name) => findColumn(languages, name)?.cells.some(Boolean));
  if (column === undefined) return undefined;
  const familyOf = factsOf(languages, column);
  return (language) => familyOf(language).trim();
}

/** Glottolog and Grambank leave an isolate's family empty. */
export function isIsolate(family: string): boolean {
  return /^(?:|(?:language )?isolates?)$/i.test(family);
}

/** The headings under which WALS, Glottolog and ASJP file languages with no common descent. */
export function isNoLineage(family: string): boolean {
  return /^(?:other|(?:sign|mixed|artificial)[ _]?languages?|pidgins?|creoles?|speech[ _]?register|bookkeeping|unattested|unclassifi(?:ed|able)|spurious)$/i.test(
    family,
  );
}
