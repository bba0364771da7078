// Which way a wide table runs, and where its headings and labels are.
import { DataError } from '../../errors.ts';
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isMissing, isState, isText, repetition, sampleOf, shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { glossCount } from './glosses.ts';
import { columnsHeaded, GLOSS_LANGUAGES, keyOf, WIDE_LABELS } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { askedColumn, columnOf, filledIn, placeIn, widthOf, type Sheet } from './sheet.ts';

export interface Frame {
  /** What the headings name. The labels of the rows name the other. */
  readonly across: 'language' | 'concept';
  /** `codes` is a table of cognate codes that has no words. */
  readonly holds: 'words' | 'codes' | 'features';
  /** Rows and columns count from 0. */
  readonly header: number;
  /** The row that names the parts under each heading, such as IPA and Notes. */
  readonly subheader?: number;
  readonly label: number;
  /** Each column's heading, or else the nearest cell above that. */
  readonly titles: Cells;
  /** Whether the cells alone told which way the table runs. */
  readonly isGuess: boolean;
}

/** What is known of a sheet before its direction is. */
interface Survey {
  readonly rows: readonly Cells[];
  /** The first rows with several cells. */
  readonly top: readonly number[];
  /** Evenly spread rows below the first of those. */
  readonly body: readonly Cells[];
  /** The filled cells of each column of `body`. */
  readonly samples: readonly Cells[];
}

const [TOP_ROWS, LEFT_COLUMNS, SAMPLED_CELLS] = [12, 12, 30_000];

export function frameOf(sheet: Sheet, options: ReadOptions): Frame {
  const survey = surveyOf(sheet, options);
  const { rows, top, samples } = survey;
  const refusal = (cause: string): DataError =>
    new DataError(`This is not a wordlist: ${cause}`, placeIn(sheet));
  if (survey.body.length === 0) throw refusal('it has no table with a header and rows below it.');
  const cells = samples.flat();
  if (!options.tableLayout && shareOf(cells, (cell) => cell.split(' ', 7).length > 6) > 0.4) {
    throw refusal('it holds running text.');
  }
  const below = rows.slice(top[0] + 1, top[0] + 3000);
  const isRagged = shareOf(below.filter(filledIn), ({ length }) => length === 1) > 0.4;
  if (isRagged && !options.tableLayout && sheet.name === undefined)
    throw refusal('its lines do not make a table.');
  const inRows = top.map((row) => glossCount(rows[row]));
  const inColumns = samples.slice(0, LEFT_COLUMNS).map((_, at) => glossCount(columnOf(below, at)));
  const [row, column] = [inRows, inColumns].map((counts) => counts.indexOf(Math.max(...counts)));
  // Of two lines with as many glosses, the one with little else in it has them.
  const glosses =
    inColumns[column] - inRows[row] ||
    (inRows[row] && filledIn(rows[top[row]]) - filledIn(columnOf(below, column)));
  const corner = top.slice(0, 4).flatMap((row) => rows[row].slice(0, 4));
  const headsConcepts = conceptHeadings(corner).length > 0;
  const headsLanguages = columnsHeaded(corner, WIDE_LABELS.language).length > 0;
  const isGlossed = [...inRows, ...inColumns].some(Boolean);
  const ipa = shareOf(cells, hasIpa);
  const data = samples.filter(
    (_, at) => at > 0 && !understoodFact('languages', rows[top[0]][at] ?? ''),
  );
  const states = shareOf(
    data,
    (sample) =>
      shareOf(sample, isState) > 0.8 &&
      (repetition(sample) > 1.2 || sample.every((cell) => cell.length === 1)),
  );
  const filled = shareOf(data, ({ length }) => length > 0);
  const texts = samples.filter((sample) => shareOf(sample, isText) > 0.5);
  const areStates =
    states >= filled * 0.75 ||
    (states > 0 && texts.length <= 1) ||
    (states >= filled * 0.5 && ipa === 0 && !isGlossed && headsLanguages);

  const areValues =
    !isGlossed && ipa < 0.05 && shareOf(texts, (each) => repetition(each) >= 3) >= 0.5;
  const namesFeatures = corner.some((heading) => /^(?:FEATURE|CHARACTER)/.test(keyOf(heading)));
  const isFeatures = namesFeatures || (areStates ? !isGlossed : areValues && headsLanguages);
  const holdsFeatures = options.tableHolds ? options.tableHolds === 'features' : isFeatures;
  const holds = holdsFeatures ? 'features' : areStates && texts.length < 4 ? 'codes' : 'words';

  let across =
    askedDirection(options) ?? (glosses === 0 ? undefined : glosses > 0 ? 'language' : 'concept');
  const isKnown = across !== undefined || headsConcepts || (headsLanguages && holdsFeatures);
  across ??= headsConcepts === headsLanguages ? undefined : headsConcepts ? 'language' : 'concept';
  const [alongRows, downColumns] = isKnown && across ? [0, 0] : likenesses(below);
  const isPlausible =
    ipa >= 0.1 ||
    columnsHeaded(corner, GLOSS_LANGUAGES).length > 0 ||
    Math.max(alongRows, downColumns) >= 0.2 ||
    (states >= 0.75 * filled && samples.length > 3 && texts.length === 1);
  if (!isKnown && !(isPlausible && cells.length >= 6)) {
    throw refusal(
      'no row or column names languages or concepts. If it is one, head its columns Language, Concept and Form, or say how it is laid out (--table-layout).',
    );
  }
  const isGuess = across === undefined;
  across ??= holdsFeatures || downColumns > alongRows + 0.05 ? 'concept' : 'language';
  const glossRow = across === 'concept' ? top[firstNearBest(inRows)] : undefined;
  const heads = headerRows(survey, holds, options.headerRow === undefined ? glossRow : top[0]);
  const titles = titlesOf(sheet, heads.header);
  const asked = across === 'language' ? options.conceptColumn : options.languageColumn;
  const label =
    asked !== undefined
      ? askedColumn(titles, asked)
      : across === 'language'
        ? conceptColumn(titles, samples, inColumns)
        : languageColumn(titles, samples, holds);
  return { across, holds, ...heads, label, titles, isGuess };
}

function titlesOf({ rows }: Sheet, header: number): string[] {
  const above = rows.slice(Math.max(0, header - 3), header + 1).filter((row) => filledIn(row) > 1);
  return Array.from(
    { length: widthOf(rows) },
    (_, column) => columnOf(above, column).findLast(Boolean) ?? '',
  );
}

function surveyOf({ rows }: Sheet, { headerRow = 1 }: ReadOptions): Survey {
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

function askedDirection(options: ReadOptions): Frame['across'] | undefined {
  if (options.tableLayout) return options.tableLayout === 'language-rows' ? 'concept' : 'language';
  return options.conceptColumn ? 'language' : options.languageColumn ? 'concept' : undefined;
}

/** Words for one concept often start alike, and those of one language seldom do. */
function likenesses(all: readonly Cells[]): [alongRows: number, downColumns: number] {
  const rows = all.slice(0, 100).map((row) => row.slice(1, 100));
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => columnOf(rows, column));
  const likeness = (lines: readonly Cells[]): number => {
    const pairs = lines.flatMap((line) => {
      const words = line.filter((cell) => /^\p{Ll}\D+$/u.test(cell) && !isMissing(cell));
      return words.slice(1).flatMap((word, at) => (word === words[at] ? [] : [[word, words[at]]]));
    });
    return pairs.length < 4 ? 0 : shareOf(pairs, ([one, other]) => one[0] === other[0]);
  };
  return [likeness(rows), likeness(columns)];
}

function firstNearBest(counts: readonly number[]): number {
  const best = Math.max(1, ...counts);
  return counts.findIndex((count) => count >= best * 0.7);
}

function headerRows(
  { rows, top, samples }: Survey,
  holds: Frame['holds'],
  known?: number,
): Pick<Frame, 'header' | 'subheader'> {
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
function conceptHeadings(titles: Cells): number[] {
  const qualified = [...titles.keys()].filter(
    (at) => at < 4 && /\w[\s_](?:gloss|meaning)$/i.test(titles[at]),
  );
  return [...columnsHeaded(titles, WIDE_LABELS.concept), ...qualified];
}

function conceptColumn(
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

function languageColumn(titles: Cells, samples: readonly Cells[], holds: Frame['holds']): number {
  const [headed] = columnsHeaded(titles.slice(0, LEFT_COLUMNS), WIDE_LABELS.language).filter(
    // Among glosses, "name" is a concept.
    (at) => holds === 'features' || keyOf(titles[at]) !== 'NAME' || at < 2,
  );
  if (headed !== undefined) return headed;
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
