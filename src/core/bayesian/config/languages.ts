// Which languages and features are in the analysis, and the groups that the config names.
import { DataError, withPlace, type Place } from '../../errors.ts';
import { randomStream } from '../../statistics/random.ts';
import { listed } from '../../wording.ts';
import { isKnown } from '../model/features.ts';
import { languagesIn, type Dataset } from './data.ts';
import type { Entry } from './ini.ts';
import type { Settings } from './settings.ts';
import { listIn, nameFinder, splitNames, type Reader } from './sources.ts';
import { suggestion } from './suggest.ts';
import { NEEDS_GLOTTOLOG, type Taxonomy } from './taxonomy.ts';

/** The languages that a list of languages, groups and clades stands for, in ascending order. */
export type GroupFinder = (text: string, place?: Place) => number[];

/** Those of `names` that a list option gives. The rest of the list gets a warning. */
export async function namesListed(
  reader: Reader,
  value: string | undefined,
  place: Place | undefined,
  names: Iterable<string>,
): Promise<Set<string> | undefined> {
  if (value === undefined || value === '*') return undefined;
  const find = nameFinder(names);
  const items = await listIn(reader, value, place, (name) => find(name) !== undefined);
  const unknown = items.filter((item) => find(item) === undefined);
  if (unknown.length > 0)
    reader.context.warn(withPlace(`Not in the data: ${listed(unknown)}.`, place));
  return new Set(items.flatMap((item) => find(item) ?? []));
}

export async function withChosenFeatures(
  dataset: Dataset,
  { name, features, exclusions, placeOf }: Settings<'model'>,
  reader: Reader,
): Promise<Dataset> {
  const all = [...dataset.features.keys()];
  const kept = await namesListed(reader, features, placeOf('features'), all);
  const excluded = await namesListed(reader, exclusions, placeOf('exclusions'), all);
  const chosen = [...dataset.features].filter(([feature]) => {
    const reason =
      kept?.has(feature) === false ? 'not listed' : excluded?.has(feature) && 'excluded';
    if (reason) reader.omit('feature', `${reason} in ${name}`, feature);
    return !reason;
  });
  if (chosen.length === 0)
    throw new DataError(`The model ${name} has no features.`, placeOf('features'));
  return { ...dataset, features: new Map(chosen) };
}

export async function chooseLanguages(
  candidates: readonly string[],
  datasets: readonly Dataset[],
  settings: Settings<'languages'>,
  taxonomy: Taxonomy,
  reader: Reader,
): Promise<string[]> {
  const { placeOf, minimum_data: least, subsample_size: size } = settings;
  let languages = candidates.toSorted();
  const keep = (
    key: Parameters<typeof placeOf>[0],
    reason: string,
    test: (name: string) => boolean,
  ): void => {
    const before = languages;
    languages = before.filter(
      (name) => test(name) || (reader.omit('language', reason, name), false),
    );
    if (languages.length < 2) {
      const left = languages.length === 0 ? 'no language' : `only ${languages[0]}`;
      throw new DataError(`The option ${key} leaves ${left} of ${listed(before)}.`, placeOf(key));
    }
  };
  if (languages.length < 2) throw new DataError('A tree needs at least two languages.');
  const listedOnes = await namesListed(
    reader,
    settings.languages,
    placeOf('languages'),
    candidates,
  );
  if (listedOnes) keep('languages', 'not listed', (name) => listedOnes.has(name));
  for (const key of ['families', 'macroareas'] as const) {
    if (settings[key] === undefined) continue;
    const keysOf = (name: string): string[] => {
      const { keys, macroareas } = taxonomy.standingOf(name);
      return key === 'families' ? [...keys] : macroareas.map((area) => area.toLowerCase());
    };
    const known = new Set(candidates.flatMap(keysOf));
    if (known.size === 0) taxonomy.require([], `The option ${key}`, placeOf(key));
    const asked = await listIn(reader, settings[key], placeOf(key), (each) =>
      known.has(each.toLowerCase()),
    );
    for (const group of asked.filter((each) => !known.has(each.toLowerCase()))) {
      const message = `No language is in ${group}.${suggestion(group, known)}`;
      reader.context.warn(withPlace(message, placeOf(key)));
    }
    const wanted = new Set(asked.map((each) => each.toLowerCase()));
    keep(key, `not in the ${key}`, (name) => keysOf(name).some((each) => wanted.has(each)));
  }
  const excluded = await namesListed(
    reader,
    settings.exclusions,
    placeOf('exclusions'),
    candidates,
  );
  if (excluded) keep('exclusions', 'excluded', (name) => !excluded.has(name));
  const features = datasets.flatMap((dataset) => [...dataset.features.values()]);
  const share = (name: string): number =>
    features.filter((cells) => isKnown(cells.get(name))).length / features.length;
  if (least > 0) keep('minimum_data', 'too little data', (name) => !(share(name) < least));
  if (settings.overlap === 'intersection') {
    const sets = datasets.map(languagesIn);
    keep('overlap', 'not in every dataset', (name) => sets.every((each) => each.has(name)));
  }
  if (size > 0 && size < languages.length) {
    const random = randomStream(languages.length, size);
    const drawn = languages.map((name) => ({ name, lot: random() })).sort((a, b) => a.lot - b.lot);
    const sample = new Set(drawn.slice(0, size).map(({ name }) => name));
    keep('subsample_size', 'not in the subsample', (name) => sample.has(name));
  }
  return languages;
}

/** `dropped` are languages of the data that are not in the analysis, which a group may still name. */
export function groupFinder(
  languages: readonly string[],
  dropped: readonly string[],
  groups: readonly Entry[],
  taxonomy: Taxonomy,
  warn: (message: string) => void,
): GroupFinder {
  const all = [...languages.keys()];
  const members = new Map<string, number[]>([
    ...dropped.map((name): [string, number[]] => [name, []]),
    ['root', all],
    ...languages.map((name, at): [string, number[]] => [name, [at]]),
  ]);
  let find = nameFinder(members.keys());
  const inClade = (name: string, among: readonly string[]): number[] =>
    [...among.keys()].filter((at) => taxonomy.standingOf(among[at]).keys.has(name.toLowerCase()));
  const lookUp = (name: string): number[] | undefined => {
    if (members.has(name)) return members.get(name);
    const clade = inClade(name, languages);
    if (clade.length > 0) return clade;
    return members.get(find(name) ?? '') ?? (inClade(name, dropped).length > 0 ? [] : undefined);
  };
  const finder: GroupFinder = (text, place) => {
    const found = splitNames(text, (name) => lookUp(name) !== undefined).flatMap((name) => {
      const some = lookUp(name);
      if (some) return some;
      if (taxonomy.knows(name)) {
        warn(withPlace(`No language of ${name} is in the data.`, place));
        return [];
      }
      const clades = languages.flatMap((each) => taxonomy.standingOf(each).ancestors);
      const hint = suggestion(name, new Set([...members.keys(), ...clades]));
      const advice = hint || (taxonomy.hasGlottolog ? '' : ` ${NEEDS_GLOTTOLOG}`);
      throw new DataError(`${name} is no language, group or clade of this data.${advice}`, place);
    });
    if (found.length === 0)
      throw new DataError(`No language of ${text} is in the analysis.`, place);
    return [...new Set(found)].sort((a, b) => a - b);
  };
  for (const { key, value, place } of groups) {
    members.set(key, finder(value, place));
    find = nameFinder(members.keys());
  }
  return finder;
}
