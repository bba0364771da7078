// From the cells of a text file or a workbook to a wordlist.
import { DataError, UsageError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import { languagesOf } from '../../wordlist/wordlist.ts';
import { readAsjpSheet } from '../asjp.ts';
import type { WordlistReading } from '../reading.ts';
import { describeLayout, type TableReading } from './layout.ts';
import { notesIn } from './lingpy-notes.ts';
import { findLongHeader, guessLongColumns } from './long-header.ts';
import { readLong } from './long.ts';
import type { ReadOptions } from './options.ts';
import { columnLetter, doubt, filledIn, rowProblems, UNCERTAIN, type Sheet } from './sheet.ts';
import { withSideSheets } from './side-sheets.ts';

/** Of a workbook's sheets, those asked for; else the wordlist among them, with what others add to it. */
export async function readSheets(
  all: readonly Sheet[],
  options: ReadOptions,
): Promise<WordlistReading> {
  const filled = all.filter(({ rows }) => rows.some((row) => filledIn(row) > 0));
  if (filled.length === 0) throw new DataError('The file is empty.', { file: all[0]?.file });
  if (filled.length === 1 && !options.sheet) return readSheet(filled[0], options);
  const { joined } = await import('../several.ts');
  const sheets = options.sheet?.map((name) => askedSheet(all, name)) ?? filled;
  const readings: WordlistReading[] = [];
  const faults: Error[] = [];
  for (const sheet of sheets) {
    try {
      readings.push(await readSheet(sheet, options));
    } catch (error) {
      if (options.sheet || !(error instanceof DataError || error instanceof UsageError))
        throw error;
      faults.push(error);
    }
  }
  if (readings.length === 0) throw faults[0];
  const best = Math.max(...readings.map(merit));
  const lists = options.sheet ? readings : readings.filter((reading) => merit(reading) === best);
  const areParts =
    options.sheet ?? lists.every(({ wordlist }) => languagesOf(wordlist).labels.length === 1);
  const largest = lists.reduce((one, other) =>
    other.wordlist.forms.size > one.wordlist.forms.size ? other : one,
  );
  const used = areParts ? lists : [largest];
  const codes = readings.filter(
    (reading) => !used.includes(reading) && merit(reading) === CODES_ALONE,
  );
  const names = lists.map(({ layout }) => layout?.sheet ?? '');
  const message = `The sheets ${listed(names)} each hold a wordlist. ${largest.layout?.sheet} is the largest, and was read alone (--sheet).`;
  const whole = joined(
    [...used, ...codes],
    'sheet',
    used.length < lists.length ? [doubt({ ...filled[0], name: undefined }, message)] : [],
  );
  const others = filled.filter(({ name }) => !used.some(({ layout }) => layout?.sheet === name));
  return { ...whole, wordlist: withSideSheets(whole.wordlist, others) };
}

const CODES_ALONE = 2;

/** Words come before cognate codes alone, and those before features. A guess comes last. */
function merit({ wordlist: { kind, roles }, problems }: WordlistReading): number {
  if (problems.some((each) => each.kind === UNCERTAIN && each.message.includes('--table-layout')))
    return 0;
  if (kind === 'features') return 1;
  return (roles.form ?? roles.segments ?? roles.value ?? roles.asjp) ? 3 : CODES_ALONE;
}

async function readSheet(sheet: Sheet, options: ReadOptions): Promise<WordlistReading> {
  const asjp = options.tableLayout ? undefined : readAsjpSheet(sheet);
  if (asjp) return { kind: 'wordlist', ...asjp, format: 'ASJP' };
  const totals = totalsRow(sheet);
  const rows = totals === undefined ? sheet.rows : sheet.rows.slice(0, totals);
  const reading = await recognised({ ...sheet, rows }, options);
  const leftOut = rowProblems(sheet, totals === undefined ? [] : [totals], {
    kind: 'totals-row',
    message: 'The last row holds totals, and was left out.',
  });
  const format = `a table with ${describeLayout(reading.layout)}`;
  return { kind: 'wordlist', ...reading, problems: [...reading.problems, ...leftOut], format };
}

function totalsRow({ rows }: Sheet): number | undefined {
  const last = rows.findLastIndex((row) => filledIn(row) > 0);
  const [label = '', ...sums] = rows[last]?.filter(Boolean) ?? [];
  const areNumbers = sums.length > 0 && sums.every((cell) => /^[\d.,]+%?$/.test(cell));
  return /^(?:(?:grand )?totals?|sum):?$/i.test(label) && areNumbers ? last : undefined;
}

async function recognised(sheet: Sheet, options: ReadOptions): Promise<TableReading> {
  const notes = notesIn(sheet.rows);
  const header = findLongHeader(sheet, notes, options);
  const isAsked = [options.languageColumn, options.conceptColumn].some(Boolean);
  if (header !== undefined && (isAsked || !options.tableLayout))
    return readLong(sheet, header, notes, options);
  const mayBeLong = !isAsked && (options.tableLayout ?? 'long') === 'long';
  const guess = mayBeLong ? guessLongColumns(sheet, notes) : undefined;
  if (guess && findLongHeader(sheet, notes, {}) === undefined) {
    const { headerRow = guess.headerRow ?? 1, formColumn = guess.formColumn } = options;
    const reading = readLong(sheet, headerRow - 1, notes, { ...options, ...guess, formColumn });
    const [language, concept, form] = (['language', 'concept', 'form'] as const).map((use) =>
      columnLetter(reading.layout.uses.indexOf(use)),
    );
    const message = `Column ${language} was taken for the languages, ${concept} for the concepts and ${form} for the words (--language-column, --concept-column, --form-column).`;
    return { ...reading, problems: [doubt(sheet, message), ...reading.problems] };
  }
  if (header !== undefined) return readLong(sheet, header, notes, options);
  const { readWide } = await import('./wide.ts');
  return readWide(sheet, options);
}

function askedSheet(sheets: readonly Sheet[], asked: string): Sheet {
  const names = sheets.map(({ name = '' }) => name);
  if (sheets[0].name === undefined) return sheets[0];
  const found =
    names.find((name) => name.toUpperCase() === asked.toUpperCase()) ?? names[Number(asked) - 1];
  if (found === undefined)
    throw new UsageError(`There is no sheet ${asked}. The sheets are ${listed(names, 30)}.`);
  return sheets[names.indexOf(found)];
}
