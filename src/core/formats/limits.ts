import { DataError, type Place } from '../errors.ts';
import { grouped } from '../wording.ts';

const MEGABYTE = 1_000_000;

/** The most that Etymon reads. Each is well above the largest public datasets. */
export const LIMITS = {
  /** Of all files given at once. */
  fileBytes: 500 * MEGABYTE,
  /** Of all that a zip or a workbook holds. */
  unpackedBytes: 500 * MEGABYTE,
  files: 10_000,
  /** Of one sheet, empty cells included. */
  cells: 100_000_000,
  columns: 20_000,
  forms: 5_000_000,
  /** Characters in a form, or sounds in its segments. */
  wordLength: 500,
  treeDepth: 10_000,
  /** Languages in a sample of trees. */
  sampledTips: 20_000,
  /** Characters of one line or tree of a log, which itself may be of any size. */
  sampleLength: 100 * MEGABYTE,
} as const;

const UNITS: Readonly<Record<keyof typeof LIMITS, string>> = {
  fileBytes: 'bytes',
  unpackedBytes: 'bytes once unpacked',
  files: 'files',
  cells: 'cells',
  columns: 'columns',
  forms: 'forms',
  wordLength: 'characters or sounds in one word',
  treeDepth: 'levels in a tree',
  sampledTips: 'languages in a sample of trees',
  sampleLength: 'characters in one sample',
};

export function checkLimit(limit: keyof typeof LIMITS, found: number, place?: Place): void {
  if (found <= LIMITS[limit]) return;
  throw new DataError(
    `Etymon reads at most ${grouped(LIMITS[limit])} ${UNITS[limit]}, and found ${grouped(found)}.`,
    place,
  );
}
