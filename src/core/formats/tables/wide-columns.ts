// What each column of a wide table holds, and to which heading it belongs.

import { hasIpa, isCode, isText, repetition, sampleOf, shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { glossCount } from './glosses.ts';
import {
  ABOUT_ROW,
  columnsHeaded,
  GLOSS_LANGUAGES,
  HEADINGS,
  isHeadingOf,
  keyOf,
} from './headings.ts';
import type { ReadOptions } from './options.ts';
import { askedColumn, columnLetter, columnOf, type Sheet } from './sheet.ts';
import { titlesOf, type Frame } from './wide-frame.ts';
import type { Block } from './wide-rows.ts';

/** A column that is kept under a name. */
export type Kept = readonly [name: string, column: number];

/** The columns under one heading. */
export interface Group {
  readonly name: string;
  readonly words: number;
  /** What the table calls the column of words, such as IPA. */
  readonly part: string;
  codes?: number;
  /** Where the word is taken from if its own cell is empty. */
  readonly spellings: number[];
  readonly kept: Kept[];
}

export interface Plan {
  readonly groups: Group[];
  /** The column whose code holds for all the words of a row. */
  readonly set?: number;
  /** Columns that tell of a whole row. */
  readonly kept: Kept[];
  /** Those of them that could also be read as words. */
  readonly unsure: string[];
  /** Columns of text that have no heading. */
  readonly unheaded: number[];
}

interface Column {
  readonly at: number;
  readonly heading: string;
  /** `part` is a note or a further spelling of the words before it. `about` tells of the row. */
  readonly use: 'words' | 'codes' | 'part' | 'about' | 'unsure';
  readonly part: string;
}

const PART =
  /^(?:(.*?\S)[\s_.:(-]+|(.*?\S)(?=#)|)(#|cog(?:n|s|id|set|nacy|nat[a-z_ ]*?)?|notes?|comments?|remarks?|etymology|sources?|references?|refs?|ipa|tokens|segments|orthography|loans?|borrow\w*)[\s\d)]*$/i;

const SPELLING = /orthogr|romani[sz]|translit|transcri|phone[mt]ic|^(?:form|word|spelling)$/i;

export function planOf(sheet: Sheet, frame: Frame, block: Block, options: ReadOptions): Plan {
  const columns = columnsOf(sheet, frame, block, options);
  if (frame.subheader !== undefined) return planOfParts(columns);
  const groups: Group[] = [];
  const kept: Kept[] = [];
  let set: number | undefined;
  const count = (use: Column['use']): number => columns.filter((each) => each.use === use).length;
  const [first, last] = [
    columns.findIndex(({ use }) => use === 'words'),
    columns.findLastIndex(({ use }) => use === 'words'),
  ];
  const arePaired = count('codes') * 2 >= count('words') && count('codes') > 1;
  const lead = arePaired && columns[last + 1]?.use !== 'codes' && namesCodes(columns[first - 1]);
  for (const [index, column] of columns.entries()) {
    const { at, heading, use, part } = column;
    const group = groups.at(-1);
    const name = heading || `Column ${columnLetter(at)}`;
    const isOwnPart = heading === '' || heading.startsWith(group?.name ?? '\0');
    if (use === 'words') {
      const codes = lead && columns[index - 1]?.use === 'codes' ? columns[index - 1].at : undefined;
      groups.push({
        name: (part && ownerOf(heading)) || name,
        words: at,
        part: '',
        codes,
        spellings: [],
        kept: [],
      });
    } else if (use === 'codes' && lead && columns[index + 1]?.use === 'words') continue;
    else if (
      use === 'codes' &&
      group &&
      group.codes === undefined &&
      (arePaired || isOwnPart || (index < last && namesCodes(column)))
    )
      group.codes = at;
    else if (use === 'codes' && set === undefined && namesCodes(column) && heading !== '') set = at;
    else if (use === 'part' && group && (isOwnPart || index < last || count('part') > 2)) {
      group.kept.push([part || 'NOTE', at]);
      if (SPELLING.test(part)) group.spellings.push(at);
    } else kept.push([name, at]);
  }
  const unsure = columns.filter(({ use }) => use === 'unsure').map(({ heading }) => heading);
  const unheaded = columns.filter(
    ({ use, heading }) => heading === '' && (use === 'words' || use === 'part'),
  );
  return { groups, set, kept, unsure, unheaded: unheaded.map(({ at }) => at) };
}

/** Two header rows: each heading spans the parts that the second row names. */
function planOfParts(columns: readonly Column[]): Plan {
  const spans = new Map<string, Column[]>();
  let owner = '';
  for (const column of columns) {
    owner = column.heading || owner;
    spans.set(owner, [...(spans.get(owner) ?? []), column]);
  }
  const plan: Plan = { groups: [], kept: [], unsure: [], unheaded: [] };
  for (const [name, span] of spans) {
    const texts = span.filter(({ use }) => use === 'words');
    const [preferred = 0] = columnsHeaded(
      texts.map(({ part }) => part),
      HEADINGS.form,
    );
    const words = texts[preferred];
    if (name === '' || !words) {
      plan.kept.push(
        ...span.map(({ at, part }): Kept => [part || name || `Column ${columnLetter(at)}`, at]),
      );
      continue;
    }
    const codes = span.find(
      (column) => column.use === 'codes' && (column.part === '' || namesCodes(column)),
    );
    const others = span.filter((column) => column !== words && column !== codes);
    const kept = others.map(({ at, part }): Kept => [part || 'NOTE', at]);
    const spellings = others.filter(({ part }) => SPELLING.test(part)).map(({ at }) => at);
    plan.groups.push({
      name,
      words: words.at,
      part: words.part,
      codes: codes?.at,
      spellings,
      kept,
    });
  }
  return plan;
}

function columnsOf(sheet: Sheet, frame: Frame, block: Block, options: ReadOptions): Column[] {
  const { across, holds, label, subheader } = frame;
  const titles = titlesOf(sheet, frame.header);
  const header = sheet.rows[block.header];
  const rows = block.rows.map(({ row }) => sheet.rows[row]);
  const asked = new Map<number, Column['use']>();
  const ask = (use: Column['use'], ...names: (string | undefined)[]): void => {
    for (const name of names) if (name !== undefined) asked.set(askedColumn(titles, name), use);
  };
  ask('words', options.formColumn, ...(options.wordsColumn ?? []));
  ask('codes', options.cognateColumn, ...(options.codesColumn ?? []));
  ask('about', ...(options.otherColumn ?? []));
  const samples = titles.map((_, at) => sampleOf(columnOf(rows, at), 200));
  const inIpa = shareOf(
    samples.filter((sample) => sample.some(isText)),
    (sample) => shareOf(sample, hasIpa) > 0.1,
  );
  let isNearLabel = true;

  const useOf = (at: number, heading: string, part: string): Column['use'] => {
    const [sample, key] = [samples[at], keyOf(heading)];
    const fact = understoodFact(across === 'language' ? 'concepts' : 'languages', heading);
    if (holds !== 'words') {
      const isAbout =
        fact !== undefined ||
        /^(?:ID|NAME|(?:WALS|ISO|COUNTRY)CODES?|NOTES?|COMMENTS?|SOURCES?)$/.test(key);
      const isGlossed = across === 'concept' && holds === 'codes';
      return at < label ||
        heading === '' ||
        (isAbout && !isGlossed) ||
        (holds === 'codes' && shareOf(sample, isCode) < 0.5 && sample.length > 0)
        ? 'about'
        : 'words';
    }
    const isNamedCodes = namesCodes({ heading, part });
    const isUnnamed =
      (subheader === undefined ? heading : part) === '' || heading === header[at - 1];
    // A word may be a single small letter, but no word is a number or a capital.
    const codes = shareOf(sample, (cell) => isCode(cell) && (isUnnamed || !/^[a-zI]$/.test(cell)));
    if (isNamedCodes || (codes > 0.7 && at > label)) return 'codes';
    if (at < label || (sample.length > 0 && shareOf(sample, (cell) => /\p{L}/u.test(cell)) < 0.3))
      return 'about';
    if (subheader !== undefined) return isNote(part) ? 'part' : 'words';
    if (heading === '') {
      const isLanguage =
        across === 'language' &&
        sample.length >= Math.min(200, rows.length) / 6 &&
        glossCount(sample) === 0;
      return isNearLabel
        ? 'about'
        : isLanguage && shareOf(sample, (cell) => cell.includes(' ')) < 0.4
          ? 'words'
          : 'part';
    }
    if (part !== '' && !/^ipa$/i.test(part)) return 'part';
    if (across === 'concept')
      return isNearLabel &&
        (fact ?? (/^(?:ID|SOURCES?|COUNTRY|LOCATION|REGION|GROUP)$/.test(key) || undefined)) &&
        key !== 'BRANCH'
        ? 'about'
        : 'words';
    if (fact !== undefined || ABOUT_ROW.test(key) || isHeadingOf('concept', heading))
      return 'about';
    const isPlain = shareOf(sample, hasIpa) < 0.02;
    if (sample.length >= 20 && isPlain && repetition(sample) >= 3.5) return 'about';
    const isTranslation = GLOSS_LANGUAGES.includes(key) || glossCount(sample) > 10;
    return isTranslation && isPlain && inIpa > 0.5 && isNearLabel ? 'unsure' : 'words';
  };

  return titles.flatMap((_, at) => {
    const heading = (at < label ? titles[at] : header[at]) ?? '';
    const isGloss =
      across === 'concept' &&
      !/\w[_.]\w|#$|^cog/i.test(heading) &&
      heading.split(' ').length < 3 &&
      !/^(?:notes|comments?|sources|references|remarks)/i.test(heading);
    const part =
      subheader === undefined
        ? isGloss
          ? ''
          : (PART.exec(heading)?.[3] ?? '')
        : (sheet.rows[subheader][at] ?? '');
    const isEmpty = samples[at].length === 0 && !rows.some((row) => row[at]);
    if (at === label || (isEmpty && heading === '' && part === '')) return [];
    const use = asked.get(at) ?? useOf(at, heading, part);
    if (use === 'words') isNearLabel = false;
    return { at, heading, use, part };
  });
}

function namesCodes(column?: Pick<Column, 'heading' | 'part'>): boolean {
  if (!column) return false;
  const { heading, part } = column;
  return (
    /^cog(?:$|n|s|id)/i.test(part) ||
    (part === '#' && heading !== '#') ||
    isHeadingOf('cognates', part) ||
    (heading !== 'set' && isHeadingOf('cognates', heading))
  );
}

function isNote(part: string): boolean {
  return isHeadingOf('comment', part) || isHeadingOf('source', part);
}

function ownerOf(heading: string): string | undefined {
  const [, spaced, joined] = PART.exec(heading) ?? [];
  return spaced ?? joined;
}
