// A config's text as checked values, each of which knows the line that it came from.
import { DataError, type Place } from '../../errors.ts';
import { optionFields, type OptionField } from '../../run/options.ts';
import { memoize } from '../../memoize.ts';
import { listed } from '../../wording.ts';
import { headingOf, mergeSections, parseIni, type Entry, type Section } from './ini.ts';
import { SECTIONS, type SectionKind, type Values } from './options.ts';
import { suggestion } from './suggest.ts';

export interface ConfigFile {
  readonly name?: string;
  readonly text: string;
}

export type Settings<Kind extends SectionKind> = Values<Kind> & {
  readonly name: string;
  /** The line of an option, or of the section if it was not given. */
  readonly placeOf: (key?: keyof Values<Kind>) => Place | undefined;
};

export interface Config {
  readonly admin: Settings<'admin'>;
  readonly mcmc: Settings<'mcmc'>;
  readonly languages: Settings<'languages'>;
  readonly models: readonly Settings<'model'>[];
  readonly clocks: readonly Settings<'clock'>[];
  readonly geography?: Settings<'geography'>;
  readonly groups: readonly Entry[];
  readonly calibrations: readonly Entry[];
  readonly regions: readonly Entry[];
  readonly priors: readonly Entry[];
}

const KINDS = [...Object.keys(SECTIONS), 'language_groups', 'calibration', 'geo_priors', 'priors'];
const ALIASES = new Map([
  ['monophyletic', 'monophyly'],
  ['binarized', 'binarised'],
]);

const fieldsOf = memoize(optionFields);

/** Reads and merges the files. Whatever is misspelt or out of range is refused, with its line. */
export function readConfig(files: readonly ConfigFile[]): Config {
  const sections = mergeSections(files.map(({ name, text }) => parseIni(text, name)));
  for (const section of sections) {
    const { kind, name, place } = section;
    if (KINDS.includes(kind) && (name === '' || kind === 'model' || kind === 'clock')) continue;
    const hint = suggestion(name ? `${kind}_${name}` : kind, KINDS) || suggestion(kind, KINDS);
    const known = hint || ` The sections are ${listed(KINDS, 20)}.`;
    throw new DataError(`There is no section [${headingOf(section)}].${known}`, place);
  }
  const all = (kind: string): Section[] => sections.filter((each) => each.kind === kind);
  const entries = (kind: string): Entry[] => all(kind)[0]?.entries ?? [];
  const config = {
    admin: settingsOf('admin', all('admin')[0]),
    mcmc: settingsOf('mcmc', all('mcmc')[0]),
    languages: settingsOf('languages', all('languages')[0]),
    models: all('model').map((section) => settingsOf('model', section)),
    clocks: all('clock').map((section) => settingsOf('clock', section)),
    geography: all('geography').map((section) => settingsOf('geography', section))[0],
    groups: entries('language_groups'),
    calibrations: entries('calibration'),
    regions: entries('geo_priors'),
    priors: entries('priors'),
  };
  if (!config.geography && config.models.length === 0) {
    const place = { file: files.at(-1)?.name };
    throw new DataError('A config needs a [model NAME] or a [geography] section.', place);
  }
  if (!config.geography && all('geo_priors').length > 0) {
    throw new DataError('[geo_priors] needs a [geography] section.', all('geo_priors')[0].place);
  }
  return config;
}

export function settingsOf<Kind extends SectionKind>(
  kind: Kind,
  section?: Section,
): Settings<Kind> {
  const fields = fieldsOf(SECTIONS[kind]);
  const given = new Map<string, Entry>();
  for (const entry of section?.entries ?? []) {
    const key = ALIASES.get(entry.key) ?? entry.key;
    if (!fields.some((field) => field.key === key)) throw unknownOption(kind, entry);
    if (entry.value !== '' && (key !== entry.key || !given.has(key))) given.set(key, entry);
  }
  const values = fields.flatMap((field) => {
    const entry = given.get(field.key);
    return entry ? [[field.key, valueOf(field, entry)]] : [];
  });
  const parsed = SECTIONS[kind].safeParse(Object.fromEntries(values));
  const placeOf = (key?: PropertyKey): Place | undefined =>
    (given.get(String(key)) ?? section)?.place;
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new DataError(`${String(path[0])}: ${message}.`, placeOf(path[0]));
  }
  const name = section?.name || (kind === 'clock' ? 'default' : kind);
  return { ...(parsed.data as Values<Kind>), name, placeOf };
}

/** For a form: the values that can be read, and the spelling of each option that has two. */
export function formValues(
  kind: SectionKind,
  section?: Section,
): { values: Record<string, unknown>; keys: Record<string, string> } {
  const values: Record<string, unknown> = {};
  const keys: Record<string, string> = {};
  for (const entry of section?.entries ?? []) {
    const field = fieldsOf(SECTIONS[kind]).find(
      ({ key }) => key === (ALIASES.get(entry.key) ?? entry.key),
    );
    if (!field) continue;
    keys[field.key] = entry.key;
    try {
      values[field.key] = valueOf(field, { ...entry, value: entry.value.replace(/,?\n/g, ', ') });
    } catch {
      // The config's own check reports it.
    }
  }
  return { values, keys };
}

function valueOf({ kind, choices }: OptionField, { key, value, place }: Entry): unknown {
  const word = value.toLowerCase();
  const refuse = (expected: string): never => {
    throw new DataError(`${key} cannot be "${value}". ${expected}`, place);
  };
  if (kind === 'switch') {
    if (/^(true|yes|on|1)$/.test(word)) return true;
    return /^(false|no|off|0)$/.test(word) ? false : refuse('It is true or false.');
  }
  if (kind === 'choice') {
    const meant = word === 'approximate' ? 'approx' : word;
    if (choices.includes(meant)) return meant;
    return refuse(`It is one of ${choices.join(', ')}.${suggestion(word, choices)}`);
  }
  if (kind !== 'number' && kind !== 'integer') return value;
  const number = Number(
    kind === 'integer' ? word.replace(/(?<=\d)[_, ](?=\d{3}(?!\d))/g, '') : word,
  );
  return Number.isFinite(number) ? number : refuse('It is a number, with a point for decimals.');
}

function unknownOption(kind: SectionKind, { key, place }: Entry): DataError {
  const keysOf = (each: SectionKind): string[] => Object.keys(SECTIONS[each].shape);
  const home = (Object.keys(SECTIONS) as SectionKind[]).find((each) => keysOf(each).includes(key));
  const hint = home
    ? ` It belongs in [${headingOf({ kind: home, name: '' })}].`
    : suggestion(key, keysOf(kind)) || ` Its options are ${listed(keysOf(kind), 40)}.`;
  return new DataError(`[${headingOf({ kind, name: '' })}] has no option ${key}.${hint}`, place);
}
