import { mainBranches } from '../../src/core/glottolog/branches.ts';
import { classificationsIn, pathsIn } from '../../src/core/glottolog/classification.ts';
import { membershipsIn, selectLanguages, type Groups } from '../../src/core/glottolog/select.ts';
import { looseName } from '../../src/core/glottolog/names.ts';
import { foldName } from '../../src/core/wordlist/names.ts';
import { factsOf } from '../../src/core/wordlist/wordlist.ts';
import type { Session } from './session.ts';
import { languageNames, sourceOf } from './tree-sources.ts';

export type GroupSizes = readonly (readonly [name: string, languages: number])[];

export interface LanguageColours {
  readonly columns: readonly string[];
  readonly column: string;
  readonly values: ReadonlyMap<string, string>;
}

/** What there is to build from. */
export function about(session: Session): { source?: 'words' | 'matrix'; languages: number } {
  const source = sourceOf(session);
  return {
    source: source && ('forms' in source ? 'words' : 'matrix'),
    languages: languageNames(session).length,
  };
}

/** The families with their subgroups, and the areas, the largest first. */
export function groups(session: Session): Record<keyof Groups, GroupSizes> {
  const memberships = membershipsIn(session.wordlist.languages);
  const sizesOf = (groupsOf: (name: string) => string[]): GroupSizes => {
    const keys = new Map<string, string>();
    const found = new Map<string, { name: string; members: Set<string> }>();
    for (const language of languageNames(session)) {
      for (const name of groupsOf(language)) {
        const key = keys.get(name) ?? looseName(name);
        keys.set(name, key);
        if (!found.get(key)?.members.add(language))
          found.set(key, { name, members: new Set([language]) });
      }
    }
    const sizes = Array.from(found.values(), ({ name, members }) => [name, members.size] as const);
    return sizes.sort((one, other) => other[1] - one[1]);
  };
  return { family: sizesOf(memberships.family), area: sizesOf(memberships.area) };
}

export function languagesIn(session: Session, asked: Groups): string[] {
  return selectLanguages(languageNames(session), session.wordlist.languages, asked);
}

const NOT_FOR_COLOUR = /^(NAME|LATITUDE|LONGITUDE|GLOTTOLOG_(FILLED|PATH)|GLOTTOCODE_BY)$/i;
/** Not a column: the level of the best classification that parts the leaves. */
const BRANCH = 'main branch';
const USUAL_COLOURS = ['FAMILY', 'SUBGROUP', BRANCH, 'MACROAREA'];

/**
 * The columns of the language table that a drawing can be coloured by, and one's values. Unless one
 * is asked for, it is the first of the usual ones that tells the leaves apart; '' asks for none.
 */
export function colours(
  session: Session,
  asked: string | undefined,
  leaves: readonly string[],
): LanguageColours {
  const { languages } = session.wordlist;
  const [classification] = classificationsIn(leaves, languages);
  const columns = languages.columns
    .filter(({ name, cells }) => !NOT_FOR_COLOUR.test(name) && cells.some(Boolean))
    .map(({ name }) => name);
  if (classification) columns.unshift(BRANCH);
  const valuesOf = (column: string): string[] =>
    column === BRANCH
      ? mainBranches(leaves.map(pathsIn(languages, classification)))
      : leaves.map(factsOf(languages, column));
  const usual = (): string | undefined =>
    USUAL_COLOURS.map((name) => columns.find((each) => foldName(each) === foldName(name))).find(
      (name) => name && new Set(valuesOf(name).filter(Boolean)).size > 1,
    );
  const column = (asked === '' || columns.includes(asked ?? '') ? asked : usual()) ?? '';
  const values = valuesOf(column);
  return { columns, column, values: new Map(leaves.map((leaf, at) => [leaf, values[at]])) };
}
