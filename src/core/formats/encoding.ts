import { DataError } from '../errors.ts';
import type { Problem } from '../wordlist/problem.ts';
import type { InputFile } from './files.ts';
import { UNCERTAIN } from './tables/sheet.ts';
import { decodeText } from './text.ts';

/** A text file whose `bytes` are UTF-8, whatever it was saved in. */
export interface TextFile extends InputFile {
  readonly text: string;
  readonly problems: readonly Problem[];
}

/** Those in which spreadsheet programs save text. */
const ENCODINGS = `utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1250 cp1251 cp1252 cp1253 cp1254
  cp1257 gb18030 big5hkscs cp932 cp949`.split(/\s+/);

export async function asText(file: InputFile, asked?: string): Promise<TextFile> {
  const place = { file: file.name };
  if (asked === undefined && !file.bytes.subarray(0, 8000).includes(0)) {
    const text = new TextDecoder().decode(file.bytes);
    if (!text.includes('\uFFFD') || isMostlyUtf8(text)) return checked(file, text);
  }
  const encoding = asked ?? (await detectEncoding(file));
  const text = decodeText(file.bytes, encoding, place);
  const message = `This is not Unicode text. It was read as ${encoding}: check its accented letters (--encoding).`;
  const isGuess = asked === undefined && !/^utf/i.test(encoding);
  const problems = isGuess ? [{ kind: UNCERTAIN, message, forms: [], place }] : [];
  return { name: file.name, bytes: new TextEncoder().encode(text), text, problems };
}

/** For text that was decoded as UTF-8 without being checked. */
export function isMostlyUtf8(text: string): boolean {
  const signs = text.replace(/[\0-\x7f]+/g, '');
  return signs.replaceAll('\uFFFD', '').length * 2 >= signs.length;
}

/** A stray byte in UTF-8 is refused, since any other encoding would garble all the IPA. */
function checked(file: InputFile, text: string): TextFile {
  if (text.includes('\uFFFD')) {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    decodeText(file.bytes, 'utf-8', { file: file.name, line });
  }
  return { ...file, text, problems: [] };
}

export async function detectEncoding({ name, bytes }: InputFile): Promise<string> {
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length };
  const { encoding, mimeType } = chardet.detect(bytes, options);
  const label = encoding && (PYTHON_NAMES[encoding.toLowerCase()] ?? encoding.toLowerCase());
  // Any few bytes can pass for Chinese in UTF-16, but a table has separators.
  const lacksCells =
    label?.match(/^utf-16.e$/) && !/[\t ,;]/.test(new TextDecoder(label).decode(bytes));
  if (!label || lacksCells) {
    const kind = mimeType && !/octet-stream|^text/.test(mimeType) ? ` (${mimeType})` : '';
    const message = `This is a binary file${kind}, not a wordlist. Etymon reads text, xlsx, xls, ods and zip.`;
    throw new DataError(message, { file: name });
  }
  return label === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : label;
}

const PYTHON_NAMES: Readonly<Record<string, string>> = {
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};
