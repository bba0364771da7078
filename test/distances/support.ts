import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { readPmi, USUAL_GAPS } from '../../src/core/distances/pmi/matrix.ts';
import { readAsjp } from '../../src/core/formats/asjp.ts';
import { runContext } from '../../src/core/run/context.ts';
import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { createWordlist, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { dataPath } from '../support/outside.ts';
import type { List } from './oracles.ts';

export const LISTS = dataPath('asjp/listss18.txt');
export const JAEGER_2015 = dataPath('asjp/pmi-jaeger-2015.tsv');

const file = (name: string) => ({ name, bytes: readFileSync(name) });

let read: Wordlist | undefined;
export const asjp = () => (read ??= readAsjp(file(LISTS)).wordlist);
export const jaeger = () => ({ ...readPmi(file(JAEGER_2015)), ...USUAL_GAPS });

/** The 6,480 attested lists of living languages, or `count` of them evenly spaced. */
export function standardSelection(count?: number) {
  const all = readFileSync(dataPath('asjp/standard-selection.txt'), 'utf8').trim().split('\n');
  const length = count ?? all.length;
  return Array.from({ length }, (_, at) => all[Math.floor((at * all.length) / length)]);
}

/** Languages L0, L1… with concepts C0, C1… in ASJP code. */
export function codedWordlist(lists: readonly List[], families?: readonly string[]) {
  const rows = lists[0].flatMap((_, concept) =>
    lists.flatMap((list, language) =>
      list[concept].map((word) => [`L${language}`, `C${concept}`, word]),
    ),
  );
  return createWordlist({
    name: 'test',
    forms: tableFromRows(
      ['ID', 'DOCULECT', 'CONCEPT', 'ASJP'],
      rows.map((row, at) => [String(at + 1), ...row]),
    ),
    roles: { id: 'ID', language: 'DOCULECT', concept: 'CONCEPT', asjp: 'ASJP' },
    languages: tableFromRows(
      ['NAME', 'FAMILY'],
      lists.map((_, language) => [`L${language}`, families?.[language] ?? '']),
    ),
  });
}

/** Few sounds, so that words repeat, share prefixes and tie. */
export const anyWord = fc.string({
  unit: fc.constantFrom(...'aiutdkn'),
  minLength: 1,
  maxLength: 7,
});

/** Lists with synonyms and gaps, of which the first has every concept and all have the first two. */
export const anyLists = fc.integer({ min: 3, max: 12 }).chain((concepts) => {
  const list = (full: number) =>
    fc.tuple(
      ...Array.from({ length: concepts }, (_, concept) =>
        fc.array(anyWord, { minLength: Number(concept < full), maxLength: 3 }),
      ),
    );
  return fc.tuple(list(concepts), list(2), list(2));
});

export function listening() {
  const warnings: string[] = [];
  return { warnings, context: runContext({ onWarning: (each) => warnings.push(each) }) };
}

export function correlation(one: readonly number[], other: readonly number[]) {
  const centred = (values: readonly number[]) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (xs: number[], ys: number[]) => xs.reduce((sum, x, at) => sum + x * ys[at], 0);
  const [xs, ys] = [centred(one), centred(other)];
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}
