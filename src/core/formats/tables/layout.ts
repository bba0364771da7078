import type { Problem } from '../../wordlist/problem.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { ReadOptions } from './options.ts';

/** How a table was read. Rows count from 1, as in the options. */
export interface Layout {
  readonly file: string;
  readonly sheet?: string;
  readonly tableLayout: NonNullable<ReadOptions['tableLayout']>;
  readonly headerRow: number;
  readonly firstRow: number;
  /** What each column was taken for. */
  readonly uses: readonly ColumnUse[];
  readonly cognateCodes?: ReadOptions['cognateCodes'];
  readonly zeroCode?: ReadOptions['zeroCode'];
}

export type ColumnUse = 'language' | 'concept' | 'form' | 'segments' | 'cognates' | 'other';

export interface TableReading {
  readonly wordlist: Wordlist;
  readonly problems: readonly Problem[];
  readonly layout: Layout;
}

/** Such as "languages in columns, with cognate codes that restart with each concept". */
export function describeLayout({ tableLayout, sheet, cognateCodes }: Layout): string {
  const shape = {
    long: 'one entry in each row',
    'language-columns': 'languages in columns',
    'language-rows': 'languages in rows',
  }[tableLayout];
  const codes = ', with cognate codes that restart with each concept';
  const where = sheet === undefined ? '' : ` (sheet ${sheet})`;
  return `${shape}${cognateCodes === 'per-concept' ? codes : ''}${where}`;
}
