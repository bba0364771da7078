// Where the headings and the labels of a wide table are.
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isText, repetition, sampleOf, shareOf } from './cells.ts';
import { columnsHeaded, isHeadingOf, keyOf, WIDE_LABELS } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { columnOf, filledIn, widthOf, type Sheet } from './sheet.ts';

/** `codes` is a table of cognate codes that has no words. */
export type Holds = 'words' | 'codes' | 'features';

/** What is known of a sheet before its direction is. */
export interface Survey {
  readonly rows: readonly Cells[];
  /** The first rows with several cells. */
  readonly top: readonly number[];
  /** Evenly spread rows below the first of those. */
  readonly body: readonly Cells[];
  /** The filled cells of each column of `body`. */
  readonly samples: readonly Cells[];
}

const [TOP_ROWS, SAMPLED_CELLS] = [12, 30_000];
/** Labels are looked for among so many. */
export const LEFT_COLUMNS = 12;

export function surveyOf({ rows }: Sheet, { headerRow = 1 }: ReadOptions): Survey {
  const tabular: number[] = [];
  for (let row = Math.max(0, headerRow - 1); row < rows.length; row++) {
    const isComment = /^# ./.test(rows[row][0] ?? '') && rows[row].length < rows[row + 1]?.length;
    if (filledIn(rows[row]) > (rows[row][0] ? 1 : 0) && !isComment) tabular.push(row);
  }
  const width = widthOf(rows);
  const step = Math.ceil(tabular.length / Math.min(1000, Math.max(50, SAMPLED_CELLS / width)));
  // An odd step meets both where rows of words and rows of codes alternate.
  const body = tabular
    .filter((_, at) => at > 0 && (at - 1) % (step | 1) === 0)
    .map((row) => rows[row]);
  const samples = Array.from({ length: width }, (_, column) =>
    sampleOf(columnOf(body, column), 1000),
  );
  return { rows, top: tabular.slice(0, TOP_ROWS), body, samples };
}

export function titlesOf({ rows }: Sheet, header: number): string[] {
  const above = rows.slice(Math.max(0, header - 3), header + 1).filter((row) => filledIn(row) > 1);
  return Array.from(
    { length: widthOf(rows) },
    (_, column) => columnOf(above, column).findLast(Boolean) ?? '',
  );
}

export function firstNearBest(counts: readonly number[]): number {
  const best = Math.max(1, ...counts);
  return counts.findIndex((count) => count >= best * 0.7);
}

export function headerRows(
  { rows, top, samples }: Survey,
  holds: Holds,
  known?: number,
): { header: number; subheader?: number } {
  const isWords = holds === 'words';
  const columns = [...samples.keys()].filter((at) =>
    isWords ? shareOf(samples[at], isText) > 0.3 : samples[at].length > 0,
  );
  const named = (row: number): string[] =>
    columns
      .map((at) => rows[row][at] ?? '')
      .filter((cell) => (isWords ? /\p{L}/u.test(cell) : cell));
  const most = Math.max(...top.map((row) => named(row).length));
  const isFull = (row: number): boolean =>
    named(row).length >= Math.max(most > 2 ? 2 : 1, most * 0.55);
  const header = known ?? top.find(isFull) ?? top[0];
  const namesParts = (row?: number): row is number =>
    row !== undefined && isWords && repetition(named(row).map(keyOf)) >= 1.5;
  const [above, below] = [top[top.indexOf(header) - 1], top[top.indexOf(header) + 1]];
  if (known === undefined && above !== undefined && namesParts(header) && named(above).length > 1) {
    return { header: above, subheader: header };
  }
  const [first = ''] = rows[below] ?? [];
  const isUnlabelled =
    first === '' || first === rows[header][0] || WIDE_LABELS.concept.includes(keyOf(first));
  const hasParts = isUnlabelled && namesParts(below) && shareOf(named(below), hasIpa) === 0;
  return hasParts && !isGlossless(rows, header, below) ? { header, subheader: below } : { header };
}

/** A row of data whose first cell is empty has its gloss under a heading of its own. */
function isGlossless(rows: readonly Cells[], header: number, row: number): boolean {
  const [column] = columnsHeaded(rows[header], WIDE_LABELS.concept);
  return column > 0 && Boolean(rows[row][column]) && rows[row][column] !== rows[header][column];
}

/** The columns so headed, and after them those such as `Chinese gloss`. */
export function conceptHeadings(titles: Cells): number[] {
  const qualified = [...titles.keys()].filter(
    (at) => at < 4 && /\w[\s_](?:gloss|meaning)$/i.test(titles[at]),
  );
  return [...columnsHeaded(titles, WIDE_LABELS.concept), ...qualified];
}

export function conceptColumn(
  titles: Cells,
  samples: readonly Cells[],
  glosses: readonly number[],
): number {
  const isNamed = (column: number): boolean => shareOf(samples[column], isText) > 0.5;
  const headed = conceptHeadings(titles);
  const glossed = firstNearBest(glosses);
  // English may be one of the languages, with the glosses before it under no heading.
  const fitting = headed.filter(
    (at) =>
      isNamed(at) &&
      (glossed < 0 ||
        (keyOf(titles[at]) !== 'ENGLISH' && WIDE_LABELS.concept.includes(keyOf(titles[at])))),
  );
  return [...fitting, glossed, ...headed, samples.findIndex((_, at) => isNamed(at)), 0].find(
    (at) => at >= 0,
  ) as number;
}

export function languageColumn(titles: Cells, samples: readonly Cells[], holds: Holds): number {
  const searched = holds === 'features' ? titles : titles.slice(0, LEFT_COLUMNS);
  const [headed] = columnsHeaded(searched, WIDE_LABELS.language).filter(
    // Among glosses, "name" is a concept.
    (at) => holds === 'features' || keyOf(titles[at]) !== 'NAME' || at < 2,
  );
  if (headed !== undefined) return headed;
  const last = titles.findLastIndex(Boolean);
  const hasNames = shareOf(samples[last] ?? [], (cell) => /^[A-Z]/.test(cell)) > 0.8;
  if (isHeadingOf('language', titles[last] ?? '') && hasNames) return last;
  const firstConcept = titles.findIndex((title, at) => at > 0 && /^\p{L}/u.test(title));
  const firstText = samples.findIndex(
    (sample) => shareOf(sample, (cell) => /\p{L}/u.test(cell)) > 0.5,
  );
  const merits = samples
    .slice(0, Math.max(1, firstConcept, holds === 'words' ? firstText + 1 : 0))
    .map((sample) => {
      const names = new Set(sample.filter((cell) => /\p{L}/u.test(cell)));
      return names.size * (1 + shareOf([...names], (name) => /[a-z]/i.test(name)));
    });
  return merits.indexOf(Math.max(...merits));
}
