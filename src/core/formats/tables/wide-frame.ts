// Which way a wide table runs, and what its cells hold.
import { DataError } from '../../errors.ts';
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isMissing, isState, isText, repetition, shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { glossCount } from './glosses.ts';
import { columnsHeaded, GLOSS_LANGUAGES, isHeadingOf, keyOf, WIDE_LABELS } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { askedColumn, columnOf, filledIn, placeIn, widthOf, type Sheet } from './sheet.ts';
import {
  conceptColumn,
  conceptHeadings,
  firstNearBest,
  headerRows,
  languageColumn,
  LEFT_COLUMNS,
  surveyOf,
  titlesOf,
  type Holds,
  type Survey,
} from './wide-header.ts';

export interface Frame {
  /** What the headings name. The labels of the rows name the other. */
  readonly across: 'language' | 'concept';
  readonly holds: Holds;
  /** Rows and columns count from 0. */
  readonly header: number;
  /** The row that names the parts under each heading, such as IPA and Notes. */
  readonly subheader?: number;
  readonly label: number;
  /** The columns that may hold data: those after the label, unless that comes last. */
  readonly span: readonly [from: number, to: number];
  /** Each column's heading, or else the nearest cell above that. */
  readonly titles: Cells;
  /** Whether the cells alone told which way the table runs. */
  readonly isGuess: boolean;
}

/** What speaks for one layout or another. */
interface Signs {
  /** The glosses in each of the top rows, and in each column. */
  readonly inRows: readonly number[];
  readonly inColumns: readonly number[];
  /** Positive if glosses run down, negative if across. */
  readonly glosses: number;
  /** The headings that could be those of the labels. */
  readonly corner: Cells;
  readonly headsConcepts: boolean;
  readonly headsLanguages: boolean;
  /** The share of cells that are in IPA. */
  readonly ipa: number;
  /** The share of filled columns that hold codes or other short answers. */
  readonly states: number;
  readonly texts: readonly Cells[];
}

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

  const signs = signsOf(survey, below);
  const { glosses, headsConcepts, headsLanguages, ipa } = signs;
  const holds = holdsOf(signs, options);
  let across =
    askedDirection(options) ?? (glosses === 0 ? undefined : glosses > 0 ? 'language' : 'concept');
  const isKnown = across !== undefined || headsConcepts || (headsLanguages && holds === 'features');
  across ??= headsConcepts === headsLanguages ? undefined : headsConcepts ? 'language' : 'concept';
  const [alongRows, downColumns] = isKnown && across ? [0, 0] : likenesses(below);
  const isPlausible =
    ipa >= 0.1 ||
    columnsHeaded(signs.corner, GLOSS_LANGUAGES).length > 0 ||
    Math.max(alongRows, downColumns) >= 0.2 ||
    (signs.states >= 0.75 && samples.length > 3 && signs.texts.length === 1);
  if (!isKnown && !(isPlausible && cells.length >= 6)) {
    throw refusal(
      'no row or column names languages or concepts. If it is one, head its columns Language, Concept and Form, or say how it is laid out (--table-layout).',
    );
  }
  const isGuess = across === undefined;
  across ??= holds === 'features' || downColumns > alongRows + 0.05 ? 'concept' : 'language';

  const glossRow = across === 'concept' ? top[firstNearBest(signs.inRows)] : undefined;
  const heads = headerRows(survey, holds, options.headerRow === undefined ? glossRow : top[0]);
  const titles = titlesOf(sheet, heads.header);
  const asked = across === 'language' ? options.conceptColumn : options.languageColumn;
  const label =
    asked !== undefined
      ? askedColumn(titles, asked)
      : across === 'language'
        ? conceptColumn(titles, samples, signs.inColumns)
        : languageColumn(titles, samples, holds);
  const isData = (sample: Cells): boolean =>
    shareOf(sample, holds === 'words' ? isText : Boolean) > 0.5;
  // A list of concepts, too, ends in a column of glosses.
  const isTable = ipa >= 0.1 || holds === 'features' || Boolean(asked ?? options.tableLayout);
  const isLast = isTable && label > 0 && !samples.slice(label + 1).some(isData);
  const span = isLast ? ([0, label] as const) : ([label + 1, titles.length] as const);
  return { across, holds, ...heads, label, span, titles, isGuess };
}

function signsOf({ rows, top, samples }: Survey, below: readonly Cells[]): Signs {
  const header = rows[top[0]];
  const corner = top.slice(0, 4).flatMap((row) => rows[row].slice(0, 4));
  const last = header.findLast(Boolean) ?? '';
  if (isHeadingOf('language', last) || isHeadingOf('concept', last)) corner.push(last);
  const headsConcepts = conceptHeadings(corner).length > 0;
  const languages = headsConcepts ? -1 : header.findIndex((each) => isHeadingOf('language', each));
  const inRows = top.map((row) => glossCount(rows[row]));
  const inColumns = samples.map((_, at) => {
    const isAtEdge = at < LEFT_COLUMNS || at >= samples.length - 3;
    const count = isAtEdge ? glossCount(columnOf(below, at)) : 0;
    // Beside a column of languages, a few English words are chance, as ISO's "one" and "two".
    return languages >= 0 && at !== languages && count < 5 ? 0 : count;
  });
  const [row, column] = [inRows, inColumns].map((counts) => counts.indexOf(Math.max(...counts)));
  const data = samples.filter(
    (sample, at) => at > 0 && sample.length > 0 && !understoodFact('languages', header[at] ?? ''),
  );
  const areStates = (sample: Cells): boolean =>
    shareOf(sample, isState) > 0.8 &&
    (repetition(sample) > 1.2 || sample.every((cell) => cell.length === 1));
  return {
    inRows,
    inColumns,
    // Of two lines with as many glosses, the one with little else in it has them.
    glosses:
      inColumns[column] - inRows[row] ||
      (inRows[row] && filledIn(rows[top[row]]) - filledIn(columnOf(below, column))),
    corner,
    headsConcepts,
    headsLanguages: columnsHeaded(corner, WIDE_LABELS.language).length > 0,
    ipa: shareOf(samples.flat(), hasIpa),
    states: data.length === 0 ? 1 : shareOf(data, areStates),
    texts: samples.filter((sample) => shareOf(sample, isText) > 0.5),
  };
}

function holdsOf(signs: Signs, { tableHolds }: ReadOptions): Holds {
  const { inRows, inColumns, corner, headsLanguages, ipa, states, texts } = signs;
  const isGlossed = [...inRows, ...inColumns].some(Boolean);
  const areStates =
    states >= 0.75 ||
    (states > 0 && texts.length <= 1) ||
    (states >= 0.5 && ipa === 0 && !isGlossed && headsLanguages);
  const areValues =
    !isGlossed && ipa < 0.05 && shareOf(texts, (each) => repetition(each) >= 3) >= 0.5;
  const namesFeatures = corner.some((heading) => /^(?:FEATURE|CHARACTER)/.test(keyOf(heading)));
  const isFeatures = namesFeatures || (areStates ? !isGlossed : areValues && headsLanguages);
  if (tableHolds ? tableHolds === 'features' : isFeatures) return 'features';
  return areStates && texts.length < 4 ? 'codes' : 'words';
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
