import { read, utils, write, type CellObject, type WorkBook } from '@e965/xlsx';
import { DataError, messageOf } from '../../errors.ts';
import { grouped } from '../../wording.ts';
import type { Cells } from '../../wordlist/table.ts';
import type { InputFile } from '../files.ts';
import { checkLimit } from '../limits.ts';
import { columnOf, type Sheet } from './sheet.ts';

const EXCEL = { rows: 1_048_576, columns: 16_384, characters: 32_767 };

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** The document's custom properties, which spreadsheet programs keep. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** An xlsx, xls or ods file. A formula gives the value that was saved with it. */
export function readWorkbook({ name: file, bytes }: InputFile): Workbook {
  let book: WorkBook;
  try {
    book = read(bytes, { dense: true, cellDates: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    throw new DataError(`This cannot be read as a workbook (${messageOf(error)}).`, { file });
  }
  const sheets = book.SheetNames.map((name) => {
    const data: (CellObject[] | undefined)[] = book.Sheets[name]?.['!data'] ?? [];
    const width = data.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
    checkLimit('cells', width * data.length, { file });
    const rows = Array.from(data, (row = []) => Array.from(row, textOf));
    return { file, name, rows, comments: commentsIn(data) };
  });
  return { sheets, properties: { ...book.Custprops } };
}

/** An xlsx file whose cells are all text, and stay text when they are edited. */
export function writeWorkbook({ sheets, properties }: Workbook): Uint8Array {
  const book = { ...utils.book_new(), Custprops: properties };
  for (const { name, rows } of sheets) {
    checkFits(rows.length, 'rows');
    checkFits(rows[0].length, 'columns');
    const cells = rows.map((row) =>
      row.map((text): CellObject | undefined => {
        checkFits(text.length, 'characters');
        // A workbook writes a control character as _x0001_, so that very text needs an escape.
        const v = text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
        return text === '' ? undefined : { t: 's', v, z: '@' };
      }),
    );
    const ref = utils.encode_range({
      s: { r: 0, c: 0 },
      e: { r: rows.length - 1, c: rows[0].length - 1 },
    });
    const widths = rows[0].map((_, column) => ({
      wch: widthFor(columnOf(rows.slice(0, 200), column)),
    }));
    utils.book_append_sheet(
      book,
      { '!data': cells as CellObject[][], '!ref': ref, '!cols': widths },
      name,
    );
  }
  return new Uint8Array(write(book, { type: 'array', compression: true, bookSST: true }));
}

function textOf(cell: CellObject | undefined): string {
  // The displayed text of a number may be rounded, but is the only place with its leading zeros.
  const isPlainNumber = cell?.t === 'n' && !/^0\d/.test(cell.w ?? '');
  return String((isPlainNumber || cell?.t === 's' ? cell.v : (cell?.w ?? cell?.v)) ?? '').trim();
}

function commentsIn(data: (CellObject[] | undefined)[]): Sheet['comments'] {
  const comments = new Map<number, Map<number, string>>();
  for (const [row, cells] of data.entries()) {
    cells?.forEach((cell, column) => {
      const text = cell?.c?.map(({ t = '' }) => t.trim()).join(' ');
      if (text) comments.set(row, (comments.get(row) ?? new Map()).set(column, text));
    });
  }
  return comments;
}

function widthFor(cells: Cells): number {
  return Math.min(30, Math.max(6, ...cells.map(({ length }) => length + 1)));
}

function checkFits(count: number, unit: keyof typeof EXCEL): void {
  if (count <= EXCEL[unit]) return;
  throw new DataError(
    `This needs ${grouped(count)} ${unit} where a workbook allows ${grouped(EXCEL[unit])}. Export TSV instead.`,
  );
}
