import { checkLimit } from '../limits.ts';
import { parseDelimited } from '../text.ts';
import type { ReadOptions } from './options.ts';
import type { Sheet } from './sheet.ts';

const DELIMITERS = { tab: '\t', comma: ',', semicolon: ';', bar: '|' } as const;
const SAMPLE_LENGTH = 200_000;
const QUOTED_CELL = /(?<=^|\t)"(?:[^"\t]|"")*"(?=\t|$)/gm;

/** A CSV file for spreadsheets quotes what would run as a formula, and puts an apostrophe first. */
const GUARDED = /(?<=^|,)"'(?=[=+\-@])/gm;

/** The cells of CSV, TSV or pasted text. */
export function delimitedSheet(file: string, written: string, options: ReadOptions): Sheet {
  const [hint = '', hinted] = /^"?sep=(.)"?(?=[\r\n])/.exec(written) ?? [];
  const text = written.slice(hint.length);
  const delimiter = options.delimiter ? DELIMITERS[options.delimiter] : (hinted ?? guess(text));
  const rows =
    delimiter === '\t'
      ? parseDelimited(text, { delimiter, quote: quotesTabs(text, file) ? '"' : '', file })
      : parseCsv(text.includes('"\'') ? text.replace(GUARDED, '"') : text, delimiter, file);
  for (const row of rows) {
    checkLimit('columns', row.length, { file });
    for (let column = 0; column < row.length; column++) row[column] = row[column].trim();
  }
  return { file, rows };
}

/** The delimiter on which most rows agree. Titles and comments are too few to sway it. */
function guess(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/(?<=^|[\t,;|])"[^"\t]*(?:""[^"\t]*)*"(?=[\t,;|]|$)/gm, 'cell')
    .split(/[\r\n]+/, 300)
    .filter((line) => /^[^#@]|\t/.test(line));
  if (lines.filter((line) => line.includes('\t')).length * 2 >= lines.length) return '\t';
  const scores = Object.values(DELIMITERS).map((delimiter) => {
    const votes = new Map<number, number>();
    for (const line of lines) {
      const width = line.split(delimiter).length;
      // Of two that agree equally, the one that gives more cells wins.
      if (width > 1) votes.set(width, (votes.get(width) ?? 1 - 1 / width) + 1);
    }
    return Math.max(0, ...votes.values());
  });
  return Object.values(DELIMITERS)[scores.indexOf(Math.max(...scores))];
}

/** LingPy has no quoting and a word may start with ", but Excel and R quote between tabs too. */
function quotesTabs(text: string, file: string): boolean {
  if (!text.includes('"')) return false;
  const isLingPy = /\.(?:tsv|qlc)$/i.test(file);
  let needsQuotes = /^"[^"\t]*"\t/.test(text);
  const rest = text.replace(QUOTED_CELL, (cell) => {
    needsQuotes ||= (isLingPy ? /\n|""/ : /[\n,;]|""/).test(cell.slice(1, -1));
    return '';
  });
  return needsQuotes && !rest.includes('"');
}

/** In a file typed by hand, a word may start with a quotation mark that opens nothing. */
function parseCsv(text: string, delimiter: string, file: string): string[][] {
  const padding = new RegExp(`(?<=[${delimiter}]) +(?="[^"]*"(?:[${delimiter}]|$))`, 'gm');
  try {
    return parseDelimited(text.startsWith('"') ? text : text.replace(padding, ''), {
      delimiter,
      file,
    });
  } catch (error) {
    const rows = parseDelimited(text, { delimiter, quote: '' });
    const widths = new Set(rows.map((row) => row.length).filter((width) => width > 1));
    if (widths.size === 1 && !text.startsWith('"')) return rows;
    throw error;
  }
}
