import { DataError } from '../../errors.ts';
import type { WordlistReading } from '../reading.ts';
import { describeLayout } from './layout.ts';
import { notesIn } from './lingpy-notes.ts';
import { findLongHeader, readLong } from './long.ts';
import type { ReadOptions } from './options.ts';
import { placeIn, type Sheet } from './sheet.ts';

export async function readSheets(
  sheets: readonly Sheet[],
  options: ReadOptions,
  watch?: (sheets: readonly Sheet[]) => void,
): Promise<WordlistReading> {
  watch?.(sheets);
  const [sheet] = sheets;
  const notes = notesIn(sheet.rows);
  const header = findLongHeader(sheet, notes, options);
  if (header === undefined) {
    throw new DataError(
      'This is not a wordlist: no row heads languages and concepts.',
      placeIn(sheet),
    );
  }
  const reading = readLong(sheet, header, notes, options);
  return { kind: 'wordlist', ...reading, format: `a table with ${describeLayout(reading.layout)}` };
}
