// What each column of a wide table holds.
import type { Cells } from '../../wordlist/table.ts';
import { hasIpa, isCode, isText, repetition, sampleOf, shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { glossCount } from './glosses.ts';
import { ABOUT_ROW, GLOSS_LANGUAGES, isHeadingOf, keyOf } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { askedColumn, columnOf, type Sheet } from './sheet.ts';
import type { Frame } from './wide-frame.ts';
import type { Block } from './wide-rows.ts';

export interface WideColumn extends Heading {
  readonly at: number;
  /** `part` is a note or a further spelling of another's words. `about` tells of the row. */
  readonly use: 'words' | 'codes' | 'part' | 'about' | 'unsure';
}

/** `German IPA` has the owner `German` and the part `IPA`. Either may be ''. */
interface Heading {
  readonly heading: string;
  readonly owner: string;
  readonly part: string;
}

/** A column, and what is known of its table. */
interface Evidence extends Heading {
  readonly frame: Frame;
  readonly sample: Cells;
  /** Whether the labels stand between it and the data. */
  readonly isAside: boolean;
  /** Whether it repeats the heading before it, or has none. */
  readonly isUnnamed: boolean;
  /** Whether no column of words stands between it and the labels. */
  readonly isNearLabel: boolean;
  readonly rows: number;
  readonly isInIpa: boolean;
  readonly labelsRepeat: boolean;
}

const PART =
  /^(?:(.*?\S)[\s_.:(-]+|(.*?\S)(?=#)|)(#|cog(?:n|s|id|set|nacy|nat[a-z_ ]*?)?|notes?|comments?|remarks?|etymology|sources?|references?|refs?|ipa|tokens|segments|orthography|loans?|borrow\w*)[\s\d)]*$/i;
/** These name a part only if the owner heads another column too. */
const SHARED_PART = /^(.*?\S)[\s_.:(-]+(\p{L}+)\)?$/u;
const SHARED_PARTS =
  /^(?:forms?|value|word|phone[mt]ic|transcription|spelling|gloss|meaning|concept|tone|page)$/i;
const WORDS_PART = /^(?:ipa|forms?|value|word|phone[mt]ic|transcription|)$/i;
const ROOT = /(?:^|[\W_])(?:roots?|etymon|etyma)$/i;

export function wideColumns(
  sheet: Sheet,
  frame: Frame,
  block: Block,
  options: ReadOptions,
): WideColumn[] {
  const { titles, label, subheader } = frame;
  const isAside = (at: number): boolean => at < frame.span[0] || at >= frame.span[1];
  const header = sheet.rows[block.header];
  const rows = block.rows.map(({ row }) => sheet.rows[row]);
  const asked = new Map<number, WideColumn['use']>();
  const ask = (use: WideColumn['use'], ...names: (string | undefined)[]): void => {
    for (const name of names) if (name !== undefined) asked.set(askedColumn(titles, name), use);
  };
  ask('words', options.formColumn, ...(options.wordsColumn ?? []));
  ask('codes', options.cognateColumn, ...(options.codesColumn ?? []));
  ask('about', ...(options.otherColumn ?? []));
  const texts = titles.map((title, at) => (isAside(at) ? title : (header[at] ?? '')));
  const headings =
    subheader === undefined
      ? splitHeadings(texts, frame)
      : texts.map((heading, at) => ({ heading, owner: '', part: sheet.rows[subheader][at] ?? '' }));
  const samples = titles.map((_, at) => sampleOf(columnOf(rows, at), 200));
  const worded = samples.filter((sample, at) => at !== label && sample.some(isText));
  const table = {
    frame,
    rows: rows.length,
    isInIpa: shareOf(worded, (sample) => shareOf(sample, hasIpa) > 0.1) > 0.5,
    labelsRepeat: rows.length >= 1.3 * new Set(columnOf(rows, label)).size,
  };
  let isNearLabel = frame.span[0] > 0;
  return headings.flatMap((named, at) => {
    const { heading, part } = named;
    const isBlank = heading === '' && part === '' && !rows.some((row) => row[at]);
    if (at === label || isBlank) return [];
    const isUnnamed =
      (subheader === undefined ? heading : part) === '' || heading === header[at - 1];
    const evidence = {
      ...table,
      ...named,
      sample: samples[at],
      isUnnamed,
      isNearLabel,
      isAside: isAside(at),
    };
    const use = asked.get(at) ?? (frame.holds === 'words' ? amongWords : amongStates)(evidence);
    if (use === 'words' && !isAside(at)) isNearLabel = false;
    // What the user calls codes needs no heading that says so.
    const isSet = use === 'codes' && (asked.has(at) || ROOT.test(part || heading));
    return { ...named, at, use, part: isSet ? 'cognates' : part };
  });
}

export function namesCodes(column?: Pick<Heading, 'heading' | 'part'>): boolean {
  if (!column) return false;
  const { heading, part } = column;
  return (
    /^cog(?:$|n|s|id)/i.test(part) ||
    (part === '#' && heading !== '#') ||
    isHeadingOf('cognates', part) ||
    (heading !== 'set' && isHeadingOf('cognates', heading))
  );
}

function splitHeadings(headings: Cells, { across, holds }: Frame): Heading[] {
  const shared = headings.map((heading) => {
    const [, owner, part] = (heading.length < 200 && SHARED_PART.exec(heading)) || [];
    return across === 'language' && SHARED_PARTS.test(part ?? '') ? { owner, part } : undefined;
  });
  const split = headings.map((heading) => {
    // Among glosses, "to borrow" and "musical note" are meanings.
    const isGloss =
      across === 'concept' &&
      !/\w[_.]\w|#$|\bcog(?:$|n|s|id)|^(?:notes|comments?|sources|references|remarks)/i.test(
        heading,
      );
    const isWhole = holds !== 'words' || isGloss || heading.length >= 200;
    const [, spaced, joined, part = ''] = (!isWhole && PART.exec(heading)) || [];
    return { heading, owner: spaced ?? joined ?? '', part };
  });
  const owners = Map.groupBy(
    split,
    ({ heading, owner }, at) => shared[at]?.owner ?? (owner || heading),
  );
  return split.map((each, at) => {
    const own = shared[at] ?? { owner: each.owner || each.heading };
    return holds === 'words' && owners.get(own.owner)?.[1] ? { ...each, ...own } : each;
  });
}

/** In a table of features or of codes, all is data but what tells of the row. */
function amongStates({ frame, isAside, heading, sample }: Evidence): WideColumn['use'] {
  const { across, holds } = frame;
  const tellsOfRow =
    understoodFact(across === 'language' ? 'concepts' : 'languages', heading) !== undefined ||
    /^(?:ID|NAME|(?:WALS|ISO|COUNTRY)CODES?|NOTES?|COMMENTS?|REMARKS?|SOURCES?)$/.test(
      keyOf(heading),
    );
  const isGloss = across === 'concept' && holds === 'codes';
  const lacksCodes = holds === 'codes' && sample.length > 0 && shareOf(sample, isCode) < 0.5;
  return isAside || heading === '' || (tellsOfRow && !isGloss) || lacksCodes ? 'about' : 'words';
}

function amongWords(column: Evidence): WideColumn['use'] {
  const { frame, isAside, heading, part, sample, isUnnamed, isNearLabel } = column;
  const { across, subheader } = frame;
  // A word may be a single small letter, but no word is a number or a capital.
  const codes = shareOf(sample, (cell) => isCode(cell) && (isUnnamed || !/^[a-zI]$/.test(cell)));
  const namesRoots = across === 'language' && column.labelsRepeat && ROOT.test(part || heading);
  if (namesCodes(column) || namesRoots) return 'codes';
  if (subheader === undefined && !isAside && !WORDS_PART.test(part)) return 'part';
  if (codes > 0.7 && !isAside) return 'codes';
  if (sample.length > 0 && shareOf(sample, (cell) => /\p{L}/u.test(cell)) < 0.3) return 'about';
  if (isAside) {
    const holdsWords = across === 'language' && heading !== '' && shareOf(sample, hasIpa) > 0.3;
    return holdsWords && subheader === undefined ? asLanguage(column) : 'about';
  }
  if (subheader !== undefined) {
    return isHeadingOf('comment', part) || isHeadingOf('source', part) ? 'part' : 'words';
  }
  if (heading === '') {
    const isLanguage =
      across === 'language' &&
      sample.length >= Math.min(200, column.rows) / 6 &&
      glossCount(sample) === 0 &&
      shareOf(sample, (cell) => cell.includes(' ')) < 0.4;
    return isNearLabel ? 'about' : isLanguage ? 'words' : 'part';
  }
  if (across === 'language') return asLanguage(column);
  const key = keyOf(heading);
  const tellsOfLanguage =
    understoodFact('languages', heading) !== undefined ||
    /^(?:ID|SOURCES?|COUNTRY|LOCATION|REGION|GROUP)$/.test(key);
  return isNearLabel && tellsOfLanguage && key !== 'BRANCH' ? 'about' : 'words';
}

/** A headed column of text is a language, unless it describes or translates the glosses. */
function asLanguage(column: Evidence): WideColumn['use'] {
  const { heading, owner, sample, isInIpa, isNearLabel } = column;
  const key = keyOf(heading);
  const isPlain = shareOf(sample, hasIpa) < 0.02;
  const tellsOfConcept =
    understoodFact('concepts', heading) !== undefined ||
    ABOUT_ROW.test(key) ||
    isHeadingOf('concept', heading) ||
    (sample.length >= 20 && isPlain && repetition(sample) >= 3.5);
  if (tellsOfConcept) return 'about';
  const isTranslation = owner === '' && (GLOSS_LANGUAGES.includes(key) || glossCount(sample) > 10);
  return isTranslation && isPlain && isInIpa && isNearLabel ? 'unsure' : 'words';
}
