import * as z from 'zod';
import { DataError } from '../errors.ts';
import { runContext, type RunContext } from '../run/context.ts';
import { cognatesOption, parseOptions } from '../run/options.ts';
import { counted, listed } from '../wording.ts';
import { cognateColumn, judgementsOf } from '../wordlist/judgements.ts';
import { segmentsAt, splitSegments } from '../wordlist/segments.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { alignWords } from './align-words.ts';
import { keptRows, spells } from './kept-rows.ts';
import { isMark, type Word } from './marks.ts';
import { matchesInParts } from './pieces.ts';
import { isPartial, joinPieces, membersOf, storedRows, withAlignmentCells } from './sets.ts';

export const alignOptions = z.strictObject({
  cognates: cognatesOption,
  partial: z.boolean().default(false).meta({
    title: 'Morpheme by morpheme',
    description: 'Align the partial cognate sets, not whole words',
  }),
  fresh: z.boolean().default(false).meta({
    title: 'Start afresh',
    description: 'Replace the stored alignments too, instead of fitting other words to them',
  }),
});

export type AlignOptions = z.input<typeof alignOptions>;

/** The wordlist with every cognate set aligned in its alignment column, which is added if need be. */
export async function alignCognates(
  wordlist: Wordlist,
  options: AlignOptions = {},
  context: RunContext = runContext(),
): Promise<Wordlist> {
  const { cognates, partial, fresh } = parseOptions(alignOptions, options);
  const column = columnToAlign(wordlist, cognates, partial);
  const { labels, setsOf } = judgementsOf(wordlist, column);
  const aligned: Word[][] = [];
  const replaced = new Set<number>();
  for (let set = 0; set < labels.length; set++) {
    if (set % 256 === 0) context.progress(set / labels.length, 'Aligning');
    const members = membersOf(wordlist, column, set);
    const { words, stored } = storedRows(wordlist, members, column);
    const kept = fresh ? [] : keptRows(words, stored);
    alignWords(words, kept).forEach((alignment, index) => {
      const { row, morpheme = 0 } = members[index];
      (aligned[row] ??= [])[morpheme] = alignment;
      if (!fresh && !kept[index] && stored[index]?.some(isMark)) replaced.add(row);
    });
  }
  warnOfReplaced(wordlist, replaced, context);

  const inParts = isPartial(wordlist, column);
  const cells = cellsIn(wordlist, 'alignment').map((old, row): [number, string] => {
    if (aligned[row] && !inParts) return [row, aligned[row][0].join(' ')];
    const [cell, word] = [fresh ? [] : splitSegments(old), segmentsAt(wordlist, row)];
    if (!aligned[row]) return [row, spells(cell, word) ? cell.join(' ') : word.join(' ')];
    const frame = matchesInParts(cell, word) ? cell : word;
    return [row, joinPieces(frame, setsOf(row).length, (part) => aligned[row][part]).join(' ')];
  });
  return withAlignmentCells(wordlist, cells);
}

/** Of a whole-word and a partial column, the default is the one that stored alignments were made for. */
export function columnToAlign(wordlist: Wordlist, asked?: string, partial = false): string {
  if (wordlist.kind === 'features') throw new DataError('A feature table has no words to align.');
  const { roles } = wordlist;
  const column = partial && asked === undefined ? roles.partial : cognateColumn(wordlist, asked);
  if (column === undefined) {
    throw new DataError(
      partial
        ? 'There is no column of partial cognates. Detect them first (etymon cognates --partial).'
        : 'There is no column of cognate sets. Detect cognates first (etymon cognates).',
    );
  }
  if (asked !== undefined || !roles.alignment || !roles.partial || column === roles.partial) {
    return column;
  }
  return shareKept(wordlist, roles.partial) > shareKept(wordlist, column) ? roles.partial : column;
}

function shareKept(wordlist: Wordlist, column: string): number {
  let [keptCount, total] = [0, 0];
  judgementsOf(wordlist, column).labels.forEach((_, set) => {
    const { words, stored } = storedRows(wordlist, membersOf(wordlist, column, set), column);
    const kept = keptRows(words, stored);
    stored.forEach((row, index) => {
      if (!row?.some(isMark)) return;
      total++;
      if (kept[index]) keptCount++;
    });
  });
  return total > 0 ? keptCount / total : 0;
}

function warnOfReplaced(wordlist: Wordlist, rows: ReadonlySet<number>, context: RunContext): void {
  if (rows.size === 0) return;
  const ids = cellsIn(wordlist, 'id');
  context.warn(
    `Realigned ${counted(rows.size, 'form')} whose stored alignment no longer fitted its word or ` +
      `its set: ID ${listed(Array.from(rows, (row) => ids[row]))}.`,
  );
}
