// What a config refers to, and the record of what was made of it.
import { DataError, type Place } from '../../errors.ts';
import { asText } from '../../formats/encoding.ts';
import type { InputFile } from '../../formats/files.ts';
import type { Glottolog } from '../../glottolog/catalogue.ts';
import type { RunContext } from '../../run/context.ts';
import { counted, listed } from '../../wording.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { CustomSubstitution, FeatureSummary, Parameter } from '../model/analysis.ts';
import type { Distribution } from '../model/distribution.ts';

export interface Sources {
  /** The file at a path that the config gives, or undefined if there is none. */
  readonly read?: (path: string) => Uint8Array | undefined;
  /** The paths of the files within a folder, or undefined if it is none. */
  readonly list?: (path: string) => readonly string[] | undefined;
  /** Data that is open already, by what the option `data` calls it. */
  readonly wordlists?: ReadonlyMap<string, Wordlist>;
  /** Takes the place of every model's data. */
  readonly standardInput?: Uint8Array;
  /** Is called only if the config has a use for it. */
  readonly glottolog?: (release: string) => Promise<Glottolog | undefined>;
  /** By what the option `model` calls them. */
  readonly models?: Readonly<Record<string, CustomModel>>;
}

/** A substitution model that Etymon lacks. Data, rates, clocks and corrections work as for any other. */
export interface CustomModel {
  /** Whether it takes the presence and absence of cognate sets, or each feature's states. */
  readonly data: 'binary' | 'multistate';
  /** Is called for each feature, or once for a binary model that shares its parameters. */
  readonly substitution: (request: {
    readonly states: number;
    readonly features: readonly FeatureSummary[];
    /** Makes an input that is estimated and logged, and whose prior `[priors]` can change. */
    readonly parameter: (name: string, start: readonly number[], prior: Distribution) => Parameter;
  }) => CustomSubstitution;
}

/** Something of the data that is not in the analysis. */
export interface Omission {
  readonly what: 'language' | 'feature' | 'column' | 'clock';
  readonly reason: string;
  readonly names: string[];
}

export function omissionText({ what, reason, names }: Omission, most?: number): string {
  return `Left out, ${reason}: ${counted(names.length, what)} (${listed(names, most)}).`;
}

export interface Reader extends Sources {
  readonly context: RunContext;
  /** Those read so far. */
  readonly files: Map<string, Uint8Array>;
  readonly omissions: Omission[];
  readonly file: (path: string) => InputFile | undefined;
  readonly required: (path: string, place?: Place) => InputFile;
  readonly omit: (what: Omission['what'], reason: string, name: string) => void;
}

export function readerOf(sources: Sources, context: RunContext): Reader {
  const files = new Map<string, Uint8Array>();
  const omissions: Omission[] = [];
  const file = (name: string): InputFile | undefined => {
    const bytes = files.get(name) ?? sources.read?.(name);
    if (bytes) files.set(name, bytes);
    return bytes && { name, bytes };
  };
  return {
    ...sources,
    context,
    files,
    omissions,
    file,
    required(path, place) {
      const found = file(path);
      if (found) return found;
      throw new DataError(`There is no file ${path}.`, place);
    },
    omit(what, reason, name) {
      const known = omissions.find((each) => each.what === what && each.reason === reason);
      if (known) known.names.push(name);
      else omissions.push({ what, reason, names: [name] });
    },
  };
}

/** The lines that are neither blank nor comments, each with its place. */
export async function linesIn(file: InputFile): Promise<{ text: string; place: Place }[]> {
  const lines = (await asText(file)).text.split(/\r\n?|\n/);
  return lines
    .map((line, at) => ({ text: line.trim(), place: { file: file.name, line: at + 1 } }))
    .filter(({ text }) => /^[^#]/.test(text));
}

/** Names between commas or on lines of their own. A known name may hold a comma. */
export function splitNames(text: string, isKnown: (name: string) => boolean): string[] {
  return text.split('\n').flatMap((line) => {
    const pieces = line.split(',');
    const names: string[] = [];
    for (let from = 0, to; from < pieces.length; from = to) {
      to = Math.min(pieces.length, from + 4);
      while (to > from + 1 && !isKnown(pieces.slice(from, to).join(',').trim())) to--;
      names.push(pieces.slice(from, to).join(',').trim());
    }
    return names.filter(Boolean);
  });
}

/** The lines of the file that the value names, or else the names in the value. */
export async function listIn(
  reader: Reader,
  value: string | undefined,
  place: Place | undefined,
  isKnown: (name: string) => boolean = () => false,
): Promise<string[]> {
  if (value === undefined) return [];
  const isPath =
    /^[^,\n]*\.(?:txt|dat|csv|tsv|lst|list)$|^\.{0,2}\//i.test(value) && !isKnown(value);
  const file = isPath ? reader.required(value, place) : reader.file(value);
  if (!file) return splitNames(value, isKnown);
  return (await linesIn(file)).map(({ text }) => text);
}

/** Finds a name as it is, or else whatever its letter case and with spaces for underscores. */
export function nameFinder(names: Iterable<string>): (name: string) => string | undefined {
  const loose = (name: string): string => name.normalize().toLowerCase().replaceAll('_', ' ');
  const exact = new Set(names);
  const near = new Map<string, string | undefined>();
  for (const name of exact) near.set(loose(name), near.has(loose(name)) ? undefined : name);
  return (name) => (exact.has(name) ? name : near.get(loose(name)));
}
