// The one entrance for files. Each reader is loaded when a file needs it, for a quick start.
import { DataError } from '../errors.ts';
import { parseOptions } from '../run/options.ts';
import { cellsIn } from '../wordlist/wordlist.ts';
import { isAsjp, readAsjp } from './asjp.ts';
import { asText, type TextFile } from './encoding.ts';
import { relevantPaths, type InputFile } from './files.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { isDistances, readDistances } from './phylip.ts';
import { isProfile, readProfile } from './profile.ts';
import type { Reading, WordlistReading } from './reading.ts';
import { delimitedSheet } from './tables/delimited.ts';
import { readOptions, type ReadOptions } from './tables/options.ts';
import { readSheets } from './tables/read.ts';
import type { Sheet } from './tables/sheet.ts';

export type { Reading, WordlistReading };

/** Is shown the cells of a table before they are interpreted, which may then fail. */
export type SheetWatcher = (sheets: readonly Sheet[]) => void;

const HOLDS = { trees: 'trees', distances: 'distances', profile: 'an orthography profile' };
const NEWICK = /^\s*(?:\[[^\]]*\]\s*)*\((?:[^\t]*\)[^\t()]*;|[^\t\n]{2000}|[^\t\n]*$)/;
const MARKUP = /^\s*(?:<\?xml|<!doctype|<html|<beast|\{\s*"|\[\s*\{|\{\\rtf|%PDF)/i;

/** Tells what the files are, and reads them. Several wordlists are joined into one. */
export async function readInput(
  files: readonly InputFile[],
  options: ReadOptions = {},
  watch?: SheetWatcher,
): Promise<Reading> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  checkLimit('fileBytes', size, { file: files.length === 1 ? files[0].name : undefined });
  const reading = await readFiles(files, parseOptions(readOptions, options), watch);
  if (reading.kind === 'wordlist') checkWords(reading);
  return reading;
}

/** Like `readInput`, but refuses all that is not a wordlist or a feature table. */
export async function readWordlist(
  files: readonly InputFile[],
  options?: ReadOptions,
): Promise<WordlistReading> {
  const reading = await readInput(files, options);
  if (reading.kind === 'wordlist') return reading;
  const message = `This holds ${HOLDS[reading.kind]}, but a wordlist is needed.`;
  throw new DataError(message, { file: files[0].name });
}

async function readFiles(
  files: readonly InputFile[],
  options: ReadOptions,
  watch?: SheetWatcher,
  zip?: InputFile,
): Promise<Reading> {
  if (files.some(({ name }) => /\.json$|(?:forms|values)\.csv(?:\.zip)?$/i.test(name))) {
    const { isCldf, readCldf } = await import('./cldf/read.ts');
    if (isCldf(files)) {
      const { wordlist, problems } = readCldf(files);
      if (wordlist.forms.size > 0) return { kind: 'wordlist', wordlist, problems, format: 'CLDF' };
      const { parseNewick } = await import('./newick.ts');
      const trees = wordlist.trees.flatMap(({ newick }) => parseNewick(newick));
      return { kind: 'trees', trees, problems };
    }
  }
  if (files.length !== 1) {
    const { readSeveral } = await import('./several.ts');
    return readSeveral(files, (file) => readFiles([file], options, watch, zip));
  }
  const [file] = files;
  const starts = (...signature: number[]): boolean =>
    signature.every((byte, at) => file.bytes[at] === byte);
  if (starts(0x50, 0x4b) && file.bytes[2] < 8) {
    const { checkUnpacked, unpack, zipEntries } = await import('./zip.ts');
    const entries = zipEntries(file);
    if (!entries.has('[Content_Types].xml') && !entries.has('content.xml')) {
      if (zip) throw new DataError(`Unpack ${file.name}, a zip within a zip.`, { file: zip.name });
      return readFiles(unpack(file, relevantPaths), options, watch, file);
    }
    checkUnpacked(file, [...entries.values()]);
  } else if (!starts(0xd0, 0xcf, 0x11, 0xe0)) {
    if (isAsjp(file)) return { kind: 'wordlist', ...readAsjp(file), format: 'ASJP' };
    const text = await asText(file, options.encoding);
    const reading = await readText(text, options, watch);
    return { ...reading, problems: [...text.problems, ...reading.problems] };
  }
  const { readWorkbook } = await import('./tables/workbook.ts');
  const { ownWorkbook } = await import('./tables/own-workbook.ts');
  const workbook = readWorkbook(file);
  const own = ownWorkbook(workbook);
  watch?.(own ? [own.sheet] : workbook.sheets);
  return own ? own.read(options) : readSheets(workbook.sheets, options);
}

async function readText(
  file: TextFile,
  options: ReadOptions,
  watch?: SheetWatcher,
): Promise<Reading> {
  const { name, text } = file;
  const start = text.slice(0, 20_000);
  if (!/[^\s,;]/.test(text)) throw new DataError('The file is empty.', { file: name });
  if (/^\s*#NEXUS/i.test(start)) {
    const { readNexus } = await import('./nexus/read.ts');
    const reading = readNexus(text, name);
    return reading.kind === 'wordlist' ? { ...reading, format: 'a NEXUS matrix' } : reading;
  }
  if (NEWICK.test(start) || /\.(?:nwk|newick|tre)$/i.test(name)) {
    const { parseNewick } = await import('./newick.ts');
    return { kind: 'trees', trees: parseNewick(text, name), problems: [] };
  }
  if (MARKUP.test(start)) {
    const message =
      'This is a web page, XML, JSON or a document, and not a wordlist. Save its table as CSV or xlsx.';
    throw new DataError(message, { file: name });
  }
  if (isAsjp(file)) return { kind: 'wordlist', ...readAsjp(file), format: 'ASJP' };
  if (options.tableLayout === undefined) {
    if (isProfile(start)) return { kind: 'profile', profile: readProfile(file), problems: [] };
    if (isDistances(file)) return { kind: 'distances', matrix: readDistances(file), problems: [] };
  }
  const sheets = [delimitedSheet(name, text, options)];
  watch?.(sheets);
  return readSheets(sheets, options);
}

function checkWords({ wordlist, layout }: WordlistReading): void {
  checkLimit('forms', wordlist.forms.size);
  if (wordlist.kind !== 'words') return;
  for (const role of ['asjp', 'segments', wordlist.roles.form ? 'form' : 'value'] as const) {
    if (!wordlist.roles[role]) continue;
    const cells = cellsIn(wordlist, role);
    for (let row = 0; row < cells.length; row++) {
      if (cells[row].length <= LIMITS.wordLength) continue;
      const [language, concept] = [cellsIn(wordlist, 'language'), cellsIn(wordlist, 'concept')];
      const file = `${layout?.file ?? wordlist.name}, “${concept[row]}” in ${language[row]}`;
      const { length } = role === 'segments' ? cells[row].split(/\s+/) : cells[row];
      checkLimit('wordLength', length, { file, column: wordlist.roles[role] });
    }
  }
}
