// Checks of cognate judgements and alignments against the words that they describe.
import { memoize } from '../memoize.ts';
import { morphemeSpans } from '../phonetics/morphemes.ts';
import { soundOf } from '../phonetics/sound.ts';
import { counted } from '../wording.ts';
import { judgementsOf, UNJUDGED } from '../wordlist/judgements.ts';
import { segmentsAt, splitSegments } from '../wordlist/segments.ts';
import { withCells } from '../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { found, rowsWhere, type Check } from './check.ts';
import { isAlignedSound, withAlignmentsInStep } from './resegment.ts';

export const JUDGEMENT_CHECKS: readonly Check[] = [
  {
    kind: 'partial-mismatch',
    level: 'warning',
    find(wordlist) {
      if (!wordlist.roles.partial) return [];
      const { setsOf } = judgementsOf(wordlist, wordlist.roles.partial);
      const mismatches = (row: number): boolean =>
        setsOf(row).length > 0 && !hasMorphemes(segmentsAt(wordlist, row), setsOf(row).length);
      return found(
        rowsWhere(wordlist.forms.size, mismatches),
        (count) =>
          `${wordlist.roles.partial} does not give one set per morpheme in ${counted(count, 'form')}.`,
      );
    },
  },
  {
    kind: 'outdated-alignment',
    level: 'warning',
    find: (wordlist) =>
      found(
        misalignedIn(wordlist).respelled,
        (count) => `The alignment has other sounds than the segments in ${counted(count, 'form')}.`,
      ),
    fix: { label: 'Use the segments, keeping the gaps', apply: withAlignmentsInStep },
  },
  {
    kind: 'alignment-mismatch',
    level: 'warning',
    find: (wordlist) =>
      found(
        misalignedIn(wordlist).resized,
        (count) =>
          `The alignment has more or fewer sounds than the segments in ${counted(count, 'form')}.`,
      ),
    fix: {
      label: 'Clear these alignments',
      apply(wordlist, rows) {
        const cleared = rows.map((row) => [row, ''] as const);
        const column = wordlist.roles.alignment as string;
        return { ...wordlist, forms: withCells(wordlist.forms, column, cleared) };
      },
    },
  },
  {
    kind: 'ragged-alignment',
    level: 'warning',
    find(wordlist) {
      // Words that are aligned morpheme by morpheme differ in length.
      if (!wordlist.roles.alignment || wordlist.roles.partial) return [];
      const alignments = cellsIn(wordlist, 'alignment');
      const { labels, main } = judgementsOf(wordlist);
      const widths = new Int32Array(labels.length);
      const ragged = new Set<number>();
      for (const [row, set] of main.entries()) {
        const width = set === UNJUDGED ? 0 : splitSegments(alignments[row]).length;
        if (width > 0 && (widths[set] ||= width) !== width) ragged.add(set);
      }
      return found(
        rowsWhere(main.length, (row) => ragged.has(main[row])),
        () => `The alignments differ in length within ${counted(ragged.size, 'cognate set')}.`,
      );
    },
  },
  {
    kind: 'unjudged',
    level: 'note',
    find(wordlist) {
      const { labels, main } = judgementsOf(wordlist);
      return found(
        labels.length > 0 ? rowsWhere(main.length, (row) => main[row] === UNJUDGED) : [],
        (count) =>
          `The cognate set is empty or 0, which means unjudged, for ${counted(count, 'form')}.`,
      );
    },
  },
];

/** Sources differ on whether a tone or a word break ends a morpheme, so any reading will do. */
function hasMorphemes(tokens: readonly string[], count: number): boolean {
  const partsAt = (marks: RegExp): number =>
    tokens
      .join(' ')
      .split(marks)
      .filter((part) => part.trim()).length;
  return (
    tokens.length === 0 ||
    morphemeSpans(tokens).length === count ||
    [/[+_#]/, /\+/, /[_#]/].some(
      (marks) => partsAt(marks) === count && (count > 1 || !tokens.includes('+')),
    )
  );
}

const misalignedIn = memoize((wordlist: Wordlist) => {
  const [respelled, resized] = [[], []] as number[][];
  for (const [row, cell] of cellsIn(wordlist, 'alignment').entries()) {
    if (cell === '') continue;
    const aligned = splitSegments(cell).filter(isAlignedSound);
    const sounds = segmentsAt(wordlist, row).filter(isAlignedSound);
    const differs = (token: string, at: number): boolean =>
      token !== sounds[at] && soundOf(token).symbol !== soundOf(sounds[at]).symbol;
    if (aligned.length === 0 || sounds.length === 0) continue;
    if (aligned.length !== sounds.length) resized.push(row);
    else if (aligned.some(differs)) respelled.push(row);
  }
  return { respelled, resized };
});
