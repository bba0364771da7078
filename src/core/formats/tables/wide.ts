// Tables with a word, or a feature's value, in each cell.
import { DataError } from '../../errors.ts';
import { counted, listed } from '../../wording.ts';
import { withFacts } from '../../wordlist/facts.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import { assemble } from './assemble.ts';
import { understoodFact } from './facts.ts';
import type { ColumnUse, TableReading } from './layout.ts';
import type { ReadOptions } from './options.ts';
import { columnLetter, doubt, placeIn, rowProblems, type Sheet } from './sheet.ts';
import { wideColumns } from './wide-columns.ts';
import { Entries } from './wide-entries.ts';
import { frameOf, type Frame } from './wide-frame.ts';
import { planOf, planOfParts, type Plan } from './wide-plan.ts';
import { wideRows, type WideRows } from './wide-rows.ts';

export function readWide(sheet: Sheet, options: ReadOptions): TableReading {
  const frame = frameOf(sheet, options);
  const rows = wideRows(sheet, frame, options);
  const blocks = rows.blocks.filter((block) => block.rows.length > 0);
  const plans = blocks
    .map((block) => wideColumns(sheet, frame, block, options))
    .map(frame.subheader === undefined ? planOf : planOfParts);
  const entries = new Entries(sheet, frame, options);
  for (const [at, block] of blocks.entries()) entries.addBlock(block, plans[at]);
  if (entries.origins.length === 0) {
    const message = sheet.rows[frame.header + 2]?.some((cell) => /^0[.,]\d/.test(cell))
      ? 'This is not a wordlist: it holds numbers. A table of distances must start with its header, and name the same languages there and in its first column, in one order.'
      : 'This is not a wordlist: no column holds words. If one does, name it (--words-column).';
    throw new DataError(message, placeIn(sheet));
  }
  const [plan] = plans;
  const loansStandAlone = plan.groups.some(({ codes = -1 }) =>
    sheet.rows[frame.header][codes]?.endsWith('#'),
  );
  const parts = { sheet, ...entries.table(), isWide: true, loansStandAlone };

  const { wordlist, problems, ...codes } = assemble(parts, options);
  return {
    wordlist: withHeaderFacts(wordlist, sheet, frame, rows, plan),
    problems: [
      ...doubts(sheet, frame, plan, options),
      ...rowProblems(sheet, rows.skipped, {
        kind: 'skipped-row',
        message: `This row (${sheet.rows[rows.skipped[0]]?.find(Boolean)?.slice(0, 60)}) has no words, and was not read.`,
      }),
      ...rowProblems(sheet, [...rows.facts.keys()], {
        kind: 'header-row',
        message: 'This row was taken for a part of the header (--first-row).',
      }),
      ...rowProblems(sheet, rows.long, {
        kind: 'long-row',
        message: 'This row has more cells than the others: check that no cell has slipped.',
      }),
      ...entries.problems(cellsIn(wordlist, 'id')),
      ...problems,
    ],
    layout: {
      file: sheet.file,
      sheet: sheet.name,
      tableLayout: frame.across === 'language' ? 'language-columns' : 'language-rows',
      headerRow: frame.header + 1,
      firstRow: blocks[0].rows[0].row + 1,
      uses: usesOf(frame, plan),
      ...codes,
    },
  };
}

function doubts(
  sheet: Sheet,
  { across, holds, isGuess }: Frame,
  { unsure, unheaded, groups }: Plan,
  options: ReadOptions,
): Problem[] {
  const isSettled = [options.wordsColumn, options.otherColumn].some(Boolean);
  const nameless = unheaded.filter((at) => groups.some(({ words }) => words === at));
  const notes = unheaded.filter((at) => !nameless.includes(at));
  const labels =
    across === 'concept' ? 'languages' : holds === 'features' ? 'features' : 'concepts';
  const messages = [
    isGuess &&
      `Nothing says which way the table runs. Its rows were taken for ${labels} (--table-layout).`,
    !isSettled &&
      nameless.length > 0 &&
      `Words without a heading were named after their column: ${listed(nameless.map(columnLetter))} (--other-column).`,
    !isSettled &&
      notes.length > 0 &&
      `Text without a heading was read as notes on the words before it: column ${listed(notes.map(columnLetter))} (--words-column).`,
    !isSettled &&
      unsure.length > 0 &&
      `${counted(unsure.length, 'column')} (${listed(unsure)}) seemed to translate the glosses, and became no language (--words-column).`,
  ];
  return messages.flatMap((message) => (message ? doubt(sheet, message) : []));
}

/** Keeps what further header rows say of each language or concept. */
function withHeaderFacts(
  wordlist: Wordlist,
  sheet: Sheet,
  frame: Frame,
  rows: WideRows,
  plan: Plan,
): Wordlist {
  const subject = frame.across === 'language' ? 'languages' : 'concepts';
  let table = wordlist[subject];
  for (const [row, label] of rows.facts) {
    const own = label
      .toUpperCase()
      .replace(/[^\p{L}\d]+/gu, '_')
      .replace(/^_|_$/g, '');
    const fact =
      understoodFact(subject, label) ?? (own === '' || own === 'NAME' ? `ROW_${row + 1}` : own);
    const facts = plan.groups.map(
      ({ name, words }) => [name, sheet.rows[row][words] ?? ''] as const,
    );
    table = withFacts(table, fact, facts);
  }
  return { ...wordlist, [subject]: table };
}

function usesOf({ across, label, titles }: Frame, plan: Plan): ColumnUse[] {
  const uses = Array<ColumnUse>(titles.length).fill('other');
  uses[label] = across === 'language' ? 'concept' : 'language';
  for (const { words, codes = plan.set } of plan.groups) {
    uses[words] = 'form';
    if (codes !== undefined) uses[codes] = 'cognates';
  }
  return uses;
}
