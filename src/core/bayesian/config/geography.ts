import { DataError } from '../../errors.ts';
import { filledIn, placeIn } from '../../formats/tables/sheet.ts';
import { listed } from '../../wording.ts';
import type { Geography } from '../model/analysis.ts';
import { UNKNOWN } from '../model/features.ts';
import { clockNameOf } from './clocks.ts';
import { headerRowIn, LANGUAGE_HEADING, sheetOf, valueIn } from './data.ts';
import { fixed, vague } from './priors.ts';
import type { Scope } from './scope.ts';
import type { Settings } from './settings.ts';
import { listIn, nameFinder, splitNames } from './sources.ts';
import { locationOf, NEEDS_GLOTTOLOG } from './taxonomy.ts';

const HEADINGS = {
  language: LANGUAGE_HEADING,
  latitude: /^lat(?:itude)?$/i,
  longitude: /^lon(?:g|gitude)?$/i,
};

export async function geographyOf(
  scope: Scope,
  settings: Settings<'geography'>,
): Promise<Geography> {
  const { config, languages, reader, taxonomy, priors } = scope;
  const locations = languages.map((name) => taxonomy.standingOf(name).location);
  const find = nameFinder(languages);
  for (const path of splitNames(settings.data ?? '', (each) => reader.file(each) !== undefined)) {
    const sheet = await sheetOf(reader.required(path, settings.placeOf('data')), reader);
    const top = headerRowIn(sheet, (heading) => LANGUAGE_HEADING.test(heading));
    const [language, north, east] = Object.entries(HEADINGS).map(([what, pattern]) => {
      const column = sheet.rows[top]?.findIndex((heading) => pattern.test(heading)) ?? -1;
      if (column < 0) throw new DataError(`The table needs a ${what} column.`, placeIn(sheet));
      return column;
    });
    sheet.rows.forEach((row, at) => {
      const name = at > top && filledIn(row) > 0 ? find(row[language] ?? '') : undefined;
      if (name === undefined) return;
      const location = locationOf(row[north] ?? '', row[east] ?? '');
      const isUnknown = [north, east].some((column) => valueIn(row[column]) === UNKNOWN);
      if (
        !isUnknown &&
        !(location && Math.abs(location[0]) <= 90 && Math.abs(location[1]) <= 180)
      ) {
        throw new DataError(
          `${row[north]}, ${row[east]} is no latitude and longitude.`,
          placeIn(sheet, at),
        );
      }
      locations[languages.indexOf(name)] = location;
    });
  }
  const unlocated = languages.filter((_, at) => !locations[at]);
  if (unlocated.length === languages.length) {
    throw new DataError(`No language has a location. ${NEEDS_GLOTTOLOG}`, settings.placeOf());
  }
  if (unlocated.length > 0)
    reader.context.warn(`Without a location, which is sampled: ${listed(unlocated)}.`);

  const points = new Map<string, Geography['points'][number]>();
  const add = (
    name: string,
    place = settings.placeOf('sampling_points'),
    region?: string,
  ): void => {
    const members = scope.group(name, place);
    if (!points.has(members.join())) {
      points.set(members.join(), { name, id: scope.groupId(name), languages: members, region });
    }
  };
  for (const { key, value, place } of config.regions) {
    reader.required(value, place);
    for (const name of splitNames(key, (each) => find(each) !== undefined)) add(name, place, value);
  }
  const asked = await listIn(
    reader,
    settings.sampling_points,
    settings.placeOf('sampling_points'),
    (each) => find(each) !== undefined,
  );
  for (const name of [...asked, ...unlocated]) add(name);

  const clock = clockNameOf(settings, config);
  const isShared = config.models.some((model) => clockNameOf(model, config) === clock);
  if (isShared)
    reader.context.warn(
      'Geography shares a clock with the data, which may fit badly. Add [clock geography].',
    );
  const id = 'sphericalPrecision:geography';
  return {
    clock,
    precision:
      isShared || (config.models.length === 0 && config.calibrations.length === 0)
        ? priors.parameter({ key: 'geo_precision', id, start: 100, prior: vague(100) })
        : fixed(id, 100),
    locations: locations.map(
      (each) => each && [Number(each[0].toFixed(2)), Number(each[1].toFixed(2))],
    ),
    points: [...points.values()],
    logsLocations: settings.log_locations,
  };
}
