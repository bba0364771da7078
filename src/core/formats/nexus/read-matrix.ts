import { counted } from '../../wording.ts';
import { checkLimit } from '../limits.ts';
import type { Scanner } from '../scanner.ts';
import { nextWord } from './words.ts';

/** Each taxon's states: '' where missing, several if polymorphic, and in braces if uncertain. */
export type StateMatrix = Map<string, string[]>;

const SPACES = /[^\S\r\n]*/y;
const STATE_GROUP = /\([^();]*\)|\{[^{};]*\}/y;

/** Reads a MATRIX command, given the settings of DIMENSIONS and FORMAT. */
export function scanMatrix(scanner: Scanner, settings: ReadonlyMap<string, string>): StateMatrix {
  const isOn = (key: string): boolean => !/^(no)?$/i.test(settings.get(key) ?? '');
  const unsupported = ['transpose', 'tokens', 'nolabels'].find(isOn);
  if (unsupported || /^continuous$/i.test(settings.get('datatype') ?? '')) {
    const option = unsupported?.toUpperCase() ?? 'DATATYPE=CONTINUOUS';
    scanner.fail(`Etymon reads no matrix with ${option}. Save it with a row of symbols per taxon.`);
  }
  const width = Number(settings.get('nchar'));
  if (!Number.isInteger(width) || width < 1) scanner.fail('The matrix needs DIMENSIONS NCHAR.');
  const absent = ['?', '-', settings.get('missing'), settings.get('gap')];
  const [sameAsFirst, isInterleaved] = [settings.get('matchchar'), isOn('interleave')];

  const matrix: StateMatrix = new Map();
  let first: string[] | undefined;
  for (let name = nextWord(scanner); name !== undefined; name = nextWord(scanner)) {
    if (matrix.has(name) && !isInterleaved) scanner.fail(`The taxon ${name} has two rows.`);
    const states = matrix.get(name) ?? [];
    first ??= states;
    matrix.set(name, states);
    checkLimit('forms', matrix.size * width, { file: scanner.file });
    while (states.length < width && (isInterleaved ? lineGoesOn(scanner) : rowGoesOn(scanner))) {
      const state = scanState(scanner);
      if (state === sameAsFirst) states.push(first[states.length] ?? '');
      else states.push(absent.includes(state) ? '' : state);
    }
    if (states.length === width && /[^\s;[]/.test(scanner.text.charAt(scanner.at))) {
      scanner.fail(`The row of ${name} does not have the ${width} characters that NCHAR gives.`);
    }
  }
  for (const [name, { length }] of matrix) {
    if (length === width) continue;
    scanner.fail(`The row of ${name} has ${counted(length, 'character')}, but NCHAR is ${width}.`);
  }
  const height = Number(settings.get('ntax') ?? matrix.size);
  if (height !== matrix.size) {
    scanner.fail(`The matrix has ${counted(matrix.size, 'row')}, but NTAX is ${height}.`);
  }
  scanner.take(';');
  return matrix;
}

function rowGoesOn(scanner: Scanner): boolean {
  const next = scanner.skipBlank();
  return next !== '' && next !== ';';
}

function lineGoesOn(scanner: Scanner): boolean {
  while (scanner.match(SPACES) !== '' || scanner.comment() !== undefined);
  return /[^\r\n;]/.test(scanner.text.charAt(scanner.at));
}

function scanState(scanner: Scanner): string {
  const next = scanner.text[scanner.at];
  if (next !== '(' && next !== '{') return scanner.text[scanner.at++];
  const states = scanner.match(STATE_GROUP) || scanner.fail(`The bracket ${next} is never closed.`);
  return states.replace(/[\s,()]/g, '');
}
