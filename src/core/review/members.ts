import type { Member } from '../alignment/sets.ts';
import { morphemeSpans } from '../phonetics/morphemes.ts';
import { isLoan, labelsIn, readJudgements, withoutLoanSign } from '../wordlist/judgements.ts';
import { segmentsAt } from '../wordlist/segments.ts';
import { cellsOf, withCells, type Cells } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';

/** A cognate column under review. It need not exist yet: the first judgement adds it. */
export interface Reviewed {
  readonly column: string;
  /** Whether it judges morphemes and not whole words. */
  readonly partial: boolean;
}

export type { Member };

/** A member's label with its loan sign; '' if it is unjudged. */
export function labelOf(wordlist: Wordlist, { column }: Reviewed, member: Member): string {
  return labelAt(cellsOf(wordlist.forms, column), member);
}

export function labelAt(cells: Cells, { row, morpheme = 0 }: Member): string {
  return labelsIn(cells[row])[morpheme] ?? '';
}

/** The review shows a loan with the set that it came from, so it names sets without the sign. */
export function setOf(wordlist: Wordlist, reviewed: Reviewed, member: Member): string {
  return withoutLoanSign(labelOf(wordlist, reviewed, member));
}

export function memberCount(
  wordlist: Wordlist,
  { column, partial }: Reviewed,
  row: number,
): number {
  if (!partial) return 1;
  const labelled = labelsIn(cellsOf(wordlist.forms, column)[row]).length;
  return labelled || Math.max(1, morphemeSpans(segmentsAt(wordlist, row)).length);
}

export function membersOfRows(
  wordlist: Wordlist,
  reviewed: Reviewed,
  rows: Iterable<number>,
): Member[] {
  if (!reviewed.partial) return Array.from(rows, (row) => ({ row }));
  return Array.from(rows).flatMap((row) =>
    Array.from({ length: memberCount(wordlist, reviewed, row) }, (_, morpheme) => ({
      row,
      morpheme,
    })),
  );
}

/** In all concepts, loans included. */
export function membersOfSet(wordlist: Wordlist, reviewed: Reviewed, set: string): Member[] {
  const judgements = readJudgements(cellsOf(wordlist.forms, reviewed.column));
  const codes = [set, `-${set}`].map(judgements.setOf).filter((code) => code >= 0);
  const rows = new Set(codes.flatMap((code) => [...judgements.rowsOf(code)]));
  return membersOfRows(wordlist, reviewed, rows).filter(({ row, morpheme = 0 }) =>
    codes.includes(judgements.setsOf(row)[morpheme]),
  );
}

/** Gives members new labels, '' making them unjudged. The column is added if it is not there. */
export function withLabels(
  wordlist: Wordlist,
  reviewed: Reviewed,
  relabel: Iterable<readonly [Member, string]>,
): Wordlist {
  const cells = cellsOf(wordlist.forms, reviewed.column);
  const labelsByRow = new Map<number, string[]>();
  for (const [{ row, morpheme = 0 }, label] of relabel) {
    const labels = labelsByRow.get(row) ?? labelsIn(cells[row]);
    if ((labels[morpheme] ?? '') === label) continue;
    while (labels.length < memberCount(wordlist, reviewed, row)) labels.push('');
    labels[morpheme] = label;
    labelsByRow.set(row, labels);
  }
  const cellOf = (labels: string[]): string =>
    labels.some(Boolean) ? labels.map((label) => label || '0').join(' ') : '';
  const changes = Array.from(labelsByRow, ([row, labels]) => [row, cellOf(labels)] as const);
  const forms = withCells(wordlist.forms, reviewed.column, changes);
  if (forms === wordlist.forms) return wordlist;
  const role = reviewed.partial ? 'partial' : 'cognates';
  const roles = { ...wordlist.roles, [role]: wordlist.roles[role] ?? reviewed.column };
  return { ...wordlist, forms, roles, highestSet: highestSet(wordlist, reviewed) };
}

/** The label that a member takes in another set: a loan stays a loan where the set is a number. */
export function labelIn(set: string, old: string): string {
  return isLoan(old) && isLoan(`-${set}`) ? `-${set}` : set;
}

/** No set of the column has, or ever had, a higher number. */
export function highestSet(wordlist: Wordlist, { column }: Reviewed): number {
  const { labels } = readJudgements(cellsOf(wordlist.forms, column));
  let highest = wordlist.highestSet;
  for (const label of labels.concat(cellsOf(wordlist.cognateSets, 'SET'))) {
    const number = Math.abs(Number(label));
    if (number > highest && Number.isSafeInteger(number + 1)) highest = number;
  }
  return highest;
}
