// The two formats of the ASJP database: its own text format, and a table with one list per row.
import { DataError } from '../errors.ts';
import type { Problem } from '../wordlist/problem.ts';
import { tableFromRows, type Cells } from '../wordlist/table.ts';
import { createWordlist, type Wordlist } from '../wordlist/wordlist.ts';
import { isMostlyUtf8 } from './encoding.ts';
import type { InputFile } from './files.ts';
import { isHeadingOf, keyOf } from './tables/headings.ts';
import type { Sheet } from './tables/sheet.ts';
import { decodeText } from './text.ts';

/** ASJP's labels for Swadesh's hundred concepts. A concept's number is its position from 1. */
export const ASJP_CONCEPTS: readonly string[] = `I you we this that who what not all many one two
  big long small woman man person fish bird dog louse tree seed leaf root bark skin flesh blood bone
  grease egg horn tail feather hair head ear eye nose mouth tooth tongue claw foot knee hand belly
  neck breast heart liver drink eat bite see hear know sleep die kill swim fly walk come lie sit
  stand give say sun moon star water rain stone sand earth cloud smoke fire ash burn path mountain
  red green yellow white black night hot cold full new good round dry name`.split(/\s+/);

/** The columns of the language table, each with its name in the table format. */
const FACTS = {
  NAME: 'names',
  FAMILY: 'wls_fam',
  GENUS: 'wls_gen',
  ETHNOLOGUE: 'e',
  CLASSIFICATION: 'hh',
  LATITUDE: 'lat',
  LONGITUDE: 'lon',
  SPEAKERS: 'pop',
  WALS: 'wcode',
  ISO: 'iso',
};

/** Where latitude, longitude, speakers, WALS code and ISO code stand in a list's second line. */
const FIXED_COLUMNS = [
  [2, 10],
  [10, 18],
  [18, 30],
  [33, 36],
  [39, 42],
];

const LIST_HEADER = /^([^\s{]+)\{([^.|}]*)\.?([^|}]*)\|?([^@}]*)@?([^}]*)/;
const TABLE_HEADER = /^\s*names\twls_fam\t/i;
const TEXT_START = /^[^\s{]+\{[^\r\n|]*\|.*[\r\n]+(?: .*[\r\n]+)?\d+\D.*\t/m;
const SNIFFED_BYTES = 16_384;

/** Looks at the start of the file only. */
export function isAsjp({ bytes }: InputFile): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
  return TABLE_HEADER.test(start) || TEXT_START.test(start);
}

/** One form per synonym, as written, in the column with the role `asjp`. */
export function readAsjp(file: InputFile): { wordlist: Wordlist; problems: Problem[] } {
  const lists = new Lists(file.name);
  const text = new TextDecoder().decode(file.bytes);
  if (TABLE_HEADER.test(text)) {
    const lines = text.split(lineEndOf(text));
    readTable(lines.length, (index) => cellsOfLine(lines[index]), lists);
  } else {
    // The format is Latin-1, but an editor saves it again as UTF-8.
    readText(isMostlyUtf8(text) ? text : decodeText(file.bytes, 'windows-1252'), lists);
  }
  return { wordlist: lists.toWordlist(), problems: lists.problems };
}

/** The table format as a spreadsheet has saved it again; nothing for any other sheet. */
export function readAsjpSheet({ file, rows }: Sheet): ReturnType<typeof readAsjp> | undefined {
  if (!rows.slice(0, 20).some(isTableHeader)) return undefined;
  const lists = new Lists(file);
  readTable(rows.length, (index) => rows[index], lists);
  return { wordlist: lists.toWordlist(), problems: lists.problems };
}

function readText(text: string, lists: Lists): void {
  let facts: string[] | undefined;
  let afterHeader = false;
  const lineEnd = lineEndOf(text);
  for (let from = 0, to = 0, number = 1; from < text.length; from = to + 1, number++) {
    to = text.indexOf(lineEnd, from);
    if (to < 0) to = text.length;
    const line = text.slice(from, to);
    const tab = line.indexOf('\t');
    const header = tab < 0 || line[0] > '9' ? LIST_HEADER.exec(line) : null;
    if (header) {
      facts = header.slice(1).map((fact) => fact.trim());
      lists.addLanguage(facts, number);
      afterHeader = true;
    } else if (afterHeader && /^ +\d /.test(line)) {
      facts?.push(...FIXED_COLUMNS.map(([first, last]) => line.slice(first, last).trim()));
      afterHeader = false;
    } else if (facts) {
      const concept = ASJP_CONCEPTS[Number.parseInt(line, 10) - 1];
      if (concept !== undefined && tab > 0) readEntry(line.slice(tab).trim(), concept, lists);
      else if (line.trim() !== '') lists.skip(line, number);
    }
  }
}

/** ASJP's programs end an entry at a slash or at two spaces. What follows is a comment. */
function readEntry(text: string, concept: string, lists: Lists): void {
  const end = text.search(/\/| {2}/);
  if (end < 0) return lists.addEntry(concept, text, '');
  const comment = end + 2 === text.length ? '' : text.slice(end).replace(/^[\s/]+/, '');
  lists.addEntry(concept, text.slice(0, end), comment);
}

/** A spreadsheet quotes the words that have ASJP's sign for glottalisation. */
function cellsOfLine(line: string): string[] {
  const cells = line.split('\t');
  if (!line.includes('\t"')) return cells;
  return cells.map((cell) =>
    /^".*"\r?$/.test(cell) ? cell.trim().slice(1, -1).replaceAll('""', '"') : cell,
  );
}

function isTableHeader(cells: Cells): boolean {
  const keys = cells.map(keyOf);
  return keys.includes('NAMES') && keys.includes('WLSFAM');
}

/** `rows` gives the cells of each of `count` rows. */
function readTable(count: number, rows: (index: number) => Cells, lists: Lists): void {
  let first = 0;
  while (!isTableHeader(rows(first))) first++;
  const header = rows(first);
  const keys = header.map(keyOf);
  const factColumns = Object.values(FACTS).map((name) => keys.indexOf(keyOf(name)));
  const concepts = header.map(
    (name, column) => ASJP_CONCEPTS.find((label) => keyOf(label) === keys[column]) ?? name.trim(),
  );
  const conceptColumns = [...header.keys()].filter(
    (column) => !factColumns.includes(column) && !isHeadingOf('comment', header[column]),
  );
  for (let line = first + 2; line <= count; line++) {
    const cells = rows(line - 1);
    if (cells.every((cell) => cell.trim() === '')) continue;
    if (cells.length > header.length) {
      const message = `This row has ${cells.length} cells, but the header has ${header.length}.`;
      throw new DataError(message, { file: lists.file, line });
    }
    const facts = factColumns.map((column) => cells[column]?.trim() ?? '');
    lists.addLanguage(facts, line);
    for (const column of conceptColumns) lists.addEntry(concepts[column], cells[column] ?? '', '');
  }
}

function lineEndOf(text: string): string {
  return text.includes('\n') ? '\n' : '\r';
}

/** The lists read so far. Entries go to the language that was added last. */
class Lists {
  readonly problems: Problem[] = [];
  private readonly facts = new Map<string, string[]>();
  private readonly languages: string[] = [];
  private readonly concepts: string[] = [];
  private readonly words: string[] = [];
  private readonly comments = new Map<number, string>();
  private language = '';
  readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  addLanguage(facts: string[], line: number): void {
    const [written] = facts;
    for (let copy = 2; this.facts.has(facts[0]); copy++) facts[0] = `${written}_${copy}`;
    if (facts[0] !== written) {
      const message = `A second list is named ${written}. It was read as ${facts[0]}.`;
      this.report('repeated-language', message, line);
    }
    this.language = facts[0];
    this.facts.set(this.language, facts);
  }

  addEntry(concept: string, entry: string, comment: string): void {
    for (let from = 0, to = 0; from < entry.length; from = to + 1) {
      to = entry.indexOf(',', from);
      if (to < 0) to = entry.length;
      const word = entry.slice(from, to).trim();
      if (word === '' || word === 'XXX' || word === '%XXX') continue;
      if (comment !== '') this.comments.set(this.words.length, comment);
      this.languages.push(this.language);
      this.concepts.push(concept);
      this.words.push(word.includes('\t') ? word.replaceAll('\t', ' ') : word);
    }
  }

  skip(text: string, line: number): void {
    const message = `“${text.trim().slice(0, 60)}” was not read: an entry needs a concept number from 1 to 100, and a tab before its words.`;
    this.report('unread-line', message, line);
  }

  toWordlist(): Wordlist {
    const { file, words, comments } = this;
    if (words.length === 0) throw new DataError('This ASJP file holds no words.', { file });
    const columns = [
      { name: 'ID', cells: words.map((_, row) => `${row + 1}`) },
      { name: 'DOCULECT', cells: this.languages },
      { name: 'CONCEPT', cells: this.concepts },
      { name: 'ASJP', cells: words },
      { name: 'LOAN', cells: words.map((word) => (word.includes('%') ? 'true' : '')) },
    ];
    if (comments.size > 0) {
      const cells = Array<string>(words.length).fill('');
      for (const [row, comment] of comments) cells[row] = comment.replaceAll('\t', ' ');
      columns.push({ name: 'NOTE', cells });
    }
    const factNames = Object.keys(FACTS);
    const facts = [...this.facts.values()].map((known) =>
      factNames.map((_, at) => known[at] ?? ''),
    );
    const concepts = ASJP_CONCEPTS.map((label, index) => [label, `${index + 1}`]);
    const roles = { id: 'ID', language: 'DOCULECT', concept: 'CONCEPT', asjp: 'ASJP' };
    return createWordlist({
      name: file.replace(/^.*\/|\.[^./]*$/g, ''),
      forms: { size: words.length, columns },
      roles: comments.size > 0 ? { ...roles, comment: 'NOTE' } : roles,
      languages: tableFromRows(factNames, facts),
      concepts: tableFromRows(['NAME', 'ID'], concepts),
    });
  }

  private report(kind: string, message: string, line: number): void {
    this.problems.push({ kind, message, forms: [], place: { file: this.file, line } });
  }
}
