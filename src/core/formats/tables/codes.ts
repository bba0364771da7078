// Turns a source's cognate codes into numbers that hold for the whole list.
import { counted, listed } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { cellsOf, freeColumnName, withColumn, type Cells } from '../../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import { codesIn, shareOf } from './cells.ts';
import type { Layout } from './layout.ts';
import type { ReadOptions } from './options.ts';
import { doubt, placeIn, type Sheet } from './sheet.ts';

export interface CodeSource {
  readonly sheet: Sheet;
  readonly isWide: boolean;
  /** Within what a code may restart. By default it is each form's concept. */
  readonly scopes?: Cells;
  /** STARLING's -1 marks a loan and names no set. */
  readonly loansStandAlone?: boolean;
}

interface Numbered extends Pick<Layout, 'cognateCodes' | 'zeroCode'> {
  readonly wordlist: Wordlist;
  readonly problems: Problem[];
}

/** Adds a COGID column, unless the codes in use can serve as they are. The codes are kept. */
export function withGlobalSets(
  wordlist: Wordlist,
  source: CodeSource,
  options: ReadOptions,
): Numbered {
  const { forms, roles } = wordlist;
  if (roles.cognates === undefined) return { wordlist, problems: [] };
  const cells = groupCells(cellsOf(forms, roles.cognates));
  // "1 or 2" is a doubt, and makes the word no member of both.
  const codes = cells.labels.map((cell) =>
    /^\d+$/.test(cell) ? [cell] : codesIn(cell).slice(0, / or /.test(cell) ? 1 : undefined),
  );
  const scopes = groupCells(source.scopes ?? cellsIn(wordlist, 'concept'));
  const spread = scopesByCode(scopes.labels.length, (scope) =>
    Array.from(scopes.rowsOf(scope), (row) => codes[cells.codes[row]][0]),
  );
  const isStandard = /COGID$/i.test(roles.cognates);
  const guessed = guessScope(spread, isStandard);
  const cognateCodes = options.cognateCodes ?? guessed.cognateCodes;
  const isLocal = cognateCodes === 'per-concept';
  const startsAtZero = source.isWide && isLocal && (spread.get('0') ?? 0) * 2 > guessed.judged;
  const zeroCode =
    options.zeroCode ?? (startsAtZero && !source.loansStandAlone ? 'set' : 'unjudged');
  const problems: Problem[] = [];
  const report = (kind: string, message: string): void =>
    void problems.push({ kind, message, forms: [], place: placeIn(source.sheet) });
  if (guessed.isUnsure && !options.cognateCodes) {
    const reading = isLocal ? 'restarting with each concept' : 'naming one set wherever they occur';
    const message = `Many cognate codes occur under several concepts. They were read as ${reading} (--cognate-codes).`;
    problems.push(doubt(source.sheet, message));
  }
  if (source.isWide && spread.has('0') && !options.zeroCode) {
    const meaning = zeroCode === 'set' ? 'a set like any other' : 'not judged';
    report('zero-code', `The cognate code 0 was read as ${meaning} (--zero-code).`);
  }
  const arePlain = cells.labels.every((cell) => /^[-!\d\s+?]*(?:\.0+)?$/.test(cell));
  if (!isLocal && zeroCode === 'unjudged' && !source.isWide && (arePlain || isStandard)) {
    return { wordlist, problems, cognateCodes, zeroCode };
  }

  const used = Array.from(cells.codes, (cell) => codes[cell][0]).filter(Boolean);
  const isNumbering = isLocal && shareOf(used, (code) => /^-?\d/.test(code)) > 0.8;
  const marks = new Set(isNumbering ? used.filter((code) => !/^-?\d/.test(code)) : []);
  const keepsNumbers =
    !isLocal && zeroCode === 'unjudged' && used.every((code) => /^-?\d+$/.test(code));
  const numbers = new Map<string, number>();
  const numberOf = (code: string, row: number): string => {
    if (marks.has(code) || (code === '0' && zeroCode === 'unjudged')) return '';
    if (keepsNumbers) return code;
    const sign = /^-\d/.test(code) ? '-' : '';
    const scope = isLocal ? scopes.codes[row] : '';
    const key = sign && source.loansStandAlone ? `${row}` : `${scope} ${code.slice(sign.length)}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    return `${sign}${numbers.get(key)}`;
  };
  const sets = Array.from(cells.codes, (cell, row) =>
    codes[cell]
      .map((code) => numberOf(code, row))
      .filter(Boolean)
      .join(' '),
  );
  const name =
    freeColumnName(forms, 'COGID') === 'COGID' ? 'COGID' : freeColumnName(forms, 'GLOBAL_COGID');
  if (isLocal && !source.isWide) {
    const message = `The codes in ${roles.cognates} restart with each concept, so ${name} numbers the sets through the whole list (--cognate-codes).`;
    report('local-codes', message);
  }
  if (marks.size > 0) {
    const count = counted(used.filter((code) => marks.has(code)).length, 'word');
    const message = `Sets are numbered, but the code of ${count} is not a number (${listed([...marks])}). Such a code often marks a loan, so it is kept in ${roles.cognates} and makes no set.`;
    report('code-not-a-number', message);
  }
  const numbered = { forms: withColumn(forms, name, sets), roles: { ...roles, cognates: name } };
  return { wordlist: { ...wordlist, ...numbered }, problems, cognateCodes, zeroCode };
}

/** In how many scopes each code occurs. The empty code counts the scopes that have any. */
function scopesByCode(
  count: number,
  codesOf: (scope: number) => (string | undefined)[],
): Map<string, number> {
  const spread = new Map<string, number>();
  for (let scope = 0; scope < count; scope++) {
    const found = new Set(codesOf(scope));
    found.delete(undefined);
    if (found.size > 0) found.add('');
    for (const code of found as Set<string>) spread.set(code, (spread.get(code) ?? 0) + 1);
  }
  return spread;
}

/** Codes that restart have a first one, which nearly every concept uses. */
function guessScope(
  spread: ReadonlyMap<string, number>,
  isStandard: boolean,
): { cognateCodes: 'per-concept' | 'global'; judged: number; isUnsure: boolean } {
  const judged = spread.get('') ?? 0;
  let [widest, total, codes] = [0, 0, 0];
  for (const [code, count] of spread) {
    if (code === '' || code === '0' || code[0] === '-') continue;
    [widest, total, codes] = [Math.max(widest, count), total + count, codes + 1];
  }
  const reuse = total / Math.max(1, codes);
  // COGID is global by convention, and a set may well span two or three concepts.
  const isCommon = widest * 2 > judged;
  const hasFirstCode = isCommon && widest >= (isStandard ? 10 : 2);
  const isLocal = hasFirstCode || (reuse >= 3 && !isStandard);
  const isUnsure =
    !hasFirstCode && (isStandard ? reuse >= 3 || (isCommon && widest >= 3) : reuse >= 1.5);
  return { cognateCodes: isLocal ? 'per-concept' : 'global', judged, isUnsure };
}
