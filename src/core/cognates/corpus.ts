import { pairCount } from '../distances/matrix.ts';
import { DataError } from '../errors.ts';
import { morphemeSpans, type Span } from '../phonetics/morphemes.ts';
import type { Sound } from '../phonetics/sound.ts';
import { grouped } from '../wording.ts';
import { positionsByCode } from '../wordlist/grouping.ts';
import { UNJUDGED, type Judgements } from '../wordlist/judgements.ts';
import { segmentsAt, segmentsOf } from '../wordlist/segments.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { LONGEST_WORD } from './aligner.ts';

const MOST_PAIRS = 200_000_000;
const MOST_WORDS_OF_A_CONCEPT = 5000;
const MOST_PAIRS_OF_TWO_LANGUAGES = 500_000;

/**
 * The words to compare (morphemes, for partial cognates), ordered by language and then concept.
 * A value for each pair of words with one concept is kept at `pairStarts[later] + ranks[earlier]`,
 * so the pairs of a run of languages lie together, and so does each row of a concept's triangle.
 */
export interface Corpus {
  readonly languageStarts: Int32Array;
  readonly languages: Int32Array;
  readonly concepts: Int32Array;
  /** The form that each word is, or is part of. */
  readonly rows: Int32Array;
  /** Each word's confirmed set, or `UNJUDGED`. */
  readonly confirmed: Int32Array;
  /** The words of each concept in turn. `ranks` gives a word's place among those of its concept. */
  readonly members: Int32Array;
  readonly conceptStarts: Int32Array;
  readonly ranks: Int32Array;
  readonly pairStarts: Int32Array;
  /** No two languages have more pairs of words than this. */
  readonly mostPairs: number;
}

/** The sounds of word `w` are `codes` from `starts[w]` up to `starts[w + 1]`. */
export interface Spellings {
  readonly sounds: readonly Sound[];
  readonly codes: Int32Array;
  readonly starts: Int32Array;
}

export interface CorpusPlan {
  readonly partial?: boolean;
  readonly confirmed?: Judgements;
}

export function corpusOf(
  wordlist: Wordlist,
  { partial, confirmed }: CorpusPlan = {},
): { corpus: Corpus; spellings: Spellings } {
  const [languages, concepts] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const segments = segmentsOf(wordlist);
  const languageStarts = new Int32Array(languages.labels.length + 1);
  const codes = new Int32Array(segments.codes.length);
  const starts = [0];
  const wordRows: number[] = [];
  const sets: number[] = [];
  let end = 0;
  const add = (row: number, from: number, to: number, set: number): void => {
    for (let at = from; at < Math.min(to, from + LONGEST_WORD); at++) {
      codes[end++] = segments.codes[at];
    }
    starts.push(end);
    wordRows.push(row);
    sets.push(set);
  };
  languages.labels.forEach((_, language) => {
    const byConcept = Array.from(languages.rowsOf(language)).sort(
      (one, other) => concepts.codes[one] - concepts.codes[other],
    );
    for (const row of byConcept) {
      const start = segments.starts[row];
      if (!partial) {
        add(row, start, segments.starts[row + 1], confirmed?.main[row] ?? UNJUDGED);
        continue;
      }
      const given = confirmed?.setsOf(row) ?? [];
      morphemesAt(wordlist, row, given.length).forEach(([from, to], morpheme) =>
        add(row, start + from, start + to, given[morpheme] ?? UNJUDGED),
      );
    }
    languageStarts[language + 1] = wordRows.length;
  });
  const rows = Int32Array.from(wordRows);
  const words = {
    languageStarts,
    rows,
    languages: rows.map((row) => languages.codes[row]),
    concepts: rows.map((row) => concepts.codes[row]),
    confirmed: Int32Array.from(sets),
  };
  return {
    corpus: { ...words, ...pairLayout(words.concepts, languageStarts, concepts.labels) },
    spellings: {
      sounds: segments.sounds,
      codes: codes.subarray(0, end),
      starts: Int32Array.from(starts),
    },
  };
}

export function membersOf({ members, conceptStarts }: Corpus, concept: number): Int32Array {
  return members.subarray(conceptStarts[concept], conceptStarts[concept + 1]);
}

/** One concept's lower triangle, out of the values for all pairs, each `width` bytes long. */
export function triangleOf(
  corpus: Corpus,
  values: Uint8Array,
  concept: number,
  width = 1,
): Uint8Array {
  const words = membersOf(corpus, concept);
  const triangle = new Uint8Array(pairCount(words.length) * width);
  for (let rank = 1; rank < words.length; rank++) {
    const start = corpus.pairStarts[words[rank]] * width;
    triangle.set(values.subarray(start, start + rank * width), pairCount(rank) * width);
  }
  return triangle;
}

/** Lists the pairs with one concept of `language` and `other`, which is not later. Gives their count. */
export function listPairs(
  { languageStarts, concepts }: Corpus,
  language: number,
  other: number,
  { first, second }: { first: Int32Array; second: Int32Array },
): number {
  let count = 0;
  let from = languageStarts[other];
  for (let word = languageStarts[language]; word < languageStarts[language + 1]; word++) {
    const end = Math.min(word, languageStarts[other + 1]);
    while (from < end && concepts[from] < concepts[word]) from++;
    for (let partner = from; partner < end && concepts[partner] === concepts[word]; partner++) {
      first[count] = word;
      second[count++] = partner;
    }
  }
  return count;
}

/** A form without sounds still counts as one morpheme, so that it gets a set. */
function morphemesAt(wordlist: Wordlist, row: number, expectedCount: number): Span[] {
  const spans = morphemeSpans(segmentsAt(wordlist, row), expectedCount);
  return spans.length > 0 ? spans : [[0, 0]];
}

function pairLayout(
  concepts: Int32Array,
  languageStarts: Int32Array,
  names: readonly string[],
): Pick<Corpus, 'members' | 'conceptStarts' | 'ranks' | 'pairStarts' | 'mostPairs'> {
  const wordsOf = positionsByCode(concepts, names.length);
  const members = new Int32Array(concepts.length);
  const ranks = new Int32Array(concepts.length);
  const conceptStarts = new Int32Array(names.length + 1);
  let pairs = 0;
  names.forEach((name, concept) => {
    const words = wordsOf(concept);
    refuseOver(MOST_WORDS_OF_A_CONCEPT, words.length, `words for one concept (“${name}”)`);
    members.set(words, conceptStarts[concept]);
    conceptStarts[concept + 1] = conceptStarts[concept] + words.length;
    for (let rank = 0; rank < words.length; rank++) ranks[words[rank]] = rank;
    pairs += pairCount(words.length);
  });
  refuseOver(MOST_PAIRS, pairs, 'pairs of words with the same concept');
  const pairStarts = new Int32Array(concepts.length + 1);
  let mostPairs = 1;
  for (let language = 0; language + 1 < languageStarts.length; language++) {
    // By Cauchy and Schwarz, two languages have no more pairs than one of them has with itself.
    let withItself = 0;
    for (
      let word = languageStarts[language], earlier = 0;
      word < languageStarts[language + 1];
      word++
    ) {
      pairStarts[word + 1] = pairStarts[word] + ranks[word];
      earlier = withItself > 0 && concepts[word - 1] === concepts[word] ? earlier + 1 : 0;
      withItself += 2 * earlier + 1;
    }
    mostPairs = Math.max(mostPairs, withItself);
  }
  refuseOver(MOST_PAIRS_OF_TWO_LANGUAGES, mostPairs, 'pairs of synonyms in one language');
  return { members, conceptStarts, ranks, pairStarts, mostPairs };
}

function refuseOver(limit: number, found: number, what: string): void {
  if (found <= limit) return;
  throw new DataError(
    `Cognate detection takes at most ${grouped(limit)} ${what}, and found ${grouped(found)}. ` +
      'Check the language and concept columns, or work on one family at a time.',
  );
}
