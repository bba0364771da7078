import * as z from 'zod';
import { DataError } from '../../errors.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { cognatesOption, parseOptions } from '../../run/options.ts';
import { counted, listed } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import { isLoan, judgementsOf, UNJUDGED, withoutLoanSign } from '../../wordlist/judgements.ts';
import { loanMarks } from '../../wordlist/loans.ts';
import {
  cellsIn,
  conceptsOf,
  factsOf,
  languagesOf,
  type Wordlist,
} from '../../wordlist/wordlist.ts';

export const codingOptions = z.strictObject({
  cognates: cognatesOption,
  loans: z
    .enum(['separate', 'unique', 'cognate', 'missing', 'absent'])
    .default('separate')
    .meta({
      title: 'Loans',
      description: 'How loans are coded. Unjudged words are always unknown',
      labels: {
        separate: 'A set apart from their source',
        unique: 'Each a set of its own',
        cognate: 'As if inherited',
        missing: 'Missing data',
        absent: 'Absence of every set',
      },
    }),
});

export type CodingOptions = z.input<typeof codingOptions>;
export type LoanCoding = z.output<typeof codingOptions>['loans'];

/** Presence and absence, in which no column is without a 1. */
export interface BinaryMatrix {
  readonly languages: readonly string[];
  readonly blocks: readonly Block[];
}

/** The columns of one meaning or feature. */
export interface Block {
  readonly name: string;
  /** The cognate set or value that each column stands for. */
  readonly characters: readonly string[];
  /** For each language, a `1`, `0` or `?` for each character. */
  readonly rows: readonly string[];
}

/** What a form shows: characters that its language has, and whether it may be of any other. */
type Evidence = (row: number) => { characters: string[]; isOpen: boolean };

/**
 * A column for each cognate set of each meaning, or for each value of each feature. A language is 0
 * in a column only if all its words for that meaning are judged. Binary features stay as they are.
 */
export function codeBinary(
  wordlist: Wordlist,
  options: CodingOptions = {},
  context: RunContext = runContext(),
): BinaryMatrix {
  const { cognates, loans } = parseOptions(codingOptions, options);
  const [languages, concepts] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const named = [...languages.labels.keys()].filter((code) => languages.labels[code] !== '');
  const evidence =
    wordlist.kind === 'features' ? values(wordlist) : sets(wordlist, loans, cognates);
  let unnamed = 0;
  let blocks = concepts.labels.map((name, concept): Block => {
    const members = new Map<string, number[]>();
    const usual: string[] = [];
    for (const row of concepts.rowsOf(concept)) {
      const language = languages.codes[row];
      if (name === '' || languages.labels[language] === '') {
        unnamed++;
        continue;
      }
      const { characters, isOpen } = evidence(row);
      usual[language] = isOpen ? '?' : (usual[language] ?? '0');
      for (const character of characters) {
        (members.get(character) ?? members.set(character, []).get(character))?.push(language);
      }
    }
    const rows = languages.labels.map((_, language) =>
      Array<string>(members.size).fill(usual[language] ?? '?'),
    );
    for (const [column, having] of [...members.values()].entries()) {
      for (const language of having) rows[language][column] = '1';
    }
    return {
      name,
      characters: [...members.keys()],
      rows: named.map((code) => rows[code].join('')),
    };
  });
  const dropped = blocks.filter(({ name, characters }) => name !== '' && characters.length === 0);
  blocks = blocks.filter(({ characters }) => characters.length > 0);
  if (wordlist.kind === 'features' && blocks.every(isBinary))
    blocks = joined(blocks, wordlist, context);
  if (blocks.length === 0) throw new DataError('There is no cognate set or feature value to code.');

  const matrix = { languages: named.map((code) => languages.labels[code]), blocks };
  const unknown = matrix.languages.filter((_, at) => !blocks.some(({ rows }) => hasData(rows[at])));
  if (unnamed > 0)
    context.warn(`Left out for want of a language or concept: ${counted(unnamed, 'form')}.`);
  if (dropped.length > 0)
    context.warn(`Left out, with nothing to code: ${listed(dropped.map(({ name }) => name))}.`);
  if (unknown.length > 0)
    context.warn(
      `Coded as missing throughout, so that their place in a tree is arbitrary: ${listed(unknown)}.`,
    );
  return matrix;
}

/**
 * The block after a column for the sets that no language has, and that so could not be recorded.
 * An analysis conditions on not having seen it.
 */
export function withAscertainment({ name, characters, rows }: Block): Block {
  return {
    name,
    characters: ['ascertainment', ...characters],
    rows: rows.map((row) => (hasData(row) ? '0' : '?') + row),
  };
}

/** Each block's columns as `first-last`, counted from 1. */
export function rangesOf(blocks: readonly Block[]): string[] {
  let last = 0;
  return blocks.map(({ characters }) => `${last + 1}-${(last += characters.length)}`);
}

export function sequenceOf(blocks: readonly Block[], language: number): string {
  return blocks.map(({ rows }) => rows[language]).join('');
}

function hasData(row: string): boolean {
  return /[01]/.test(row);
}

function sets(wordlist: Wordlist, loans: LoanCoding, column?: string): Evidence {
  const { labels, setsOf } = judgementsOf(wordlist, column);
  const isMarked = loanMarks(wordlist.forms);
  const ids = cellsIn(wordlist, 'id');
  return (row) => {
    const characters: string[] = [];
    let isOpen = setsOf(row).length === 0;
    for (const set of setsOf(row)) {
      const label = withoutLoanSign(labels[set] ?? '');
      if (set === UNJUDGED) isOpen = true;
      else if (loans === 'cognate' || !(isLoan(labels[set]) || isMarked(row)))
        characters.push(label);
      else if (loans === 'separate') characters.push(`${label} loan`);
      else if (loans === 'unique') characters.push(`${label} loan ${ids[row]}`);
      else isOpen ||= loans === 'missing';
    }
    return { characters, isOpen };
  };
}

function values(wordlist: Wordlist): Evidence {
  const cells = cellsIn(wordlist, wordlist.roles.form === undefined ? 'value' : 'form');
  return (row) => {
    const value = cells[row].trim();
    const isOpen = value === '' || value === '?';
    return { characters: isOpen || value === '-' ? [] : [value], isOpen };
  };
}

function isBinary({ characters }: Block): boolean {
  return characters.every((value) => value === '0' || value === '1');
}

/** One column for each feature, in a block for each `CHARSET` of the concept table. */
function joined(blocks: readonly Block[], wordlist: Wordlist, context: RunContext): Block[] {
  const seen = blocks.filter(({ characters }) => characters.includes('1'));
  if (seen.length < blocks.length) {
    context.warn(
      `Left out, since no language has them: ${counted(blocks.length - seen.length, 'feature')}.`,
    );
  }
  const charsetOf = factsOf(wordlist.concepts, 'CHARSET');
  const charsets = groupCells(seen.map(({ name }) => charsetOf(name) || 'features'));
  return charsets.labels.map((name, code) => {
    const features = Array.from(charsets.rowsOf(code), (at) => seen[at]);
    const rows = features[0].rows.map((_, language) =>
      features.map((each) => each.rows[language][each.characters.indexOf('1')]).join(''),
    );
    return { name, characters: features.map((each) => each.name), rows };
  });
}
