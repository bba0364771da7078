// INI text as Python's configparser reads it, which is how BEASTling's configs are written.
import { DataError, type Place } from '../../errors.ts';

export interface Entry {
  readonly key: string;
  /** The lines of a continued value are joined by line breaks. */
  readonly value: string;
  readonly place: Place & { readonly line: number };
  readonly lastLine: number;
}

export interface Section {
  /** In lower case: `model` for `[Model my data]`. */
  readonly kind: string;
  /** The rest of the heading, with underscores for spaces. */
  readonly name: string;
  readonly place: Entry['place'];
  readonly entries: Entry[];
}

/** Sections whose keys are the user's names, in which letter case counts. */
const NAMING = ['calibration', 'language_groups', 'geo_priors', 'priors'];

export function parseIni(text: string, file?: string): Section[] {
  const sections: Section[] = [];
  let keyIndent = Infinity;
  linesOf(text).forEach((written, at) => {
    const place = { file, line: at + 1 };
    const line = written.replace(/^\s*[#;].*|\s#.*|\s;\s.*/, '').trim();
    if (line === '') return;
    const indent = written.search(/\S/);
    const entries = sections.at(-1)?.entries;
    const heading = /^\[([^\]]+)\]$/.exec(line)?.[1];
    if (entries && indent > keyIndent) {
      const last = entries.pop() as Entry;
      entries.push({ ...last, value: `${last.value}\n${line}`.trim(), lastLine: place.line });
    } else if (heading !== undefined) {
      const section = { ...headed(heading), place, entries: [] };
      if (findSection(sections, section)) {
        throw new DataError(`The section [${heading}] is there twice.`, place);
      }
      sections.push(section);
      keyIndent = Infinity;
    } else {
      const [, name, value] = /^([^=:]+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
      if (name === undefined) {
        throw new DataError(`"${line.slice(0, 60)}" is no [section] or "option = value".`, place);
      }
      if (!entries) throw new DataError(`${name} comes before any [section].`, place);
      const key = NAMING.includes(sections[sections.length - 1].kind) ? name : name.toLowerCase();
      if (entries.some((entry) => entry.key === key)) {
        throw new DataError(`${key} is there twice in one section.`, place);
      }
      entries.push({ key, value: value.replace(/^"([^"]*)"$/, '$1'), place, lastLine: place.line });
      keyIndent = indent;
    }
  });
  return sections;
}

/** Later files win, key by key. */
export function mergeSections(files: readonly (readonly Section[])[]): Section[] {
  const merged: Section[] = [];
  for (const section of files.flat()) {
    const known = findSection(merged, section);
    if (!known) merged.push({ ...section, entries: [...section.entries] });
    else {
      for (const entry of section.entries) {
        const at = known.entries.findIndex(({ key }) => key === entry.key);
        known.entries[at < 0 ? known.entries.length : at] = entry;
      }
    }
  }
  return merged;
}

export function headingOf({ kind, name }: Pick<Section, 'kind' | 'name'>): string {
  return [kind === 'mcmc' ? 'MCMC' : kind, name].filter(Boolean).join(' ');
}

/** The text with one option set, or if `value` is undefined removed. All else stays as written. */
export function withOption(text: string, heading: string, key: string, value?: string): string {
  const section = findSection(parseIni(text), headed(heading));
  if (!section) {
    return value === undefined ? text : withOption(withSection(text, heading), heading, key, value);
  }
  const lines = linesOf(text);
  const { entries, place } = section;
  const entry = entries.find((each) => each.key === key);
  const margin = /^\s*/.exec(lines[(entries[0] ?? section).place.line - 1])?.[0] ?? '';
  const written =
    value === undefined ? [] : [`${margin}${key} = ${value.replaceAll('\n', `\n${margin}  `)}`];
  if (entry) lines.splice(entry.place.line - 1, entry.lastLine - entry.place.line + 1, ...written);
  else lines.splice(entries.at(-1)?.lastLine ?? place.line, 0, ...written);
  return lines.join('\n');
}

export function withSection(text: string, heading: string): string {
  if (findSection(parseIni(text), headed(heading))) return text;
  return `${text.trimEnd()}\n\n[${heading}]\n`.trimStart();
}

export function withoutSection(text: string, heading: string): string {
  const sections = parseIni(text);
  const section = findSection(sections, headed(heading));
  if (!section) return text;
  const lines = linesOf(text);
  const { line } = section.place;
  lines.splice(line - 1, (section.entries.at(-1)?.lastLine ?? line) - line + 1);
  return lines.join('\n').replace(/\n{3,}/g, '\n\n');
}

/** One text that says what the files say together. The first keeps its comments and layout. */
export function mergedText([first = '', ...later]: readonly string[]): string {
  let text = first;
  for (const section of later.flatMap((each) => parseIni(each))) {
    const heading = headingOf(section);
    text = withSection(text, heading);
    for (const { key, value } of section.entries) text = withOption(text, heading, key, value);
  }
  return text;
}

function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
}

function headed(heading: string): Pick<Section, 'kind' | 'name'> {
  const [kind, ...words] = heading.trim().split(/\s+/);
  return { kind: kind.toLowerCase(), name: words.join('_') };
}

function findSection(
  sections: readonly Section[],
  { kind, name }: Pick<Section, 'kind' | 'name'>,
): Section | undefined {
  return sections.find((each) => each.kind === kind && each.name === name);
}
