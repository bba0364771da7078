import { withFacts } from '../wordlist/facts.ts';
import type { Table } from '../wordlist/table.ts';
import { factsOf } from '../wordlist/wordlist.ts';
import { indexOf, isGenealogical, lineageOf, type Glottolog, type Languoid } from './catalogue.ts';
import { GLOTTOLOG_PATH, PATH_STEP } from './classification.ts';
import { MATCHED_BY, matchLanguages, type Match } from './match.ts';

const FILLED = ['GLOTTOCODE', 'FAMILY', 'MACROAREA', 'LATITUDE', 'LONGITUDE'] as const;

/** Beside the rest: which of a language's cells were filled in, and so may be changed again. */
const FILLED_IN = 'GLOTTOLOG_FILLED';

type Facts = Record<(typeof FILLED)[number] | typeof GLOTTOLOG_PATH, string>;

/**
 * The language table with what Glottolog knows of the matched languages. It fills empty cells and
 * renews those that it filled before. Any other cell stays as it is.
 */
export function withMatches(
  languages: Table,
  matches: readonly Match[],
  glottolog: Glottolog,
): Table {
  const facts = matches.map(({ languoid }) => factsFrom(glottolog, languoid));
  const filledBefore = factsOf(languages, FILLED_IN);
  const own = (language: string, column: string): string => {
    const cell = factsOf(languages, column)(language);
    return filledBefore(language).split('; ').includes(`${column}=${cell}`) ? '' : cell.trim();
  };
  const familyNames = ownFamilyNames(
    matches.map(({ language }, at) => [facts[at].FAMILY, own(language, 'FAMILY')]),
  );
  const changes = new Map<string, [string, string][]>();
  const set = (column: string, language: string, cell: string): void => {
    if (!changes.has(column)) changes.set(column, []);
    changes.get(column)?.push([language, cell]);
  };
  matches.forEach(({ language, by, languoid }, at) => {
    const known = { ...facts[at], FAMILY: familyNames.get(facts[at].FAMILY) ?? facts[at].FAMILY };
    // Half of one location and half of another would be neither.
    const isLocated = own(language, 'LATITUDE') + own(language, 'LONGITUDE') !== '';
    const open = FILLED.filter((column) => own(language, column) === '');
    if (isLocated) known.LATITUDE = known.LONGITUDE = '';
    for (const column of open) set(column, language, known[column]);
    const isOurs = open.includes('GLOTTOCODE') && languoid && by !== 'glottocode';
    set(MATCHED_BY, language, isOurs || by === 'person' ? (by ?? '') : '');
    set(GLOTTOLOG_PATH, language, known[GLOTTOLOG_PATH]);
    const filled = open.filter((column) => known[column] !== '');
    set(FILLED_IN, language, filled.map((column) => `${column}=${known[column]}`).join('; '));
  });
  return [...changes].reduce(
    (table, [column, cells]) => withFacts(table, column, cells),
    languages,
  );
}

/** The table after a person has chosen a language's Glottocode, or '' for none. */
export function withSettled(
  names: readonly string[],
  languages: Table,
  glottolog: Glottolog,
  [language, glottocode]: readonly [language: string, glottocode: string],
): Table {
  const known = indexOf(glottolog).byCode.has(glottocode) ? glottocode : '';
  const coded = withFacts(languages, 'GLOTTOCODE', [[language, known]]);
  const marked = withFacts(coded, MATCHED_BY, [[language, 'person']]);
  return withMatches(marked, matchLanguages(names, marked, glottolog), glottolog);
}

function factsFrom(glottolog: Glottolog, languoid: Languoid | undefined): Facts {
  const lineage = languoid ? lineageOf(glottolog, languoid) : [];
  // A dialect may leave its location to its language, but a family's centre is no language's place.
  const sources = lineage.filter((each) => each === languoid || each.level !== 'family').reverse();
  const place = sources.find(({ latitude }) => latitude !== '');
  const descent = languoid && isGenealogical(lineage) ? lineage.map(({ name }) => name) : [];
  return {
    GLOTTOCODE: languoid?.glottocode ?? '',
    FAMILY: descent[0] ?? '',
    MACROAREA: sources.find(({ macroarea }) => macroarea !== '')?.macroarea ?? '',
    LATITUDE: place?.latitude ?? '',
    LONGITUDE: place?.longitude ?? '',
    [GLOTTOLOG_PATH]: descent.join(PATH_STEP),
  };
}

/**
 * What the user calls each of Glottolog's families, where they call it one thing. "IE" beside
 * "Indo-European" would make relatives look unrelated.
 */
function ownFamilyNames(pairs: readonly string[][]): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (const [family, own] of pairs) {
    if (family === '' || own === '') continue;
    names.set(family, !names.has(family) || names.get(family) === own ? own : undefined);
  }
  return names;
}
