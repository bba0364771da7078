// The rows of a wide table: its blocks, the rows of codes, and those that hold no data.
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isCode, isMissing, isText, shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { ABOUT_ROW, HEADINGS, keyOf, WIDE_LABELS } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { filledIn, type Sheet } from './sheet.ts';
import type { Frame } from './wide-frame.ts';

/** A row of words, and the row of their cognate codes if one stands below it. */
export interface DataRow {
  readonly row: number;
  codes?: number;
}

/** Tables may be stacked, each with headings of its own. */
export interface Block {
  readonly header: number;
  readonly rows: DataRow[];
}

export interface WideRows {
  readonly blocks: Block[];
  /** Rows that tell of what the headings name, such as a row of Glottocodes, with their labels. */
  readonly facts: Map<number, string>;
  readonly skipped: number[];
  /** Rows of a text file that run past the usual last cell. */
  readonly long: number[];
}

export function wideRows(sheet: Sheet, frame: Frame, options: ReadOptions): WideRows {
  const { rows } = sheet;
  const { header, subheader = header, label, span, holds } = frame;
  const found: WideRows = {
    blocks: [{ header, rows: [] }],
    facts: new Map(),
    skipped: [],
    long: [],
  };
  const entries = (row: number): string[] =>
    rows[row].slice(...span).filter((cell) => !isMissing(cell));
  const latin = (row: number): number =>
    shareOf(entries(row).filter(isText), (cell) => /[a-z]/i.test(cell));
  const first = options.firstRow === undefined ? subheader + 1 : options.firstRow - 1;
  const isLatin =
    shareOf(
      [...rows.keys()].slice(first, first + 12).filter((row) => entries(row).length > 0),
      (row) => latin(row) > 0.5,
    ) > 0.6;
  const corner = keyOf(rows[header][label] ?? '');
  let isPreamble = options.firstRow === undefined;
  for (let row = first; row < rows.length; row++) {
    const cells = rows[row];
    const name = cells[label] ?? '';
    const filled = filledIn(cells);
    if (filled === 0) continue;
    const block = found.blocks.at(-1) as Block;
    const above = block.rows.at(-1);
    const isAfterGap = filledIn(rows[row - 1] ?? []) === 0;
    const mayBeCodes =
      name === '' ||
      name.includes(rows[above?.row ?? 0][label] || '\0') ||
      /(?:^|\W)(?:cog\w*|#)\W*$/i.test(name);
    if (filled === 1 && (name !== '' || !above)) {
      // A concept without words is no loss, but a remark or a section's title would be.
      if (cells.length === 1 && name[0] !== '#' && sheet.name === undefined)
        found.skipped.push(row);
    } else if (
      isPreamble &&
      describesHeadings(cells, frame, isLatin && entries(row).some(isText) && latin(row) < 0.2)
    ) {
      found.facts.set(row, name || (cells.slice(0, span[0]).findLast(Boolean) ?? ''));
    } else if (
      holds === 'words' &&
      above &&
      above.codes === undefined &&
      mayBeCodes &&
      areCodes(cells.slice(...span), rows[above.row].slice(...span))
    ) {
      above.codes = row;
    } else if (
      startsBlock(cells, frame, corner, isAfterGap && above !== undefined) ||
      cells.join() === rows[header].join()
    ) {
      // What stood above the first header may stand above each.
      if (above?.row === row - 1 && header > 0 && rows[row - 1][label] === rows[header - 1][label])
        block.rows.pop();
      found.blocks.push({ header: row, rows: [] });
    } else {
      isPreamble = false;
      block.rows.push({ row });
      const usual = Math.max(rows[block.header].length, rows[subheader].length);
      if (sheet.name === undefined && cells.slice(usual).some(Boolean)) found.long.push(row);
    }
  }
  // A last column may well have no heading.
  return found.long.length > 1 + rows.length / 10 ? { ...found, long: [] } : found;
}

/** Whether codes stand where the row above has words. */
function areCodes(cells: Cells, above: Cells): boolean {
  const below = cells.filter((cell, at) => isText(above[at] ?? '') && !isMissing(cell));
  return shareOf(below, isCode) > 0.8;
}

/** Whether a row under the header is more of it: translations, numbers or facts. */
function describesHeadings(
  cells: Cells,
  { label, span, across }: Frame,
  isOtherScript: boolean,
): boolean {
  const name = cells[label] ?? '';
  const key = keyOf(name).replace(/\d+$/, '');
  if (name === '' || name[0] === '#' || isOtherScript) return true;
  if (across === 'concept') return ABOUT_ROW.test(key) || HEADINGS.concept.includes(key);
  if (/^(?:GLOSS|CONCEPT|MEANING)$/.test(key) && name !== name.toLowerCase()) return true;
  const isLabel = HEADINGS.source.includes(key) || WIDE_LABELS.language.includes(key);
  // A branch is also a part of a tree, and a name a thing with a word for it.
  return !/^(?:BRANCH|NAME|FAMILY|LANGUAGE)$/.test(key)
    ? isLabel || understoodFact('languages', name) !== undefined
    : shareOf(cells.slice(...span).filter(Boolean), (cell) => /^[A-Z]/.test(cell)) > 0.8;
}

/** A further header has the first one's corner. An empty corner counts only after a blank row. */
function startsBlock(cells: Cells, frame: Frame, corner: string, followsBlank: boolean): boolean {
  const { across, label } = frame;
  const [name = '', isAfterGap] = [cells.at(label), followsBlank && across === 'concept'];
  if (corner === '') return name === '' && isAfterGap && cells.some(isText);
  if (keyOf(name) !== corner || isAfterGap) return keyOf(name) === corner;
  if (across === 'concept' && HEADINGS.concept.includes(corner)) return true;
  // The corner may be "English" or "Word", which a language or a concept may be called too.
  const holdsData = shareOf(cells.filter(Boolean), (cell) => hasIpa(cell) || isCode(cell)) > 0.3;
  return name !== name.toLowerCase() && !holdsData;
}
