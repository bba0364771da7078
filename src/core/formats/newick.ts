import { DataError } from '../errors.ts';
import type { Tree } from '../trees/tree.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { DECIMAL, Scanner } from './scanner.ts';

const PLAIN_LABEL = /[^()[\]:;,\r\n]*/y;
const LENGTH = /[^()[\]:;,\s]*/y;
const ANNOTATION = /("[^"]*"|[^=,]+)(?:=\s*("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\}|[^,]*))?/g;
const SUPPORT_KEYS = ['support', 'posterior', 'prob'];

/**
 * Every tree of a Newick text. Underscores are kept. A number on an inner node is its support,
 * read as a percentage if any in the tree is over 1.
 */
export function parseNewick(text: string, file?: string): Tree[] {
  const scanner = new Scanner(text, file);
  const trees: Tree[] = [];
  while (scanner.skipBlank() !== '') trees.push(scanTree(scanner));
  if (trees.length === 0) throw new DataError('There is no tree.', { file });
  return trees;
}

/** One line, ending in a semicolon. Supports are written from 0 to 1. */
export function writeNewick(tree: Tree): string {
  let text = '';
  const pending: (Tree | string)[] = [';', tree];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') text += next;
    else if (next.children.length === 0) text += describe(next);
    else {
      pending.push(`)${describe(next)}`);
      for (let at = next.children.length - 1; at >= 0; at--) {
        pending.push(next.children[at], at > 0 ? ',' : '(');
      }
    }
  }
  return text;
}

/** Reads one tree and its semicolon. `rename` is given the name of each leaf. */
export function scanTree(scanner: Scanner, rename?: (name: string) => string): Tree {
  const root: Tree = { children: [] };
  const open: Tree[] = [];
  const numbered = new Map<Tree, string>();
  const descend = (parent: Tree): Tree =>
    parent.children[parent.children.push({ children: [] }) - 1];
  let node = root;
  for (;;) {
    while (scanner.skipBlank() === '(') {
      if (open.push(node) > LIMITS.treeDepth) checkLimit('treeDepth', open.length, scanner.place());
      scanner.at++;
      node = descend(node);
    }
    scanNode(scanner, node, numbered);
    if (rename && node.name !== undefined) node.name = rename(node.name);
    while (open.length > 0 && scanner.take(')')) scanNode(scanner, open.pop() as Tree, numbered);
    if (open.length === 0) break;
    if (!scanner.take(',')) scanner.expected('a comma or a closing bracket in the tree');
    node = descend(open[open.length - 1]);
  }
  // Trees that stand one to a line often lack their semicolons.
  const mayEnd = root.children.length > 0 && ['', '('].includes(scanner.skipBlank());
  if (!scanner.take(';') && !mayEnd) scanner.expected('a semicolon after the tree');
  settleSupports(numbered);
  return root;
}

function scanNode(scanner: Scanner, node: Tree, numbered: Map<Tree, string>): void {
  const annotate = (comment: string): void => addAnnotations(node, comment);
  scanner.skipBlank(annotate);
  const quoted = scanner.quoted();
  const label = quoted ?? scanner.match(PLAIN_LABEL).trimEnd();
  if (quoted === undefined && node.children.length > 0 && DECIMAL.test(label)) {
    numbered.set(node, label);
  } else if (label !== '') node.name = label;
  if (scanner.skipBlank(annotate) !== ':') return;
  scanner.at++;
  scanner.skipBlank(annotate);
  const length = scanner.match(LENGTH);
  if (!DECIMAL.test(length) || !Number.isFinite(Number(length))) {
    scanner.fail(`The branch length "${length.slice(0, 20)}" is not a number.`);
  }
  node.length = Number(length);
  scanner.skipBlank(annotate);
}

function addAnnotations(node: Tree, comment: string): void {
  if (!comment.startsWith('&')) return;
  const text = comment.startsWith('&&NHX')
    ? comment.slice(5).replaceAll(':', ',')
    : comment.slice(1);
  const unquoted = (word: string): string => word.trim().replace(/^"(.*)"$/s, '$1');
  const entries = Array.from(text.matchAll(ANNOTATION), ([, key, value = '']) => [
    unquoted(key),
    unquoted(value),
  ]);
  const annotations: Record<string, string> = {
    ...node.annotations,
    ...Object.fromEntries(entries),
  };
  const key = SUPPORT_KEYS.find((each) => DECIMAL.test(annotations[each] ?? ''));
  const support = key === undefined ? NaN : Number(annotations[key]);
  if (support >= 0 && support <= 100) {
    node.support = support > 1 ? support / 100 : support;
    delete annotations.support;
  }
  if (Object.keys(annotations).length > 0) node.annotations = annotations;
}

/** Numbers that cannot all be supports are the names of their nodes. */
function settleSupports(numbered: Map<Tree, string>): void {
  const values = Array.from(numbered.values(), Number);
  const areSupports = values.every((value) => value >= 0 && value <= 100);
  const whole = values.some((value) => value > 1) ? 100 : 1;
  for (const [node, label] of numbered) {
    if (areSupports) node.support = Number(label) / whole;
    else node.name = label;
  }
}

function describe({ name, length, support, annotations, children }: Tree): string {
  const isInner = children.length > 0;
  const notes = Object.entries(annotations ?? {});
  let label = '';
  if (name) {
    const isPlain = !/[\s()[\]'":;,]/.test(name) && !(isInner && DECIMAL.test(name));
    label = isPlain ? name : `'${name.replaceAll("'", "''")}'`;
  }
  if (support !== undefined && !notes.some(([key]) => SUPPORT_KEYS.includes(key))) {
    if (isInner && !name) label = String(support);
    else notes.push(['support', String(support)]);
  }
  const comment = notes.map(([key, value]) => `${noteWord(key)}=${noteWord(value)}`).join(',');
  return label + (comment && `[&${comment}]`) + (length === undefined ? '' : `:${length}`);
}

/** A comment has no escapes, so square brackets and double quotes give way to their nearest kin. */
function noteWord(word: string): string {
  const safe = word.replaceAll('[', '(').replaceAll(']', ')');
  return /^(?:\{.*\}|[^\s,={}"]*)$/.test(safe) ? safe : `"${safe.replaceAll('"', "'")}"`;
}
