// Newick straight into a row of numbers. A sample has millions of nodes, too many to make objects of.
import { checkLimit, LIMITS } from '../../formats/limits.ts';
import type { Scanner } from '../../formats/scanner.ts';
import { listed } from '../../wording.ts';
import { CODES, fieldStart, LENGTHS, type Note, type TreeLog } from './logs.ts';

const [OPEN, CLOSE, COMMA, COLON, SEMICOLON, COMMENT, AMPERSAND, QUOTE, BRACE] = Array.from(
  '(),:;[&"{',
  (sign) => sign.charCodeAt(0),
);
const [ZERO, POINT, MINUS, PLUS, SPACE, SMALL_E] = Array.from('0.-+ e', (sign) =>
  sign.charCodeAt(0),
);
const LABEL = /[^()[\]:;,\r\n]*/y;
const NOTE_KEY = /[^=,\]]*/y;
const NOTE_VALUE = /"[^"\]]*"|\{(?:[^{}\]]|\{[^{}\]]*\})*\}|[^,\]]*/y;
const TENTHS = Float64Array.from({ length: 64 }, (_, power) => 10 ** -power);

export class TreePacker {
  readonly row: Float32Array;
  private readonly log: TreeLog;
  private readonly byLabel: ReadonlyMap<string, number>;
  private readonly byNumber: Int32Array;
  private readonly notes: ReadonlyMap<string, Note>;
  private readonly stateNumbers = new Map<Note, Map<string, number>>();
  private readonly met: Uint8Array;
  /** Where the last number ended. */
  private end = 0;

  /** `byLabel` gives the tip that each label in the text stands for. */
  constructor(log: TreeLog, byLabel: ReadonlyMap<string, number>) {
    this.log = log;
    this.byLabel = byLabel;
    this.byNumber = new Int32Array(log.tips.length + 1).map(
      (_, number) => byLabel.get(String(number)) ?? -1,
    );
    this.notes = new Map(log.notes.map((note) => [note.key, note]));
    for (const note of log.notes)
      this.stateNumbers.set(note, new Map(note.states.map((state, at) => [state, at])));
    this.row = new Float32Array(log.rows.width);
    this.met = new Uint8Array(log.tips.length);
  }

  /** Reads a tree and its semicolon into `row`. A node with one child is merged with it. */
  pack(scanner: Scanner): void {
    const { text } = scanner;
    const { row, log, met } = this;
    const [codes, lengths] = [fieldStart(log, CODES), fieldStart(log, LENGTHS)];
    const children: number[] = [];
    let { at } = scanner;
    let [node, tips, measured] = [-1, 0, 0];
    let isNodeDue = true;
    let isLengthDue = false;
    met.fill(0);
    row.fill(0).fill(NaN, fieldStart(log, LENGTHS + 1));
    for (;;) {
      const sign = at < text.length ? text.charCodeAt(at) : -1;
      if (sign === COMMENT) at = this.comment(scanner, at, isNodeDue ? -1 : node);
      else if (sign >= 0 && sign <= SPACE) at++;
      else if (isLengthDue) {
        const length = this.number(text, at);
        if (!Number.isFinite(length)) expected(scanner, at, 'a branch length', this.end);
        row[lengths + node] += length;
        measured++;
        at = this.end;
        isLengthDue = false;
      } else if (isNodeDue && sign === OPEN) {
        if (children.push(1) > LIMITS.treeDepth)
          checkLimit('treeDepth', children.length, scanner.place());
        at++;
      } else if (isNodeDue) {
        const tip = this.tip(scanner, at);
        if (met[tip]++ > 0) scanner.fail(`This tree has ${log.tips[tip]} twice.`);
        row[codes + ++node] = tip;
        tips++;
        at = scanner.at;
        isNodeDue = false;
      } else if (sign === COLON) {
        isLengthDue = true;
        at++;
      } else if (sign === COMMA && children.length > 0) {
        children[children.length - 1]++;
        isNodeDue = true;
        at++;
      } else if (sign === CLOSE && children.length > 0) {
        const count = children.pop() as number;
        if (count > 1) row[codes + ++node] = -count;
        const next = text.charCodeAt(++at);
        if (next !== COLON && next !== COMMENT) at = afterLabel(scanner, at);
      } else if (sign === SEMICOLON && children.length === 0) break;
      else expected(scanner, at, children.length > 0 ? 'a comma or a bracket' : 'a semicolon');
    }
    scanner.at = at;
    if (tips < met.length)
      scanner.fail(`This tree lacks ${listed(log.tips.filter((_, tip) => !met[tip]))}.`);
    if (log.hasLengths && measured < node) scanner.fail('This tree lacks branch lengths.');
    scanner.at++;
    row[0] = node + 1;
  }

  /** Leaves the scanner after the label. */
  private tip(scanner: Scanner, from: number): number {
    const { text } = scanner;
    let [at, number] = [from, 0];
    for (let digit; (digit = text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++)
      number = 10 * number + digit;
    const next = text.charCodeAt(at);
    const isNumber = at > from && (next === COLON || next === COMMENT) && text[from] !== '0';
    if (isNumber && number < this.byNumber.length && this.byNumber[number] >= 0) {
      scanner.at = at;
      return this.byNumber[number];
    }
    scanner.at = from;
    const label = scanner.quoted() ?? scanner.match(LABEL).trimEnd();
    if (label === '' || scanner.at === text.length) scanner.expected('a language');
    return (
      this.byLabel.get(label) ??
      scanner.fail(`This tree has ${label.slice(0, 60)}, which the first tree lacks.`)
    );
  }

  /** Passes a comment, and keeps the notes in it. */
  private comment(scanner: Scanner, from: number, node: number): number {
    const { text } = scanner;
    const close = text.indexOf(']', from);
    scanner.at = from;
    if (close < 0 || text.charCodeAt(from + 1) !== AMPERSAND) {
      scanner.comment();
      return scanner.at;
    }
    const { notes } = this.log;
    if (node < 0 || notes.length === 0) return close + 1;
    for (let at = from + 2, index = 0; at < close; at++, index++) {
      // Notes nearly always come in the same order, which saves looking them up.
      let note: Note | undefined = notes[index % notes.length];
      if (text.startsWith(note.key, at) && text[at + note.key.length] === '=')
        at += note.key.length;
      else {
        scanner.at = at;
        note = this.notes.get(scanner.match(NOTE_KEY).trim().replaceAll('"', ''));
        at = scanner.at;
      }
      if (text[at] === '=') at = this.value(scanner, at + 1, note, node);
    }
    return close + 1;
  }

  /** Gives the place after the value. */
  private value(scanner: Scanner, at: number, note: Note | undefined, node: number): number {
    const { text } = scanner;
    const { row, log } = this;
    if (note?.kind === 'number') {
      row[fieldStart(log, note.field) + node] = this.number(text, at);
      if (this.end > at) return this.end;
    } else if (note?.kind === 'pair' && text.charCodeAt(at) === BRACE) {
      row[fieldStart(log, note.field) + node] = this.number(text, at + 1);
      row[fieldStart(log, note.field + 1) + node] = this.number(text, this.end + 1);
      if (text[this.end] === '}') return this.end + 1;
    }
    scanner.at = at;
    const written = scanner.match(NOTE_VALUE);
    if (note?.kind === 'state') {
      const state = written.charCodeAt(0) === QUOTE ? written.slice(1, -1) : written;
      const numbers = this.stateNumbers.get(note) as Map<string, number>;
      if (!numbers.has(state)) {
        // A slice would keep alive the whole piece of the file that it came from.
        const own = structuredClone(state);
        numbers.set(own, note.states.push(own) - 1);
      }
      row[fieldStart(log, note.field) + node] = numbers.get(state) as number;
    }
    return scanner.at;
  }

  /** NaN if there is none. Exact to many more digits than a row keeps. */
  private number(text: string, from: number): number {
    let at = from;
    while (text.charCodeAt(at) === SPACE) at++;
    const sign = text.charCodeAt(at);
    if (sign === MINUS || sign === PLUS) at++;
    const start = at;
    let value = 0;
    let point = -1;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) value = 10 * value + digit;
      else if (digit === POINT - ZERO && point < 0) point = at;
      else break;
    }
    const places = point < 0 ? 0 : at - point - 1;
    value *= places < TENTHS.length ? TENTHS[places] : 10 ** -places;
    if (at - start === (point < 0 ? 0 : 1)) value = NaN;
    else if ((text.charCodeAt(at) | SPACE) === SMALL_E) {
      const power = this.number(text, at + 1);
      value *= TENTHS[-power] ?? 10 ** power;
      at = this.end;
    }
    this.end = at;
    return sign === MINUS ? -value : value;
  }
}

function afterLabel(scanner: Scanner, at: number): number {
  scanner.at = at;
  scanner.skipBlank();
  if (scanner.quoted() === undefined) scanner.match(LABEL);
  return scanner.at;
}

function expected(scanner: Scanner, at: number, what: string, reached = at): never {
  scanner.at = reached >= scanner.text.length ? reached : at;
  scanner.expected(`${what} in the tree`);
}
