import { DataError, type Place } from '../errors.ts';

export const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

const BLANK = /\s*/y;
const BRACKET = /[[\]]/g;

/** The text ends where more was due, as in the output of an analysis that is still running. */
export class CutOffError extends DataError {}

/** A cursor over what Newick and NEXUS have in common: `[comments]` and `'quoted words'`. */
export class Scanner {
  at = 0;
  readonly text: string;
  readonly file?: string;

  constructor(text: string, file?: string) {
    this.text = text;
    this.file = file;
  }

  /** Passes white space and comments. Gives the next character, or '' at the end. */
  skipBlank(onComment?: (comment: string) => void): string {
    for (;;) {
      const next = this.text.charAt(this.at);
      if (next === '[') {
        const comment = this.comment() as string;
        onComment?.(comment);
      } else if ((next > ' ' && next <= '~') || this.match(BLANK) === '') return next;
    }
  }

  /** Passes the character if it comes next. */
  take(character: string): boolean {
    if (this.skipBlank() !== character) return false;
    this.at++;
    return true;
  }

  /** Passes what a sticky pattern matches here. */
  match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return '';
    return this.text.slice(this.at, (this.at = pattern.lastIndex));
  }

  /** The word in quotes that starts here, if one does. A doubled quote stands for itself. */
  quoted(): string | undefined {
    const quote = this.text.charAt(this.at);
    if (quote !== "'" && quote !== '"') return undefined;
    let end = this.text.indexOf(quote, this.at + 1);
    while (end >= 0 && this.text[end + 1] === quote) end = this.text.indexOf(quote, end + 2);
    if (end < 0) throw new CutOffError(`The quote ${quote} is never closed.`, this.place());
    const word = this.text.slice(this.at + 1, end).replaceAll(quote + quote, quote);
    this.at = end + 1;
    return word;
  }

  place(): Place {
    const breaks = this.text.slice(0, this.at).match(/\r\n?|\n/g);
    return { file: this.file, line: (breaks?.length ?? 0) + 1 };
  }

  fail(message: string): never {
    throw new (this.at >= this.text.length ? CutOffError : DataError)(message, this.place());
  }

  expected(what: string): never {
    const found = this.text.slice(this.at, this.at + 20).split(/[\r\n]/)[0];
    this.fail(`Expected ${what}, but ${found === '' ? 'the file ends' : `found "${found}"`}.`);
  }

  /** The comment that starts here, if one does. */
  comment(): string | undefined {
    if (this.text[this.at] !== '[') return undefined;
    BRACKET.lastIndex = this.at + 1;
    for (let depth = 1; depth > 0; depth += this.text[BRACKET.lastIndex - 1] === '[' ? 1 : -1) {
      if (!BRACKET.test(this.text)) {
        throw new CutOffError('The comment that starts with [ is never closed.', this.place());
      }
    }
    return this.text.slice(this.at + 1, (this.at = BRACKET.lastIndex) - 1);
  }
}
