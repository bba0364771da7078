// What a cell looks like, and what a cell of a wide table holds.
import type { Cells } from '../../wordlist/table.ts';

const MISSING = /^(?:[-–—?#*.…_∅\s]*|NA|N\/A|n\/a|#N\/A|None|NULL|NaN|\(\?\))$/;
const ONE_CODE = /^[!(]?(?:[-−–]?\d+(?:\.0+)?[a-zA-Z]?|[A-Z]{1,2}\d*|[a-z]\d*)[?*)]*$/;
const BETWEEN_CODES = /\s+(?:or|and)\s+|[\s,;/&+~|]+/;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>|（[^（）]*）/g;
// Slashes enclose a form only at its start: elsewhere they part synonyms.
const BETWEEN_SLASHES = /(?<=^|[,;\n] ?)\/[^/,;]+\//g;
const IPA_SIGN = /[\u0250-\u036f\u1d00-\u1dbf\u2070-\u209fŋθβχðæ¹²³]/;
const SAMPLE = 300;

export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** Such as `3`, `B`, `1&2` or `2 or 3`. */
export function isCode(cell: string): boolean {
  const isSegmented = /[a-z] [a-z](?: |$)/.test(cell) && !/ (?:or|and) /.test(cell);
  return (
    cell.length < 40 &&
    !isSegmented &&
    cell.split(BETWEEN_CODES).every((code) => ONE_CODE.test(code))
  );
}

/** A code, or another short answer that a table of features holds. */
export function isState(cell: string): boolean {
  return isCode(cell) || /^(?:\d+ [A-Z].*|true|false|yes|no|present|absent|\+)$/i.test(cell);
}

/** Letters that are more than a code. */
export function isText(cell: string): boolean {
  return /\p{L}/u.test(cell) && !isCode(cell);
}

export function hasIpa(cell: string): boolean {
  return IPA_SIGN.test(cell);
}

/** Whether the words have spaces between their sounds. */
export function areSegments(words: Cells): boolean {
  const sample = sampleOf(words);
  const parts = sample.flatMap((word) => word.split(/\s+/));
  const isOneLetter = (part: string): boolean =>
    (part.match(/[\p{Ll}\p{Lu}\p{Lo}]/gu)?.length ?? 0) <= 1;
  return parts.length >= 2.5 * sample.length && shareOf(parts, isOneLetter) > 0.75;
}

/** The codes in a cell. What does not look like a list of codes is one label. */
export function codesIn(cell: string): string[] {
  if (isMissing(cell)) return [];
  const codes = cell.split(BETWEEN_CODES).filter((code) => !isMissing(code));
  if (!codes.every((code) => ONE_CODE.test(code))) return [cell];
  return codes.map((code) => code.replace(/^[!(]|(?:\.0+)?[?*)]*$/g, '').replace(/^[−–]/, '-'));
}

/** Filled cells from all over a column: enough to judge it by. */
export function sampleOf(cells: Cells, size = SAMPLE): string[] {
  const sample: string[] = [];
  const step = Math.max(1, cells.length / size);
  for (let at = 0; at < cells.length; at += step) {
    const cell = cells[Math.floor(at)];
    if (!isMissing(cell)) sample.push(cell);
  }
  return sample;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** How often each of the texts occurs, on average. */
export function repetition(cells: Cells): number {
  const filled = cells.filter(Boolean);
  return filled.length / Math.max(1, new Set(filled).size);
}

export interface Word {
  readonly form: string;
  note: string;
}

/** The synonyms in a cell. Brackets and the variants after `~` go to the note. */
export function wordsIn(cell: string, separators: string, keepBrackets: boolean): Word[] {
  const masked = maskBrackets(cell.replace(BETWEEN_SLASHES, mask));
  const words: Word[] = [];
  let start = 0;
  for (let at = 0; at <= cell.length; at++) {
    if (at < cell.length && !separators.includes(masked[at])) continue;
    const text = cell.slice(start, at).trim();
    start = at + 1;
    if (isMissing(text)) continue;
    const word = keepBrackets ? { form: text, note: '' } : withoutNotes(text);
    const last = words.at(-1);
    // A number after a word is its tone class or a page, and no synonym.
    if (last && /^[\d\s.]+$/.test(text)) last.note = `${last.note} ${text}`.trim();
    else if (!isMissing(word.form)) words.push(word);
  }
  return words;
}

function withoutNotes(text: string): Word {
  if (!/[([{<（/~]/.test(text)) return { form: text, note: '' };
  const masked = maskBrackets(text);
  const notes = [...masked.matchAll(/\0+/g)].map(({ index, 0: run }) =>
    text.slice(index, index + run.length),
  );
  const [first, ...variants] = masked.replaceAll('\0', '').split(/\s~\s|(?<=\S\S)~(?=\S\S)/);
  const form = first.replace(/\s+/g, ' ').trim();
  if (form === '' && notes.length > 0) {
    return { form: notes[0].replace(/^[([{<（]+|[)\]}>）]+$/g, '').trim(), note: text };
  }
  notes.push(...variants.map((variant) => `~ ${variant.trim()}`));
  return { form: form.replace(/^\/(.+)\/$/, '$1'), note: notes.join(' ') };
}

/** Three passes reach brackets within brackets. */
function maskBrackets(text: string): string {
  return text.replace(BRACKETED, mask).replace(BRACKETED, mask).replace(BRACKETED, mask);
}

function mask(text: string): string {
  return '\0'.repeat(text.length);
}
