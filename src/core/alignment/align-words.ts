import { soundOf } from '../phonetics/sound.ts';
import { createAligner, type Aligner, type Placement } from './aligner.ts';
import { CLOSE, GAP, isMark, OPEN, withoutMarks, type Word } from './marks.ts';
import { keptRows } from './kept-rows.ts';
import weights from './weights.json' with { type: 'json' };

let trained: Aligner | undefined;

/**
 * Aligns words, given as segments: one row for each, all of one length, with `-` for gaps. Equal
 * words get equal rows, and the order of the words makes no difference.
 *
 * `fixed[i]` may give an alignment that word `i` already has. Such rows keep their mutual alignment
 * and their `(` `)` columns, and the other words are fitted to them. A row that no longer spells its
 * word, or that is shaped unlike most others, is passed over. Columns of only gaps are dropped.
 */
export function alignWords(
  words: readonly Word[],
  fixed?: readonly (Word | undefined)[],
): string[][] {
  return alignWith((trained ??= createAligner(weights)), words, fixed);
}

export function alignWith(
  aligner: Aligner,
  written: readonly Word[],
  stored: readonly (Word | undefined)[] = [],
): string[][] {
  const words = written.map(withoutMarks);
  const kept = keptRows(words, stored);
  const keys = words.map((word) => word.join(' '));
  // One entry for each distinct fixed row, then one for each further distinct word.
  const fixedRows = new Map<string, number>();
  const modelOf = new Map<string, number>();
  kept.forEach((row, index) => {
    if (!row) return;
    const text = row.join(' ');
    if (!fixedRows.has(text)) fixedRows.set(text, index);
    if (!modelOf.has(keys[index])) modelOf.set(keys[index], index);
  });
  const free: number[] = [];
  keys.forEach((key, index) => {
    if (modelOf.has(key)) return;
    modelOf.set(key, index);
    free.push(index);
  });
  // Long words first: they lay out the columns that the shorter ones choose from.
  free.sort(
    (one, other) => words[other].length - words[one].length || (keys[one] < keys[other] ? -1 : 1),
  );

  const frame = frameOf([...fixedRows.values()].map((index) => kept[index] as Word));
  const entries = [...fixedRows.values(), ...free];
  const { width, columns } =
    free.length === 0
      ? frame
      : aligner(
          entries.map((index) => words[index].map(soundOf)),
          frame,
        );
  const brackets = movedBrackets(frame, columns);
  const rows: string[][] = [];
  let segment = 0;
  for (const index of entries) {
    const row = Array<string>(width).fill(GAP);
    for (const token of words[index]) row[columns[segment++]] = token;
    for (const [first, last] of brackets) {
      row.splice(last + 1, 0, CLOSE);
      row.splice(first, 0, OPEN);
    }
    rows[index] = row;
  }
  return words.map((_, index) => {
    if (rows[index]) return rows[index];
    const own = kept[index];
    const model = own ? fixedRows.get(own.join(' ')) : modelOf.get(keys[index]);
    const twin = kept[model as number];
    return rows[twin ? (fixedRows.get(twin.join(' ')) as number) : (model as number)].slice();
  });
}

/** Fixed rows as the aligner takes them, with the first and last column of each bracket. */
interface Frame extends Placement {
  readonly brackets: readonly (readonly [first: number, last: number])[];
}

function frameOf(rows: readonly Word[]): Frame {
  const brackets: [number, number][] = [];
  const columnAt: number[] = [];
  let width = 0;
  let opened: number | undefined;
  rows[0]?.forEach((token, at) => {
    if (token === OPEN) opened ??= width;
    else if (token === CLOSE) {
      if (opened !== undefined && opened < width) brackets.push([opened, width - 1]);
      opened = undefined;
    } else if (rows.some((row) => row[at] !== GAP)) columnAt[at] = width++;
  });
  const columns: number[] = [];
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) if (!isMark(row[at])) columns.push(columnAt[at]);
  }
  return { width, columns: Int32Array.from(columns), brackets };
}

/** Where the brackets are once other columns have come between the fixed ones, last first. */
function movedBrackets(frame: Frame, placed: Int32Array): Frame['brackets'] {
  const moved = (column: number): number => placed[frame.columns.indexOf(column)];
  return frame.brackets.map(([first, last]) => [moved(first), moved(last)] as const).reverse();
}
