import { cellsOf, type Table } from './table.ts';

/** Marks the loans that no negative cognate ID marks, such as a loan with no judgement. */
export const LOAN_COLUMN = 'LOAN';

export function isYes(cell: string): boolean {
  return cell !== '' && /^\s*(true|yes|y|1)\s*$/i.test(cell);
}

/** Whether a form is marked in the loan column. */
export function loanMarks(forms: Table): (row: number) => boolean {
  const cells = cellsOf(forms, LOAN_COLUMN);
  return (row) => isYes(cells[row]);
}
