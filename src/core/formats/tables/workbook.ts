import { read, utils, write, type CellObject, type WorkBook } from '@e965/xlsx';
import { DataError, messageOf } from '../../errors.ts';
import { grouped } from '../../wording.ts';
import type { Cells } from '../../wordlist/table.ts';
import type { InputFile } from '../files.ts';
import { checkLimit } from '../limits.ts';
import type { Sheet } from './sheet.ts';

const EXCEL = { rows: 1_048_576, columns: 16_384, characters: 32_767 };

/** The sheets of an xlsx, xls or ods file. A formula gives the value that was saved with it. */
export function workbookSheets({ name: file, bytes }: InputFile): Sheet[] {
  let book: WorkBook;
  try {
    book = read(bytes, { dense: true, cellDates: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    throw new DataError(`This cannot be read as a workbook (${messageOf(error)}).`, { file });
  }
  return book.SheetNames.map((name) => {
    const data: (CellObject[] | undefined)[] = book.Sheets[name]?.['!data'] ?? [];
    const width = data.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
    checkLimit('cells', width * data.length, { file });
    return { file, name, rows: Array.from(data, (row = []) => Array.from(row, textOf)) };
  });
}

/** An xlsx file whose cells are all text, and stay text when they are edited. */
export function writeWorkbook(sheets: readonly { name: string; rows: Cells[] }[]): Uint8Array {
  const book = utils.book_new();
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
    utils.book_append_sheet(book, utils.aoa_to_sheet(cells, { dense: true }), name);
  }
  return new Uint8Array(write(book, { type: 'array', compression: true, bookSST: true }));
}

function textOf(cell: CellObject | undefined): string {
  // The displayed text of a number may be rounded, but is the only place with its leading zeros.
  const isPlainNumber = cell?.t === 'n' && !/^0\d/.test(cell.w ?? '');
  return String((isPlainNumber || cell?.t === 's' ? cell.v : (cell?.w ?? cell?.v)) ?? '').trim();
}

function checkFits(count: number, unit: keyof typeof EXCEL): void {
  if (count <= EXCEL[unit]) return;
  throw new DataError(
    `This needs ${grouped(count)} ${unit} where a workbook allows ${grouped(EXCEL[unit])}. Save it as CSV.`,
  );
}
