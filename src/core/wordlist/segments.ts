import { memoize } from '../memoize.ts';
import { segmentAsjp } from '../phonetics/asjp-code.ts';
import { segmentIpa } from '../phonetics/segment.ts';
import { soundOf, type Sound } from '../phonetics/sound.ts';
import { findColumn, type Cells } from './table.ts';
import { cellsIn, type Wordlist } from './wordlist.ts';

/** The segments of all forms, end to end: those of a row are `codes[starts[row] … starts[row + 1]]`. */
export interface Segments {
  /** The distinct segments as written, in order of first appearance. */
  readonly tokens: readonly string[];
  /** What each of `tokens` stands for. Two spellings of one sound share its `symbol`. */
  readonly sounds: readonly Sound[];
  /** Indices into `tokens` and `sounds`. */
  readonly codes: Int32Array;
  /** One more than there are rows. */
  readonly starts: Int32Array;
}

type Sources = readonly [segments: Cells, asjp: Cells, form: Cells];

const ABSENT: Cells = [];

/** One form's segments: the user's own, else those of its ASJP code, else of its transcription. */
export function segmentsAt(wordlist: Wordlist, row: number): readonly string[] {
  return segmentRow(sourcesOf(wordlist), row);
}

/** Kept for as long as the columns that it reads are unchanged. */
export function segmentsOf(wordlist: Wordlist): Segments {
  const [segments, asjp, form] = sourcesOf(wordlist);
  const segmented = bySources(segments)(asjp)(form);
  // With none of the three columns, lists of any size share a key.
  return segmented.starts.length === wordlist.forms.size + 1
    ? segmented
    : segmentAll([segments, asjp, form], wordlist.forms.size);
}

/** The word as the user wrote it. */
export function formAt(wordlist: Wordlist, row: number): string {
  const written = (['form', 'asjp', 'value'] as const).map((role) => cellsIn(wordlist, role)[row]);
  return written.find(Boolean) ?? cellsIn(wordlist, 'segments')[row].replaceAll(' ', '');
}

/** The segments in a cell that has spaces between them. */
export function splitSegments(cell: string): string[] {
  return cell.match(/\S+/g) ?? [];
}

const sourcesOf = memoize(({ forms, roles }: Wordlist): Sources => {
  const cells = (name?: string): Cells => findColumn(forms, name)?.cells ?? ABSENT;
  return [cells(roles.segments), cells(roles.asjp), cells(roles.form ?? roles.value)];
});

const bySources = memoize((segments: Cells) =>
  memoize((asjp: Cells) =>
    memoize((form: Cells) =>
      segmentAll([segments, asjp, form], Math.max(segments.length, asjp.length, form.length)),
    ),
  ),
);

function segmentRow([segments, asjp, form]: Sources, row: number): string[] {
  const own = segments[row] ? splitSegments(segments[row]) : undefined;
  if (own?.length) return own;
  return asjp[row] ? segmentAsjp(asjp[row]) : segmentIpa(form[row] ?? '');
}

function segmentAll(sources: Sources, size: number): Segments {
  const known = new Map<string, number>();
  const starts = new Int32Array(size + 1);
  let codes = new Int32Array(size * 6);
  let end = 0;
  for (let row = 0; row < size; row++) {
    const tokens = segmentRow(sources, row);
    if (end + tokens.length > codes.length) {
      const larger = new Int32Array(2 * (end + tokens.length));
      larger.set(codes);
      codes = larger;
    }
    for (const token of tokens) {
      let code = known.get(token);
      if (code === undefined) known.set(token, (code = known.size));
      codes[end++] = code;
    }
    starts[row + 1] = end;
  }
  const tokens = [...known.keys()];
  return { tokens, sounds: tokens.map(soundOf), codes: codes.slice(0, end), starts };
}
