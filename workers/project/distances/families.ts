import { geoCentroid } from 'd3';
import familiesTask from '../../../src/core/distances/families/families.task.ts';
import type { FamilyPair, FamilyPairs } from '../../../src/core/distances/families/families.ts';
import { familyOptions, type FamilyOptions } from '../../../src/core/distances/families/options.ts';
import { CLASSIFICATIONS } from '../../../src/core/glottolog/classification.ts';
import { fingerprint, wordsBasis, type Provenance } from '../../../src/core/project/result.ts';
import { coordinatesOf } from '../../../src/core/quality/lists.ts';
import { parseOptions } from '../../../src/core/run/options.ts';
import { splitOptions, type TreeOptions } from '../../../src/core/trees/options.ts';
import { resolveGroups } from '../../../src/core/trees/source.ts';
import { cellsOf } from '../../../src/core/wordlist/table.ts';
import { factsOf } from '../../../src/core/wordlist/wordlist.ts';
import { provenanceOf, type ResultKind, type Session } from '../session.ts';
import { commandWith } from '../tree-sources.ts';

export interface FamilyPlace {
  readonly name: string;
  readonly latitude: number;
  readonly longitude: number;
}

export interface FamilyView {
  readonly families: number;
  readonly tested: number;
  /** The related pairs and the next most significant. */
  readonly pairs: readonly FamilyPair[];
  readonly places: readonly FamilyPlace[];
  readonly provenance: Provenance & { readonly stale: boolean };
}

const FAMILY_COLUMNS = Object.values(CLASSIFICATIONS).flatMap(({ columns }) => columns);
/** The world has 58,000 pairs, too many to store and to show. */
const MOST_UNRELATED = 200;

const FAMILIES: ResultKind<FamilyPairs & { tested: number }> = {
  name: 'family-pairs',
  basis: (wordlist, { groupBy }) =>
    [
      wordsBasis(wordlist),
      ...['NAME', ...(groupBy ? [groupBy as string] : FAMILY_COLUMNS)].map((column) =>
        fingerprint(cellsOf(wordlist.languages, column)),
      ),
    ].join(),
};

export function languageColumns(session: Session): string[] {
  return session.wordlist.languages.columns.map(({ name }) => name);
}

/** The languages, the concepts and the sounds' scores are those that the trees are set to. */
export async function testFamilies(
  session: Session,
  asked: FamilyOptions,
  shared: TreeOptions = {},
): Promise<void> {
  const { wordlist } = session;
  const {
    measure: _measure,
    cognates: _cognates,
    ...compared
  } = resolveGroups(wordlist, splitOptions(shared)[1]);
  const { languages, pmi, ...plain } = { ...compared, ...asked };
  const options = { ...parseOptions(familyOptions, plain), languages, pmi };
  const basis = FAMILIES.basis(wordlist, options);
  const warnings: string[] = [];
  const { families, pairs } = await session.run(
    'Testing pairs of families',
    familiesTask,
    { wordlist, options },
    (each) => warnings.push(each),
  );
  const tested = pairs.filter(({ p }) => !Number.isNaN(p));
  const kept = tested.slice(0, tested.filter(({ related }) => related).length + MOST_UNRELATED);
  const command = commandWith(session, 'families', familyOptions, options);
  const value = { families, pairs: kept, tested: tested.length };
  session.keep(FAMILIES, value, { basis, options, command, warnings });
}

export function familyView(session: Session): FamilyView | undefined {
  const result = session.result(FAMILIES);
  if (!result) return undefined;
  const { families, pairs, tested } = result.value;
  const [latitudeOf, longitudeOf] = ['LATITUDE', 'LONGITUDE'].map((column) =>
    factsOf(session.wordlist.languages, column),
  );
  const places = families.flatMap(({ name, members }) => {
    const coordinates = members
      .flatMap((member) => coordinatesOf(latitudeOf(member), longitudeOf(member)) ?? [])
      .map(({ latitude, longitude }) => [longitude, latitude]);
    const [longitude, latitude] = geoCentroid({ type: 'MultiPoint', coordinates });
    return Number.isNaN(latitude) ? [] : { name, latitude, longitude };
  });
  return { families: families.length, tested, pairs, places, provenance: provenanceOf(result) };
}
