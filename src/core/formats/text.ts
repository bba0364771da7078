import Papa from 'papaparse';
import { DataError, type Place } from '../errors.ts';

/** Text in a known encoding, without its byte order mark. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8', place?: Place): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new DataError(`This cannot be read as ${encoding} text. Save it as UTF-8.`, place);
  }
}

export interface Dialect {
  readonly delimiter?: string;
  /** Empty where a quotation mark is an ordinary character, as in LingPy's files. */
  readonly quote?: string;
  /** For messages. */
  readonly file?: string;
}

/** The rows of a CSV or TSV text, blank ones included, each as long as it was written. */
export function parseDelimited(
  text: string,
  { delimiter = ',', quote = '"', file }: Dialect = {},
): string[][] {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  const { data, errors } = Papa.parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    ...(quote === '' ? { fastMode: true } : { quoteChar: quote, escapeChar: quote }),
  });
  if (errors.length > 0) {
    const line = lines.slice(0, errors[0].index).split('\n').length;
    throw new DataError(`A cell opens with ${quote} and does not close with it.`, { file, line });
  }
  if (lines.endsWith('\n')) data.pop();
  return data;
}
