// The tables of BEAST (.log) and MrBayes (.p): comments, a header, and a line for each sample.
import { DataError, type Place } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { counted, listed } from '../../wording.ts';
import { emptyTraceLog, type LogReader, type TraceLog } from './logs.ts';
import { addRow } from './rows.ts';

export const TRACE_HEADER = /^ *"?(?:sample|state|gen|iteration)"? *([\t,;])/im;

const WORDS = new Map<string, number>([
  ['true', 1],
  ['false', 0],
  ['nan', NaN],
  ['-nan', NaN],
  ['inf', Infinity],
  ['-inf', -Infinity],
]);

export class TraceReader implements LogReader {
  log?: TraceLog;
  private readonly name: string;
  private rest = '';
  private line = 0;
  private delimiter = '';
  private header?: string[];
  /** The cell of the state, and of each of the log's columns. */
  private cells: number[] = [];
  private wordy: string[] = [];
  /** A line with too few cells, which only the last may be. */
  private short?: DataError;

  constructor(name: string) {
    this.name = name;
  }

  push(text: string): void {
    const all = this.rest + text;
    // A carriage return at the very end may be half of a line break.
    const lines = all.includes('\r') ? all.split(/\r\n|\n|\r(?!$)/) : all.split('\n');
    this.rest = lines.pop() as string;
    for (const line of lines) this.takeLine(line);
    checkLimit('sampleLength', this.rest.length, this.place());
  }

  end(): string[] {
    // Without its line break, a line's last number may have lost digits.
    if (/[\t\r]$/.test(this.rest)) this.push('\n');
    const file = { file: this.name };
    if (!this.header && !TRACE_HEADER.test(this.rest)) {
      const message =
        'This is neither a sample of trees nor a log, whose first column is Sample, state or Gen.';
      throw new DataError(message, file);
    }
    if (!this.log) throw new DataError('The log has no whole sample yet.', file);
    const whole = counted(this.log.rows.seen, 'whole sample');
    return [
      ...(this.short || /^\s*[^\s#]/.test(this.rest)
        ? [
            `The file is cut off in mid-line, as that of a running analysis is. It has ${whole}. A line counts only with its line break.`,
          ]
        : []),
      ...(this.wordy.length > 0 ? [`Left out, since they hold text: ${listed(this.wordy)}.`] : []),
    ];
  }

  private takeLine(line: string): void {
    this.line++;
    if (!this.header) {
      this.delimiter = TRACE_HEADER.exec(line)?.[1] ?? '';
      if (this.delimiter) this.header = this.split(line).map(unquoted);
      return;
    }
    if (/^[\s,;"]*(?:#|$)/.test(line)) return;
    if (this.short) throw this.short;
    const cells = this.split(line);
    if (cells.length !== this.header.length) {
      const message = `This line has ${counted(cells.length, 'value')}, but the header has ${counted(this.header.length, 'column')}.`;
      this.short = new DataError(message, this.place());
      if (cells.length > this.header.length) throw this.short;
      return;
    }
    this.log ??= this.start(this.header, cells);
    const values = this.cells.map((at) => numberIn(cells[at]) ?? this.refuse(cells[at], at));
    addRow(this.log.rows, values);
  }

  /** The first sample shows which columns are numbers. BEASTling logs some columns twice. */
  private start(header: string[], first: string[]): TraceLog {
    const isText = (at: number): boolean =>
      at > 0 && numberIn(first[at]) === undefined && !/^[\s"\d,.E+-]*$/i.test(first[at]);
    const firsts = new Map([...header.entries()].toReversed().map(([at, name]) => [name, at]));
    const distinct = [...firsts.values()].sort((one, other) => one - other);
    this.wordy = distinct.filter(isText).map((at) => header[at]);
    this.cells = distinct.filter((at) => !isText(at));
    const columns = this.cells.slice(1).map((at) => header[at]);
    return emptyTraceLog(this.name, columns);
  }

  private split(line: string): string[] {
    const cells = line.split(this.delimiter);
    while (cells.at(-1)?.trim() === '') cells.pop();
    return cells;
  }

  private refuse(cell: string, at: number): never {
    const column = this.header?.[at];
    const advice =
      unquoted(cell) === column
        ? ' Keep each run in a file of its own.'
        : cell.includes(',')
          ? ' Write numbers with a point and no commas.'
          : '';
    const message = `"${cell.slice(0, 30)}" is not a number.${advice}`;
    throw new DataError(message, { ...this.place(), column });
  }

  private place(): Place {
    return { file: this.name, line: this.line };
  }
}

function numberIn(cell: string): number | undefined {
  const value = Number(cell);
  if (value) return value;
  const word = unquoted(cell);
  return word === '' || Number.isNaN(Number(word)) ? WORDS.get(word.toLowerCase()) : Number(word);
}

function unquoted(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, '$1');
}
