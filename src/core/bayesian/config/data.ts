// A model's data: BEASTling's wide and long tables, CLDF, and whatever else Etymon reads.
import { DataError, withPlace } from '../../errors.ts';
import { asText } from '../../formats/encoding.ts';
import type { InputFile } from '../../formats/files.ts';
import { delimitedSheet } from '../../formats/tables/delimited.ts';
import { isHeadingOf } from '../../formats/tables/headings.ts';
import { readOptions } from '../../formats/tables/options.ts';
import { filledIn, placeIn, type Sheet } from '../../formats/tables/sheet.ts';
import { parseOptions } from '../../run/options.ts';
import { listed } from '../../wording.ts';
import { isLoan } from '../../wordlist/judgements.ts';
import { foldName } from '../../wordlist/names.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { EMPTY_TABLE, findColumn, type Table } from '../../wordlist/table.ts';
import { factsOf, requireColumn, type Wordlist } from '../../wordlist/wordlist.ts';
import { addValue, featuresOf, loanValue, UNKNOWN, type Features } from '../model/features.ts';
import type { Settings } from './settings.ts';
import type { Reader } from './sources.ts';

export interface Dataset {
  readonly features: Features;
  /** Where a language may have no cell at all. */
  readonly languages?: ReadonlySet<string>;
  /** What is known of the languages. */
  readonly facts: Table;
  /** Whether the values are cognate sets, however few each meaning has. */
  readonly holdsSets?: boolean;
  /** Where each feature is a column of a character matrix: the meaning that it belongs to, or ''. */
  readonly charsetOf?: (feature: string) => string;
}

export const LANGUAGE_HEADING =
  /^(?:iso|iso_code|glotto|glottocode|language|language_id|lang|lang_id)$/i;
const STANDARD_INPUT = 'stdin';
/** Titles and notes may stand above the headings. */
const HEADER_ROWS = 10;

export async function loadDataset(model: Settings<'model'>, reader: Reader): Promise<Dataset> {
  const path = reader.standardInput ? STANDARD_INPUT : model.data;
  if (path === undefined) {
    throw new DataError(`The model ${model.name} needs the option data.`, model.placeOf());
  }
  const open = reader.wordlists?.get(path);
  if (open) return fromWordlist(open, model);
  if (reader.standardInput) reader.files.set(path, reader.standardInput);
  const inFolder = reader.list?.(path)?.map((each) => reader.required(`${path}/${each}`));
  const files = inFolder ?? [reader.required(path, model.placeOf('data'))];
  const isCldf = /\.json$|(?:^|\/)(?:forms|values)\.csv$/i.test(path);
  if (model.file_format ? model.file_format === 'cldf' : isCldf) {
    const { cldfDataset } = await import('./cldf-data.ts');
    return cldfDataset(files, model, reader);
  }
  const isNexus = /^\s*#nexus/i.test(new TextDecoder().decode(files[0].bytes.subarray(0, 100)));
  const isTable = !inFolder && !isNexus && !/\.(?:xlsx?|ods|zip)$/i.test(path);
  const sheet = isTable ? await sheetOf(files[0], reader) : undefined;
  const table = sheet && fromTable(sheet, model);
  if (table) {
    warnOfNamesakes(table, path, reader);
    return table;
  }

  const { readWordlist } = await import('../../formats/read.ts');
  const options = { languageColumn: model.language_column };
  const { wordlist, problems } = await readWordlist(files, options);
  const isHeading = (cell: string): boolean =>
    isHeadingOf('language', cell) || isHeadingOf('concept', cell);
  const isGuess = sheet && wordlist.kind === 'features' && headerRowIn(sheet, isHeading) < 0;
  if (isGuess) {
    throw new DataError(
      `No heading of ${path} says which column has the languages. Give language_column.`,
      model.placeOf('data'),
    );
  }
  report(problems, reader);
  return fromWordlist(wordlist, model);
}

export function report(problems: readonly Problem[], { context }: Reader): void {
  for (const { message, place } of problems) context.warn(withPlace(message, place));
}

export async function sheetOf(file: InputFile, reader: Reader): Promise<Sheet> {
  const { text, problems } = await asText(file);
  report(problems, reader);
  return delimitedSheet(file.name, text.normalize(), parseOptions(readOptions));
}

export function headerRowIn(sheet: Sheet, isLanguage: (heading: string) => boolean): number {
  return sheet.rows
    .slice(0, HEADER_ROWS)
    .findIndex((row) => row.filter(Boolean).length > 1 && row.some(isLanguage));
}

export function fromWordlist(wordlist: Wordlist, model: Settings<'model'>): Dataset {
  const { kind, languages, concepts, roles } = wordlist;
  const column = model.value_column && requireColumn(wordlist, model.value_column);
  const source = column ? { ...wordlist, roles: { ...roles, form: column } } : wordlist;
  if (kind === 'words' && !(column ?? roles.cognates ?? roles.partial)) {
    throw new DataError(
      `${wordlist.name} has no cognate sets. Find them first, or name their column as value_column.`,
      model.placeOf('data'),
    );
  }
  return {
    features: featuresOf(source, { cognates: column, loans: model.loans }),
    facts: languages,
    holdsSets: kind === 'words',
    charsetOf: findColumn(concepts, 'CHARSET') && factsOf(concepts, 'CHARSET'),
  };
}

/** A value of a long table, where a negative number marks a loan. */
export function signedValue(value: string, row: number, { loans }: Settings<'model'>): string {
  return loans !== 'separate' && isLoan(value) ? loanValue(loans, value.slice(1), `${row}`) : value;
}

/** R and spreadsheets have their own words for no value. */
export function valueIn(cell = ''): string {
  return /^(?:|NA|NaN|NULL|[Nn]\/[Aa]|#N\/A|#[A-Z/\d]+[!?])$/.test(cell)
    ? UNKNOWN
    : cell.normalize('NFKC');
}

/** A name that is typed in two ways would count as two. */
function warnOfNamesakes(dataset: Dataset, file: string, { context }: Reader): void {
  for (const names of [languagesIn(dataset), dataset.features.keys()]) {
    for (const alike of Map.groupBy(names, foldName).values()) {
      if (alike.length > 1)
        context.warn(withPlace(`${listed(alike)} are taken to be different.`, { file }));
    }
  }
}

export function languagesIn({ features, languages: known }: Dataset): ReadonlySet<string> {
  if (known) return known;
  const languages = new Set<string>();
  for (const cells of features.values()) for (const name of cells.keys()) languages.add(name);
  return languages;
}

/** Undefined if it is neither of BEASTling's two kinds of table. */
function fromTable(sheet: Sheet, model: Settings<'model'>): Dataset | undefined {
  const { file_format: format, language_column: asked, value_column = 'Value' } = model;
  const named = (name: string) => (heading: string) => heading.toLowerCase() === name.toLowerCase();
  const isLanguage = asked ? named(asked) : (heading: string) => LANGUAGE_HEADING.test(heading);
  const top = headerRowIn(sheet, isLanguage);
  const header = sheet.rows[top] ?? [];
  const long = [
    header.findIndex(named(asked ?? 'Language_ID')),
    Math.max(header.findIndex(named('Parameter_ID')), header.findIndex(named('Feature_ID'))),
    header.findIndex(named(value_column)),
  ];
  const isLong = format !== 'beastling' && !long.includes(-1);
  if (format === 'cldf-legacy' ? !isLong : format && top < 0) {
    const needed =
      format === 'beastling' ? [asked ?? 'language'] : ['Language_ID', 'Feature_ID', value_column];
    throw new DataError(`The table needs the columns ${listed(needed)}.`, placeIn(sheet));
  }
  const isWordlist = !format && header.some((heading) => isHeadingOf('concept', heading));
  if (!isLong && (top < 0 || isWordlist)) return undefined;

  const features: Features = new Map();
  const languageAt = isLong ? long[0] : header.findIndex(isLanguage);
  const twice = header.find((heading, at) => heading && header.indexOf(heading) < at);
  if (twice && !isLong)
    throw new DataError(`Two columns are called ${twice}.`, placeIn(sheet, top));
  const columns = header.map((heading, column) =>
    isLong || !heading || column === languageAt
      ? undefined
      : features.set(heading, new Map()).get(heading),
  );
  const seen = new Set<string>();
  sheet.rows.forEach((row, at) => {
    if (at <= top || filledIn(row) === 0 || (/^(?:#|```)/.test(row[0]) && filledIn(row) === 1))
      return;
    const refuse = (message: string): never => {
      throw new DataError(message, placeIn(sheet, at));
    };
    const language = row[languageAt] || refuse('This row names no language.');
    if (filledIn(row.slice(header.length)) > 0)
      refuse('This row has more cells than the headings.');
    if (seen.has(language) && !isLong) refuse(`The language ${language} has two rows.`);
    seen.add(language);
    if (isLong) {
      const feature = row[long[1]] || refuse('This row names no feature.');
      return addValue(features, feature, language, signedValue(valueIn(row[long[2]]), at, model));
    }
    // Most cells of a typological table are unknown, which needs no entry.
    columns.forEach((cells, column) => {
      const value = cells && row[column] !== UNKNOWN ? valueIn(row[column]) : UNKNOWN;
      if (value !== UNKNOWN) cells?.set(language, [value]);
    });
  });
  return { features, languages: seen, facts: EMPTY_TABLE };
}
