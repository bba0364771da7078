import { counted } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { namedColumn, termColumn, type CsvTable } from './csvw.ts';

/** A judgement of the whole word. */
export const WHOLE = -1;
/** A judgement of a morpheme that only the order of the rows tells. */
export const IN_ORDER = -2;

const MOST_MORPHEMES = 50;

/**
 * The morpheme that each judgement is of, from 0. `Segment_Slice` counts segments in some datasets
 * and morphemes in others, so the unit is the one that the words bear out.
 */
export function morphemePositions(
  judgements: CsvTable,
  segmentsOf: (judgement: number) => string,
  problems: Problem[],
): number[] {
  const index = namedColumn(judgements, /^morpheme_index$/i);
  const column = index?.cells.some(Boolean) ? index : termColumn(judgements, 'segmentSlice');
  const positions = Array<number>(judgements.size).fill(WHOLE);
  const slices = (column?.cells ?? []).flatMap((cell, row) => {
    const numbers = cell.match(/\d+/g)?.map(Number);
    if (!numbers) return [];
    const tokens = segmentsOf(row).split(' ');
    return { row, first: numbers[0], last: numbers[numbers.length - 1], tokens };
  });
  const outside = slices.filter(({ last, tokens }) => tokens[0] && last > morphemeCount(tokens));
  const hasRanges = slices.some(({ first, last }) => last > first);
  const countsSegments = column !== index && hasRanges && outside.length > slices.length / 10;
  if (countsSegments) {
    if (slices.every(({ first, last, tokens }) => first === 1 && last >= tokens.length))
      return positions;
    for (const { row, first, tokens } of slices) {
      // Where no boundary is written, the first segments still give the order.
      positions[row] = tokens.includes('+')
        ? morphemeCount(tokens.slice(0, first)) - 1
        : -2 - first;
    }
    return positions;
  }
  const faulty = slices.filter(({ first }) => first < 1 || first > MOST_MORPHEMES);
  const isUsable = faulty.length <= slices.length / 10;
  for (const { row, first } of slices) positions[row] = isUsable ? first - 1 : IN_ORDER;
  for (const { row } of faulty) positions[row] = IN_ORDER;
  if (faulty.length > 0) {
    const message = `${counted(faulty.length, 'judgement')} of a morpheme that the word cannot have. The order of the rows was used instead.`;
    const place = { file: judgements.file, column: column?.name };
    problems.push({ kind: 'faulty-slice', message, forms: [], place });
  }
  return positions;
}

/** One word's judgements by morpheme, with gaps for morphemes that have none, up to the count `stated`. */
export function byMorpheme(
  judgements: readonly number[],
  positions: readonly number[],
  segments: string,
  stated?: string,
): (number | undefined)[] {
  const slots: (number | undefined)[] = [];
  const placed = judgements.filter((each) => positions[each] >= 0);
  const rest = judgements.filter((each) => positions[each] < 0);
  rest.sort((one, other) => positions[other] - positions[one]);
  for (const each of placed) {
    if (slots[positions[each]] === undefined) slots[positions[each]] = each;
    else rest.push(each);
  }
  for (const each of rest) slots.push(each);
  const count = Number(stated) || morphemeCount(segments.split(' '));
  const length = Math.max(slots.length, Math.min(count, MOST_MORPHEMES));
  return Array.from({ length }, (_, at) => slots[at]);
}

function morphemeCount(tokens: readonly string[]): number {
  const isBoundary = (token = '+'): boolean => token === '+' || token === '_' || token === '#';
  const starts = tokens.filter((token, at) => !isBoundary(token) && isBoundary(tokens[at - 1]));
  return Math.max(1, starts.length);
}
