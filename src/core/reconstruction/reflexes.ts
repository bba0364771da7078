// From a cognate set to the words that are compared: one for each language, without its affixes.
import { keptRows } from '../alignment/kept-rows.ts';
import { CLOSE, GAP, isMark, OPEN, type Word } from '../alignment/marks.ts';
import { membersOf, storedRows, type Member } from '../alignment/sets.ts';
import { morphemeSpans } from '../phonetics/morphemes.ts';
import { isLoan, judgementsOf } from '../wordlist/judgements.ts';
import { loanMarks } from '../wordlist/loans.ts';
import { languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { isSegment, type Alphabet } from './alphabet.ts';
import { editDistance } from './edit-distance.ts';

export interface Reflex extends Member {
  readonly language: number;
  readonly word: Word;
  /** Its row in the alignment that the wordlist holds. */
  readonly stored?: Word;
}

export interface Stem extends Reflex {
  /** The places in `word` of the sounds that are compared. */
  readonly places: readonly number[];
  readonly codes: readonly number[];
}

/** Enough words to tell what a set looks like. */
const COMPARED = 24;
const LONGEST_RUN = 4;

/** The inherited words of each set that has any. */
export function inheritedSets(
  wordlist: Wordlist,
  column: string,
): { label: string; reflexes: Reflex[] }[] {
  const isMarkedLoan = loanMarks(wordlist.forms);
  const { codes } = languagesOf(wordlist);
  return judgementsOf(wordlist, column).labels.flatMap((label, set) => {
    if (isLoan(label)) return [];
    const members = membersOf(wordlist, column, set).filter(({ row }) => !isMarkedLoan(row));
    const { words, stored } = storedRows(wordlist, members, column);
    const kept = keptRows(words, stored);
    const reflexes = members
      .map((member, at) => ({
        ...member,
        language: codes[member.row],
        word: words[at],
        stored: kept[at],
      }))
      .filter(({ word }) => word.some(isSegment));
    return reflexes.length > 0 ? [{ label, reflexes }] : [];
  });
}

/** For each language, the word and the part of it that is nearest to the other languages' words. */
export function stemsOf(reflexes: readonly Reflex[], { codeOf }: Alphabet): Stem[] {
  const choices = Map.groupBy(reflexes, ({ language }) => language)
    .values()
    .map((own) =>
      own.flatMap((reflex) => {
        const codes = reflex.word.map(codeOf);
        return partsOf(reflex).map((places) => ({
          ...reflex,
          places,
          codes: places.map((at) => codes[at]),
        }));
      }),
    )
    .toArray();
  const stems = choices.map(([whole]) => whole);
  const step = Math.max(1, stems.length / COMPARED);
  for (let pass = 0; pass < 2; pass++) {
    choices.forEach((own, language) => {
      if (own.length === 1) return;
      const distances = own.map(({ codes }) => {
        let sum = 0;
        for (let at = 0; at < stems.length; at += step) {
          const other = stems[Math.floor(at)].codes;
          if (Math.floor(at) === language) continue;
          sum += editDistance(codes, other) / Math.max(codes.length, other.length);
        }
        return sum;
      });
      stems[language] = own[distances.indexOf(Math.min(...distances))];
    });
  }
  return stems;
}

/** A stem's stored alignment, with gaps for all that was cut away. */
export function storedRowOf({ stored, places }: Stem): Word | undefined {
  let place = 0;
  return stored?.map((token) => (!isMark(token) && places.includes(place++) ? token : GAP));
}

/** The whole word, then each run of its morphemes. */
function partsOf({ word, stored }: Reflex): number[][] {
  const sounds = [...word.keys()].filter((at) => isSegment(word[at]));
  const ignored = stored ? bracketed(stored) : [];
  const wanted = sounds.filter((at) => !ignored.includes(at));
  const whole = wanted.length > 0 ? wanted : sounds;
  const parts = [whole];
  const spans = sounds.length < word.length ? morphemeSpans(word) : [];
  spans.forEach(([start], first) => {
    for (const [, end] of spans.slice(first, first + LONGEST_RUN)) {
      const run = whole.filter((at) => at >= start && at < end);
      if (run.length > 0 && run.length < whole.length) parts.push(run);
    }
  });
  return parts;
}

/** The places of the sounds that an alignment puts in brackets. */
function bracketed(row: Word): number[] {
  const places: number[] = [];
  let [place, inside] = [0, false];
  for (const token of row) {
    if (token === OPEN || token === CLOSE) inside = token === OPEN;
    else if (token !== GAP && inside) places.push(place++);
    else if (token !== GAP) place++;
  }
  return places;
}
