import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import type { InputFile } from '../files.ts';
import { decodeText } from '../text.ts';
import { unpack } from '../zip.ts';
import { readCsvTable, termOf, type CsvTable } from './csvw.ts';
import { isMetadata, parseMetadata, type Metadata, type TableDescription } from './metadata.ts';
import { COMPONENTS, TERMS, type Component } from './terms.ts';

export interface Dataset {
  readonly name: string;
  readonly problems: Problem[];
  readonly bibliography: string;
  /** Reads the table, if the dataset has it. */
  readonly table: (component: Component) => CsvTable | undefined;
  /** Reads a table that is no part of the standard, if one has such a file name. */
  readonly otherTable: (url: RegExp) => CsvTable | undefined;
  /** A file by its path from the metadata, unpacked if it is a zip. */
  readonly file: (path: string, pathInZip?: string) => Uint8Array | undefined;
  /** The tables that nothing has asked for. */
  readonly unread: () => string[];
}

const MAIN_TABLE = /(^|\/)(forms|values)\.csv(\.zip)?$/i;

/** Whether there is CLDF metadata, or else a `forms.csv` or `values.csv` with the standard's header. */
export function isCldf(files: readonly InputFile[]): boolean {
  return files.some((file) => isMetadata(file) || isMainTable(file));
}

export function openDataset(files: readonly InputFile[]): Dataset {
  const problems: Problem[] = [];
  const { anchor, metadata } = findMetadata(files, problems);
  const folder = anchor.name.replace(/[^/]*$/, '');
  const byPath = new Map(files.map((each) => [each.name.toLowerCase(), each]));
  const file: Dataset['file'] = (path, pathInZip) => {
    const full = decodeURIComponent(
      new URL(encodeURI(folder + path).replace(/[#?:]/g, encodeURIComponent), 'file:///').pathname,
    );
    const paths = [folder + path, full.slice(1)].map((each) => each.toLowerCase());
    const found = paths.map((each) => byPath.get(each) ?? byPath.get(`${each}.zip`)).find(Boolean);
    return found && (/\.zip$/i.test(found.name) ? fileInZip(found, pathInZip) : found.bytes);
  };
  const described = metadata?.tables ?? defaultTables().filter(({ url }) => has(url));
  function has(url: string): boolean {
    return [url, `${url}.zip`].some((name) => byPath.has(folder.toLowerCase() + name));
  }
  const unread = new Set(described);
  const read = (description: TableDescription | undefined): CsvTable | undefined => {
    if (!description) return undefined;
    unread.delete(description);
    const { url, dialect = metadata?.dialect } = description;
    const bytes = file(url);
    if (bytes) return readCsvTable(bytes, { ...description, dialect }, problems);
    const message = `The metadata lists ${url}, which is not here. Open the whole folder, or a zip of it.`;
    throw new DataError(message, { file: anchor.name });
  };
  const sources = metadata?.['dc:source'] ?? 'sources.bib';
  const folders = folder.split('/').filter((part) => part !== '' && part !== 'cldf');
  return {
    name: metadata?.['rdf:ID'] ?? metadata?.['dc:title'] ?? folders.at(-1) ?? 'dataset',
    problems,
    bibliography: decodeText(file(sources) ?? new Uint8Array(), 'utf-8', { file: sources }),
    table: (component) =>
      read(described.find((each) => termOf(each['dc:conformsTo']) === component)),
    otherTable: (url) => read([...unread].find((each) => url.test(each.url))),
    file,
    unread: () => Array.from(unread, ({ url }) => url),
  };
}

function isMainTable({ name, bytes }: InputFile): boolean {
  if (!MAIN_TABLE.test(name)) return false;
  if (/\.zip$/i.test(name)) return true;
  const [line] = new TextDecoder().decode(bytes.subarray(0, 5000)).split(/[\r\n]/);
  const header = line.replaceAll('"', '').split(',');
  const word = /forms\.csv$/i.test(name) ? 'Form' : 'Value';
  return ['ID', 'Language_ID', 'Parameter_ID', word].every((each) => header.includes(each));
}

/** Of several datasets in one folder, a wordlist comes first, then a feature table. */
function findMetadata(
  files: readonly InputFile[],
  problems: Problem[],
): { anchor: InputFile; metadata?: Metadata } {
  const all = files
    .filter(isMetadata)
    .map((anchor) => ({ anchor, metadata: parseMetadata(anchor) }));
  const having = (component: Component): typeof all =>
    all.filter(({ metadata }) =>
      metadata.tables.some((table) => termOf(table['dc:conformsTo']) === component),
    );
  const best = [having('FormTable'), having('ValueTable'), all].find((some) => some.length > 0);
  const candidates = best ?? files.filter(isMainTable).map((anchor) => ({ anchor }));
  const names = candidates.map(({ anchor }) => anchor.name);
  if (names.length === 0)
    throw new DataError('There is no CLDF metadata, forms.csv or values.csv.');
  if (names.length > 1) {
    throw new DataError(`There are several CLDF datasets: ${listed(names)}. Open one at a time.`);
  }
  if (all.length > 1) {
    const message = `Of ${all.length} datasets, only ${names[0]} was read.`;
    problems.push({ kind: 'unread-dataset', message, forms: [] });
  }
  return candidates[0];
}

function defaultTables(): TableDescription[] {
  return Object.entries(COMPONENTS).map(([component, { url }]) => ({
    url,
    'dc:conformsTo': TERMS + component,
    tableSchema: { columns: [] },
  }));
}

function fileInZip(zip: InputFile, path?: string): Uint8Array | undefined {
  const isWanted = (name: string): boolean => (path ? name === path : !name.startsWith('__MACOSX'));
  return unpack(zip, (paths) => paths.filter(isWanted).slice(0, 1))[0]?.bytes;
}
