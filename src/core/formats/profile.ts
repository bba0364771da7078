// Orthography profiles (Moran and Cysouw 2018): tables that say which sounds each grapheme spells.
import { DataError } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { cellsOf, findColumn, tableFromRows, type Table } from '../wordlist/table.ts';
import type { InputFile } from './files.ts';
import { decodeText, parseDelimited } from './text.ts';

/** An orthography profile: a `Grapheme` column, a column of sounds, and any others as notes. */
export interface Profile {
  readonly table: Table;
  /** The column of sounds. Where its cell is empty, the grapheme stands for itself. */
  readonly output: string;
}

export const GRAPHEME = 'Grapheme';
/** What a character becomes if no grapheme covers it. */
export const UNMATCHED = '\uFFFD';

const HEADER = /^(?:(?!#)[^\n]*?([\t,;]))? *"?graphemes?"? *(?:([\t,;])|$)/im;
const NOTE_COLUMN =
  /^(?:graphemes?|freq|count|unicode|codepoints?|examples?|sca|notes?|comments?)/i;
const WORDLIST_COLUMN =
  /(?:^|[\t,;]) *"?(?:doculect|language[ _]id|taxon|concept|parameter[ _]id)\b/i;
const HEADER_LINES = 20;

/** Whether a text has a profile's header among its first lines. */
export function isProfile(text: string): boolean {
  return headerOf(text) !== undefined;
}

/** Reads a profile with tabs, commas or semicolons between its cells. */
export function readProfile({ name: file, bytes }: InputFile): Profile {
  const lines = decodeText(bytes, undefined, { file }).split(/\r\n?|\n/);
  const header = headerOf(lines.slice(0, HEADER_LINES).join('\n'));
  if (!header) throw new DataError('An orthography profile needs a column Grapheme.', { file });
  const { line, delimiter } = header;
  // A quotation mark may be a grapheme, and tab-separated files write it both bare and quoted.
  const quote = delimiter === '\t' ? '' : '"';
  const text = '\n'.repeat(line) + lines.slice(line).join('\n');
  const [written, ...rows] = parseDelimited(text, { delimiter, quote, file })
    .slice(line)
    .map((row) => row.map((cell) => (quote ? cell : unquoted(cell))));
  const names: string[] = [];
  for (const [index, cell] of written.entries()) {
    const name = /^graphemes?$/i.test(cell.trim()) ? GRAPHEME : cell.trim();
    const free = name !== '' && !names.some((each) => each.toUpperCase() === name.toUpperCase());
    names.push(free ? name : `${name}_${index + 1}`);
  }
  const long = rows.findIndex((row) => row.slice(names.length).some((cell) => cell.trim()));
  if (long >= 0) {
    throw new DataError('This row has more cells than the header.', {
      file,
      line: line + long + 2,
    });
  }
  const table = tableFromRows(
    names,
    rows
      .filter((row) => row.some((cell) => cell.trim()))
      .map((row) => names.map((_, column) => row[column]?.trim() ?? '')),
  );
  const other = names.find((name) => !NOTE_COLUMN.test(name) && !name.startsWith('_'));
  return { table, output: findColumn(table, 'IPA')?.name ?? other ?? 'IPA' };
}

/** The profile as TSV, which Lexibank and the `segments` package read. */
export function writeProfile({ table }: Profile): string {
  const lineOf = (cells: readonly string[]): string => `${cells.map(quoted).join('\t')}\n`;
  const rows = Array.from({ length: table.size }, (_, row) =>
    table.columns.map(({ cells }) => cells[row]),
  );
  return [table.columns.map(({ name }) => name), ...rows].map(lineOf).join('');
}

/** A form as a profile reads it. */
export interface Spelling {
  readonly segments: readonly string[];
  /** The characters that no grapheme covers. */
  readonly unmatched: readonly string[];
}

/** Reads each word from the left, longest grapheme first, with `^` and `$` at its edges. */
export function applyToForm(profile: Profile, form: string): Spelling {
  const { sounds, longest } = rulesOf(profile);
  const segments: string[] = [];
  const unmatched: string[] = [];
  for (const word of form.normalize('NFC').match(/\S+/g) ?? []) {
    if (segments.length > 0) segments.push('+');
    const text = `^${word}$`;
    for (let at = 0; at < text.length;) {
      let end = Math.min(at + longest, text.length);
      while (end > at && !sounds.has(text.slice(at, end))) end--;
      if (end > at) {
        segments.push(...(sounds.get(text.slice(at, end)) as string[]));
        at = end;
        continue;
      }
      const character = String.fromCodePoint(text.codePointAt(at) as number);
      if (at > 0 && at < text.length - 1) {
        segments.push(UNMATCHED);
        unmatched.push(character);
      }
      at += character.length;
    }
  }
  return { segments, unmatched };
}

const rulesOf = memoize(({ table, output }: Profile) => {
  const outputs = cellsOf(table, output);
  const sounds = new Map<string, readonly string[]>();
  let longest = 0;
  for (const [row, written] of cellsOf(table, GRAPHEME).entries()) {
    const grapheme = written.normalize('NFC');
    if (grapheme === '' || sounds.has(grapheme)) continue;
    const cell = outputs[row].trim() || grapheme.replace(/^\^|\$$/g, '');
    const tokens = cell.normalize('NFC').split(/\s+/);
    sounds.set(
      grapheme,
      tokens.filter((token) => token !== '' && token !== 'NULL'),
    );
    longest = Math.max(longest, grapheme.length);
  }
  return { sounds, longest };
});

function headerOf(text: string): { line: number; delimiter: string } | undefined {
  for (const [line, content] of text.split(/\r\n?|\n/, HEADER_LINES).entries()) {
    if (WORDLIST_COLUMN.test(content)) return undefined;
    const found = HEADER.exec(content);
    if (found) return { line, delimiter: found[1] ?? found[2] ?? '\t' };
  }
  return undefined;
}

function unquoted(cell: string): string {
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function quoted(cell: string): string {
  const text = cell.replace(/[\t\r\n]/g, ' ');
  return text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
}
