// The protoforms that the linguist has settled: in a wordlist's facts, or in a file of their own.
import { DataError } from '../errors.ts';
import { asText } from '../formats/encoding.ts';
import type { InputFile } from '../formats/files.ts';
import { checkLimit } from '../formats/limits.ts';
import { delimitedSheet } from '../formats/tables/delimited.ts';
import { HEADINGS } from '../formats/tables/headings.ts';
import { placeIn } from '../formats/tables/sheet.ts';
import { listed } from '../wording.ts';
import { labelsIn } from '../wordlist/judgements.ts';
import { withFactsOfSets } from '../wordlist/set-facts.ts';
import { cellsOf } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { isSegment } from './alphabet.ts';
import type { KnownForm } from './options.ts';
import { protoText, protoTokens } from './spelling.ts';

/** Columns of `cognateSets`. The level is `subgroup` for a form that is not the root's. */
export const [PROTOFORM, PROTOFORM_LEVEL, SUBGROUP] = ['PROTOFORM', 'PROTOFORM_LEVEL', 'subgroup'];

const FORM_HEADINGS = [...HEADINGS.segments, PROTOFORM, 'RECONSTRUCTION', ...HEADINGS.form];

export function fixedForms({ cognateSets }: Wordlist, column: string): Map<string, KnownForm> {
  const [columns, sets, levels] = ['COLUMN', 'SET', PROTOFORM_LEVEL].map((name) =>
    cellsOf(cognateSets, name),
  );
  const mergedInto = cellsOf(cognateSets, 'MERGED_INTO');
  const known = new Map<string, KnownForm>();
  cellsOf(cognateSets, PROTOFORM).forEach((text, row) => {
    if (text === '' || columns[row] !== column || mergedInto[row]) return;
    const tokens = protoTokens(text);
    if (tokens.some(isSegment))
      known.set(sets[row], { tokens, ofSubgroup: levels[row] === SUBGROUP });
  });
  return known;
}

/** A table with the columns `COGID` and `TOKENS`. Of several forms for one set, the first counts. */
export async function readKnownForms(
  file: InputFile,
  warn: (message: string) => void = () => {},
): Promise<Map<string, KnownForm>> {
  const isWorkbook = /\.(?:xlsx?|ods)$/i.test(file.name);
  const sheet = isWorkbook
    ? (await import('../formats/tables/workbook.ts')).readWorkbook(file).sheets[0]
    : delimitedSheet(file.name, (await asText(file)).text, {});
  const find = (row: readonly string[], headings: readonly string[]): number => {
    const keys = row.map((cell) => cell.toUpperCase().replace(/[\s_-]+/g, ''));
    return headings.map((heading) => keys.indexOf(heading)).find((at) => at >= 0) ?? -1;
  };
  const setHeadings = [...HEADINGS.cognates, ...HEADINGS.partial];
  const header = sheet.rows.findIndex(
    (row) => find(row, setHeadings) >= 0 && find(row, FORM_HEADINGS) >= 0,
  );
  if (header < 0) {
    throw new DataError('Known protoforms need the headings COGID and TOKENS.', placeIn(sheet));
  }
  const [setAt, formAt] = [setHeadings, FORM_HEADINGS].map((each) =>
    find(sheet.rows[header], each),
  );
  const levelAt = find(sheet.rows[header], ['LEVEL']);
  const known = new Map<string, KnownForm>();
  const repeated = new Set<string>();
  sheet.rows.forEach((row, index) => {
    const tokens = protoTokens(row[formAt] ?? '');
    if (index <= header || !tokens.some(isSegment)) return;
    const labels = labelsIn(row[setAt] ?? '');
    if (labels.length !== 1) {
      throw new DataError(`${row[formAt]} needs exactly one cognate set.`, placeIn(sheet, index));
    }
    checkLimit('wordLength', tokens.length, placeIn(sheet));
    if (known.has(labels[0])) repeated.add(labels[0]);
    else known.set(labels[0], { tokens, ofSubgroup: row[levelAt] === SUBGROUP });
  });
  if (known.size === 0) warn(`${file.name} has headings, but no protoform under them.`);
  if (repeated.size > 0) {
    warn(`${file.name} has several forms for set ${listed([...repeated])}. The first is kept.`);
  }
  return known;
}

/** Fixes forms in the wordlist. A form with no sounds releases its set. */
export function withFixedForms(
  wordlist: Wordlist,
  column: string,
  forms: ReadonlyMap<string, KnownForm>,
): Wordlist {
  const facts = Array.from(forms, ([set, { tokens, ofSubgroup }]) => {
    const level = ofSubgroup && tokens.length > 0 ? SUBGROUP : '';
    return [set, { [PROTOFORM]: protoText(tokens), [PROTOFORM_LEVEL]: level }] as const;
  });
  return withFactsOfSets(wordlist, column, new Map(facts));
}

/** As `readKnownForms` reads it. */
export function knownTable(forms: ReadonlyMap<string, KnownForm>): string[][] {
  const rows = Array.from(forms, ([set, { tokens, ofSubgroup }]) => [
    set,
    protoText(tokens),
    ofSubgroup ? SUBGROUP : '',
  ]);
  return [['COGID', 'TOKENS', 'LEVEL'], ...rows];
}
