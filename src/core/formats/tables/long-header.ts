// Whether a sheet has one entry in each row: by its headings, or else by what its columns hold.
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isMissing, isText, repetition, sampleOf, shareOf } from './cells.ts';
import { glossCount } from './glosses.ts';
import { columnsHeaded, HEADINGS } from './headings.ts';
import type { Notes } from './lingpy-notes.ts';
import type { ReadOptions } from './options.ts';
import { ENTRY_ROLES } from './roles.ts';
import { columnOf, filledIn, widthOf, type Sheet } from './sheet.ts';

const ROWS_SEARCHED = 50;
const ROWS_JUDGED = 20_000;
const ENTRY_HEADINGS = ENTRY_ROLES.flatMap((role) => HEADINGS[role]);

/** The row, from 0, that heads a long table; -1 for one without a header. */
export function findLongHeader(
  sheet: Sheet,
  notes: Notes,
  options: ReadOptions,
): number | undefined {
  const { tableLayout, languageColumn, conceptColumn, formColumn, headerRow } = options;
  if (tableLayout && tableLayout !== 'long') return undefined;
  const { rows } = sheet;
  const candidates =
    headerRow === undefined ? tableRows(sheet, notes, ROWS_SEARCHED) : [headerRow - 1];
  const found = candidates.find((row) => {
    const header = rows[row] ?? [];
    const isComment = /^#./.test(header[0] ?? '') && header.length < rows[row + 1]?.length;
    if (isComment && headerRow === undefined) return false;
    const [language] = columnsHeaded(header, HEADINGS.language);
    if (language === undefined) return row === candidates[0] && headsOneLanguage(header);
    const isComplete = [HEADINGS.concept, ENTRY_HEADINGS].every(
      (headings) => columnsHeaded(header, headings).length > 0,
    );
    if (isComplete && glossCount(header) < 5) return true;
    const languages = columnOf(rows.slice(row + 1, row + ROWS_JUDGED), language);
    return language < 12 && repetition(languages) >= 4 && glossCount(header) === 0;
  });
  const asked = [languageColumn, conceptColumn, formColumn].filter(Boolean).length;
  if (found !== undefined || !(tableLayout || headerRow === 0 || asked > 1)) return found;
  if (headerRow !== undefined) return headerRow - 1;
  const width = Math.max(...candidates.map((row) => filledIn(rows[row])));
  return candidates.find((row) => filledIn(rows[row]) >= width * 0.7);
}

/** The options that would read a long table whose headings are unknown or absent. */
export function guessLongColumns(sheet: Sheet, notes: Notes): ReadOptions | undefined {
  const found = tableRows(sheet, notes, ROWS_JUDGED);
  const rows = found.map((row) => sheet.rows[row]);
  const width = widthOf(rows);
  if (width > 30) return undefined;
  const columns = Array.from({ length: width }, (_, column) => columnOf(rows, column));
  const texts = [...columns.keys()].filter((at) => shareOf(sampleOf(columns[at]), isText) > 0.7);
  const full = texts.filter((at) => shareOf(columns[at], isMissing) < 0.05);
  const repeating = full
    .filter((at) => repetition(columns[at]) >= 1.6)
    .sort((one, other) => repetition(columns[one]) - repetition(columns[other]));
  const glossed = repeating.find((at) => glossCount([...new Set(columns[at])]) > 0);
  // Without English glosses, only two columns that tell nearly all rows apart make a long table.
  const mayBeUnglossed = texts.length <= 6 && glossCount(rows[0] ?? []) === 0;
  const concept = glossed ?? (mayBeUnglossed ? repeating.at(0) : undefined);
  if (concept === undefined) return undefined;
  const pairs = full.map((at) =>
    repetition(columns[at]) < Math.min(4, rows.length / 4 + 0.9)
      ? 0
      : new Set(columns[at].map((name, row) => `${name}\t${columns[concept][row]}`)).size,
  );
  const most = Math.max(...pairs);
  const least = Math.max(
    1.5 * new Set(columns[concept]).size,
    glossed === undefined ? 0.7 * rows.length : 0,
  );
  const language = most < least ? undefined : full[pairs.findIndex((count) => count > 0.9 * most)];
  const others = texts.filter((at) => at !== concept && at !== language);
  const variety = (at: number): number =>
    new Set(columns[at]).size * (1 + shareOf(sampleOf(columns[at]), hasIpa));
  const [form] = others.sort((one, other) => variety(other) - variety(one));
  if (language === undefined || form === undefined) return undefined;
  const hasHeader = columns[language].lastIndexOf(columns[language][0]) === 0;
  return {
    headerRow: hasHeader ? found[0] + 1 : 0,
    languageColumn: `#${language + 1}`,
    conceptColumn: `#${concept + 1}`,
    formColumn: `#${form + 1}`,
  };
}

/** The first rows that have more than one cell and are none of LingPy's notes. */
function tableRows({ rows }: Sheet, notes: Notes, most: number): number[] {
  const found: number[] = [];
  for (let row = 0; row < rows.length && found.length < most; row++) {
    if (!notes.rows.has(row) && filledIn(rows[row]) > 1) found.push(row);
  }
  return found;
}

/** One language's list: all else in it is a number or a note, and no column is another language. */
function headsOneLanguage(header: Cells): boolean {
  const known = columnsHeaded(header, Object.values(HEADINGS).flat()).length;
  const isNumbered = /^(?:no|nr|num|#)/i.test(header[0]);
  return (
    columnsHeaded(header, HEADINGS.concept).length > 0 &&
    columnsHeaded(header, [...HEADINGS.form, ...HEADINGS.segments]).length > 0 &&
    known + Number(isNumbered) >= filledIn(header)
  );
}
