import { DataError, UsageError } from '../errors.ts';
import { defineTask } from '../run/context.ts';
import type { Problem } from '../wordlist/problem.ts';
import type { Cells } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { InputFile } from './files.ts';
import { writeNewick } from './newick.ts';
import { readInput, type Reading } from './read.ts';
import type { Layout } from './tables/layout.ts';
import type { ReadOptions } from './tables/options.ts';
import { filledIn, stemOf, widthOf, type Sheet } from './tables/sheet.ts';
import { hasFacts } from './tables/side-sheets.ts';

/** The top of a table as it stands in the file. */
export interface Excerpt {
  /** The number of its first row, from 1. */
  readonly from: number;
  /** All are of one length. */
  readonly rows: readonly Cells[];
  /** The workbook's sheets; none for a text file. */
  readonly sheets: readonly string[];
}

/** Trees are Newick, since a deep one cannot cross between threads as objects. */
export type Content =
  | Exclude<Reading, { kind: 'trees' }>
  | { kind: 'trees'; trees: Wordlist['trees']; problems: readonly Problem[] };

export interface Inspection {
  readonly content?: Content;
  /** Why there is no content. Other options may get past it. */
  readonly fault?: string;
  readonly excerpt?: Excerpt;
  /** Tables that are no wordlist, but could tell of one's languages or concepts. */
  readonly facts: readonly Sheet[];
}

const SHOWN = { rows: 14, rowsAbove: 3, columns: 500, characters: 80 };
const MOST_FACT_ROWS = 50_000;

/** Reads files, and gives what a person needs to see in order to correct the reading. */
export default defineTask<{ files: readonly InputFile[]; options: ReadOptions }, Inspection>(
  'inspect',
  async ({ files, options }, context) => {
    context.progress(0, files.length === 1 ? files[0].name : `${files.length} files`);
    const seen: Sheet[] = [];
    let [reading, fault]: [Reading?, string?] = [];
    try {
      reading = await readInput(files, options, (sheets) => seen.push(...sheets));
    } catch (error) {
      if (!(error instanceof DataError || error instanceof UsageError)) throw error;
      fault = error.message;
    }
    const list = reading?.kind === 'wordlist' ? reading : undefined;
    const tables = seen.filter(({ rows }) => rows.some((row) => filledIn(row) > 1));
    return {
      content: reading && portable(reading, stemOf(files[0].name)),
      fault,
      excerpt: fault || list?.layout ? excerptOf(tables, list?.layout, options) : undefined,
      facts:
        list?.wordlist.kind === 'words'
          ? []
          : tables.filter((sheet) => sheet.rows.length <= MOST_FACT_ROWS && hasFacts(sheet)),
    };
  },
);

function portable(reading: Reading, stem: string): Content {
  if (reading.kind !== 'trees') return reading;
  const trees = reading.trees.map((tree, at, { length }) => ({
    name: length === 1 ? stem : `${stem} ${at + 1}`,
    newick: writeNewick(tree),
  }));
  return { ...reading, trees };
}

function excerptOf(
  tables: readonly Sheet[],
  layout: Layout | undefined,
  options: ReadOptions,
): Excerpt | undefined {
  const { file = tables[0]?.file, sheet: name = options.sheet?.[0] } = layout ?? {};
  const own = tables.filter((each) => each.file === file);
  const sheet = own.find((each) => each.name === name) ?? own.at(0);
  if (!sheet) return undefined;
  const header = layout?.headerRow ?? sheet.rows.findIndex((row) => filledIn(row) > 1) + 1;
  const first = Math.max(0, header - 1 - SHOWN.rowsAbove);
  const rows = sheet.rows.slice(first, header + SHOWN.rows);
  const length = Math.min(SHOWN.columns, layout?.uses.length ?? widthOf(rows));
  return {
    from: first + 1,
    rows: rows.map((row) =>
      Array.from({ length }, (_, column) => (row[column] ?? '').slice(0, SHOWN.characters)),
    ),
    sheets: own.flatMap((each) => each.name ?? []),
  };
}
