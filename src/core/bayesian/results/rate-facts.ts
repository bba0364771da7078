// Tables about meanings, such as rankings of stability or parts of speech, set beside the rates.
import { parseGloss } from '../../concepticon/gloss.ts';
import { DataError } from '../../errors.ts';
import { asText } from '../../formats/encoding.ts';
import type { InputFile } from '../../formats/files.ts';
import { asciiWord } from '../../formats/names.ts';
import { DECIMAL } from '../../formats/scanner.ts';
import { delimitedSheet } from '../../formats/tables/delimited.ts';
import { spearman } from '../../statistics/correlation.ts';
import { quantile, sorted } from '../../statistics/summary.ts';
import { listed } from '../../wording.ts';
import { foldName } from '../../wordlist/names.ts';
import type { Rate } from './rates.ts';

export interface FactTable {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

export interface Correlation {
  readonly table: string;
  readonly column: string;
  /** Spearman's, between the mean rate and the column. */
  readonly rho: number;
  readonly points: readonly { name: string; rate: number; value: number }[];
}

export interface Category {
  readonly name: string;
  readonly members: readonly { name: string; rate: number }[];
  readonly quartiles: readonly number[];
}

export interface Categories {
  readonly table: string;
  readonly column: string;
  /** The slowest first. */
  readonly categories: readonly Category[];
}

export interface RateFacts {
  readonly table: string;
  /** Rates that no one row is about. */
  readonly unmatched: readonly string[];
  readonly correlations: readonly Correlation[];
  readonly categories: readonly Categories[];
}

const LEAST_MATCHED = 3;
const IDENTIFIER = /(?:^|[_ ])id$/i;
const MISSING = /^(?:|-|\?|n\/?a|nan|null)$/i;

export async function readFactTable(file: InputFile): Promise<FactTable> {
  const name = file.name.replace(/^.*[/\\]/, '');
  if (/\.(?:xlsx?|ods)$/i.test(name)) {
    const { readWorkbook } = await import('../../formats/tables/workbook.ts');
    const sheets = readWorkbook(file).sheets.toSorted((a, b) => b.rows.length - a.rows.length);
    return { name, rows: sheets[0]?.rows ?? [] };
  }
  return { name, rows: delimitedSheet(file.name, (await asText(file)).text, {}).rows };
}

/** Each column of numbers is a ranking, and each of repeated words a set of categories. */
export function rateFacts(rates: readonly Rate[], { name: table, rows }: FactTable): RateFacts {
  const filled = rows.filter((row) => row.some(Boolean) && !row[0].startsWith('#'));
  const width = filled.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const { key, matches } = bestKey(rates, filled, width);
  const matched = rates.flatMap(({ name, mean }, at) =>
    matches[at] >= 0 ? { name, rate: mean, row: matches[at] } : [],
  );
  if (matched.length < Math.min(LEAST_MATCHED, rates.length)) {
    const names = listed(
      rates.map(({ name }) => name),
      4,
    );
    throw new DataError(`No column of this table has the names of the rates (${names}).`, {
      file: table,
    });
  }
  const firstMatch = Math.min(...matched.map(({ row }) => row));
  const header = filled.slice(0, firstMatch).find((row) => row.filter(Boolean).length > width / 2);
  const correlations: Correlation[] = [];
  const categories: Categories[] = [];
  const correlate = (column: string, points: Correlation['points']): void => {
    const rho = spearman(
      points.map(({ rate }) => rate),
      points.map(({ value }) => value),
    );
    if (!Number.isNaN(rho)) correlations.push({ table, column, rho, points });
  };
  for (let at = 0; at < width; at++) {
    const cells = filled.map((row) => (row[at] ?? '').normalize('NFKC'));
    const known = matched
      .map(({ name, rate, row }) => ({ name, rate, cell: cells[row] }))
      .filter(({ cell }) => !MISSING.test(cell));
    const points = known
      .map(({ name, rate, cell }) => ({ name, rate, value: numberIn(cell) }))
      .filter(({ value }) => !Number.isNaN(value));
    const isRanking = points.length > known.length / 2;
    // Under a heading of several rows, the last is the column's own.
    const above = cells.slice(
      0,
      cells.findIndex((cell) => !Number.isNaN(numberIn(cell))),
    );
    const own = isRanking ? above.findLast((cell) => !MISSING.test(cell)) : header?.[at];
    const column = own || `column ${at + 1}`;
    if (at === key || IDENTIFIER.test(column) || known.length < LEAST_MATCHED) continue;
    const groups = Map.groupBy(known, ({ cell }) => foldName(cell).replace(/\.$/, ''));
    if (isRanking) correlate(column, points);
    else if (groups.size > 1 && groups.size <= known.length / 2)
      categories.push({ table, column, categories: categoriesOf([...groups.values()]) });
  }
  // A bare list of names is a ranking by its order.
  if (width === 1)
    correlate(
      'order of the rows',
      matched.map(({ name, rate, row }) => ({ name, rate, value: row + 1 })),
    );
  const unmatched = rates.filter((_, at) => matches[at] < 0).map(({ name }) => name);
  return { table, unmatched, correlations, categories };
}

function numberIn(cell: string): number {
  const plain = cell.replace(/\s*%$/, '').replace(/^(-?\d+),(\d+)$/, '$1.$2');
  return DECIMAL.test(plain) ? Number(plain) : NaN;
}

function categoriesOf(groups: { name: string; rate: number; cell: string }[][]): Category[] {
  return groups
    .map((group) => {
      const ascending = sorted(group.map(({ rate }) => rate));
      return {
        name: group[0].cell,
        members: group.map(({ name, rate }) => ({ name, rate })),
        quartiles: [0.25, 0.5, 0.75].map((share) => quantile(ascending, share)),
      };
    })
    .sort((one, other) => one.quartiles[1] - other.quartiles[1]);
}

/** The column that names the most rates, and the row of each rate in it, or -1. */
function bestKey(
  rates: readonly Rate[],
  rows: FactTable['rows'],
  width: number,
): { key: number; matches: number[] } {
  const wanted = rates.map(({ name }) => keysOf(name));
  let best = { key: -1, matches: rates.map(() => -1), found: 0 };
  for (let key = 0; key < width; key++) {
    const offered = rows.map((row) => keysOf(row[key] ?? ''));
    const matches = rates.map(() => -1);
    // From the closest likeness to the loosest. A name that fits two rows matches neither.
    for (let level = 0; level < 3; level++) {
      const taken = new Set(matches);
      const free = [...offered.keys()].filter((row) => !taken.has(row));
      const byKey = Map.groupBy(free, (row) => offered[row][level]);
      const open = [...wanted.keys()].filter((at) => matches[at] < 0);
      for (const [text, asking] of Map.groupBy(open, (at) => wanted[at][level])) {
        const fitting = byKey.get(text) ?? [];
        if (text && asking.length === 1 && fitting.length === 1) matches[asking[0]] = fitting[0];
      }
    }
    const found = matches.filter((row) => row >= 0).length;
    if (found > best.found) best = { key, matches, found };
  }
  return best;
}

/** The whole name as BEAST's columns spell it; its first sense with its word class; that sense alone. */
function keysOf(name: string): string[] {
  const {
    senses: [sense = ''],
    wordClass = '',
  } = parseGloss(name);
  const plain = name
    .replace(/[^\0-\x7f]+/g, asciiWord)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  return [plain, sense && `${sense} ${wordClass}`, sense];
}
