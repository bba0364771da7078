import { DataError } from '../../errors.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import { counted, listed } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import { cellsIn, factsOf, languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import {
  attestedIn,
  codingOptions,
  featuresOf,
  presenceOf,
  type CodingOptions,
} from './features.ts';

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

/**
 * A column for each cognate set of each meaning, or for each value of each feature. A language is 0
 * in a column only if all its words for that meaning are judged. Binary features stay as they are.
 */
export function codeBinary(
  wordlist: Wordlist,
  options: CodingOptions = {},
  context: RunContext = runContext(),
): BinaryMatrix {
  const languages = languagesOf(wordlist).labels.filter(Boolean);
  const concepts = cellsIn(wordlist, 'concept');
  const unnamed = cellsIn(wordlist, 'language').filter(
    (name, row) => !name || !concepts[row],
  ).length;
  let blocks = Array.from(
    featuresOf(wordlist, parseOptions(codingOptions, options)),
    ([name, cells]): Block => {
      const characters = attestedIn(cells.values());
      const rows = languages.map((language) => {
        const cell = cells.get(language);
        return characters.map((value) => presenceOf(cell, value)).join('');
      });
      return { name, characters, rows };
    },
  );
  const dropped = blocks.filter(({ characters }) => characters.length === 0);
  blocks = blocks.filter(({ characters }) => characters.length > 0);
  if (wordlist.kind === 'features' && blocks.every(isBinary))
    blocks = joined(blocks, wordlist, context);
  if (blocks.length === 0) throw new DataError('There is no cognate set or feature value to code.');

  const matrix = { languages, blocks };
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
