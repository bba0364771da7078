import { DataError } from '../../errors.ts';
import { classesOf } from '../../phonetics/classes.ts';
import { segmentsOf } from '../../wordlist/segments.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import { SYMBOLS } from '../pmi/matrix.ts';
import { selectForms, type Selection, type SelectionSettings } from '../selection.ts';

/** Word lists in ASJP code. Each distinct word is stored once, and they are in sorted order. */
export interface CodedLists {
  readonly conceptCount: number;
  /** Cell `list * conceptCount + concept` holds `words` from its start to the next cell's. */
  readonly starts: Int32Array;
  readonly words: Int32Array;
  /** A word has the `sounds` from its offset to the next word's, as positions in `SYMBOLS`. */
  readonly offsets: Int32Array;
  readonly sounds: Uint8Array;
}

export const MAX_WORD_LENGTH = 255;
const MAX_CONCEPTS = 10_000;
const NO_WORD = 'XXX';
const PLAIN = new RegExp(`^[${SYMBOLS}]*$`);

/**
 * The bare sound classes of a form in ASJP code, as Jäger compares them: of two symbols joined by
 * `~` the first stays, of three joined by `$` the middle one, and other marks are dropped.
 */
export function bareCode(form: string): string {
  if (form !== NO_WORD && PLAIN.test(form)) return form;
  let kept = '';
  for (const mark of form) {
    if (mark === '~') kept = kept.slice(0, -1);
    else if (mark === '$' && kept.length >= 3) kept = kept.slice(0, -3) + kept[kept.length - 2];
    else if (SYMBOLS.includes(mark)) kept += mark;
  }
  return kept === NO_WORD ? '' : kept;
}

/** A form as it is compared: its own ASJP code, or else that of its sounds. Empty if it has none. */
export function codeAt(wordlist: Wordlist): (row: number) => string {
  const written = cellsIn(wordlist, 'asjp');
  let fromSounds: ((row: number) => string) | undefined;
  return (row) =>
    written[row] ? bareCode(written[row]) : (fromSounds ??= converter(wordlist))(row);
}

/** Both parts of a diphthong or a cluster count, as in ASJP. Tones and boundaries do not. */
function converter(wordlist: Wordlist): (row: number) => string {
  const { sounds, codes, starts } = segmentsOf(wordlist);
  const classes = sounds.map(({ parts }) => parts.map((part) => classesOf(part).asjp).join(''));
  return (row) => {
    let code = '';
    for (let at = starts[row]; at < starts[row + 1]; at++) code += classes[codes[at]];
    return code;
  };
}

export function codeWords(
  wordlist: Wordlist,
  settings: SelectionSettings,
): { selection: Selection; lists: CodedLists } {
  const codeOf = codeAt(wordlist);
  const known = new Map<string, number>();
  const wordAt = new Int32Array(wordlist.forms.size);
  const selection = selectForms(wordlist, settings, (row) => {
    const code = codeOf(row);
    if (code.length > MAX_WORD_LENGTH) {
      const id = cellsIn(wordlist, 'id')[row];
      throw new DataError(
        `Form ${id} has ${code.length} sounds. At most ${MAX_WORD_LENGTH} can be compared.`,
      );
    }
    if (code === '') return false;
    let word = known.get(code);
    if (word === undefined) known.set(code, (word = known.size));
    wordAt[row] = word;
    return true;
  });
  const conceptCount = selection.concepts.length;
  if (known.size === 0)
    throw new DataError('The data has no words in IPA or ASJP code to compare.');
  if (conceptCount > MAX_CONCEPTS) {
    throw new DataError(
      `Words can be compared over ${MAX_CONCEPTS} concepts at most, not ${conceptCount}.`,
    );
  }

  const sorted = [...known.keys()].sort();
  const positions = new Int32Array(sorted.length);
  const offsets = new Int32Array(sorted.length + 1);
  sorted.forEach((code, position) => {
    positions[known.get(code) as number] = position;
    offsets[position + 1] = offsets[position] + code.length;
  });
  const words = selection.rows.map((row) => positions[wordAt[row]]);
  const sounds = soundsOf(sorted.join(''));
  return { selection, lists: { conceptCount, starts: selection.starts, words, offsets, sounds } };
}

const POSITIONS = Uint8Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.indexOf(String.fromCharCode(code)),
);

export function soundsOf(code: string): Uint8Array {
  return new TextEncoder().encode(code).map((letter) => POSITIONS[letter]);
}

export function listCount({ starts, conceptCount }: CodedLists): number {
  return (starts.length - 1) / conceptCount;
}

/** Some of the lists, in the order given, with at most `synonyms` words for a concept. */
export function pickLists(
  lists: CodedLists,
  chosen: ArrayLike<number>,
  synonyms = Infinity,
): CodedLists {
  const { conceptCount } = lists;
  const starts = new Int32Array(chosen.length * conceptCount + 1);
  const words: number[] = [];
  for (let cell = 0; cell < starts.length - 1; cell++) {
    const old = chosen[Math.floor(cell / conceptCount)] * conceptCount + (cell % conceptCount);
    const end = Math.min(lists.starts[old + 1], lists.starts[old] + synonyms);
    for (let form = lists.starts[old]; form < end; form++) words.push(lists.words[form]);
    starts[cell + 1] = words.length;
  }
  return { ...lists, starts, words: Int32Array.from(words) };
}

/** The same lists without the words that none of them has. */
export function compacted(lists: CodedLists): CodedLists {
  const used = Int32Array.from(new Set(lists.words)).sort();
  const positions = new Map(Array.from(used, (word, position) => [word, position]));
  const offsets = new Int32Array(used.length + 1);
  const sounds: number[] = [];
  used.forEach((word, position) => {
    const own = lists.sounds.subarray(lists.offsets[word], lists.offsets[word + 1]);
    offsets[position + 1] = sounds.push(...own);
  });
  const words = lists.words.map((word) => positions.get(word) as number);
  return { ...lists, words, offsets, sounds: Uint8Array.from(sounds) };
}
