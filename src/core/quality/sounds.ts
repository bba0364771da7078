// Checks of the sounds that words are segmented into.
import { counted, listed } from '../wording.ts';
import { segmentsOf, type Segments } from '../wordlist/segments.ts';
import { found, rowsWhere, withCodePoints, type Check } from './check.ts';

/** Beyond these, the rarer unknown sounds are listed as one problem. */
const MOST_LISTED_APART = 20;

export const SOUND_CHECKS: readonly Check[] = [
  {
    kind: 'only-unknown-sounds',
    level: 'warning',
    find(wordlist) {
      const segments = segmentsOf(wordlist);
      const kinds = segments.sounds.map(({ kind }) => kind);
      const rows = rowsHolding(segments, (code) => kinds[code] === 'unknown').filter((row) =>
        codesOf(segments, row).every((code) => !['vowel', 'consonant'].includes(kinds[code])),
      );
      return found(
        rows,
        (count) =>
          `No sound is known in ${counted(count, 'form')}, so there is nothing to compare. An orthography profile can turn a spelling into IPA.`,
      );
    },
  },
  {
    kind: 'unknown-sound',
    level: 'warning',
    find(wordlist) {
      const segments = segmentsOf(wordlist);
      const { tokens, sounds } = segments;
      const counts = countsOf(segments);
      const unknown = [...tokens.keys()]
        .filter((code) => sounds[code].kind === 'unknown' && tokens[code] !== 'Ø')
        .sort((one, other) => counts[other] - counts[one]);
      const rest = new Set(unknown.splice(MOST_LISTED_APART));
      const rowsByCode = new Map(unknown.map((code) => [code, [] as number[]]));
      for (const row of rowsHolding(segments, (code) => rowsByCode.has(code))) {
        for (const code of new Set(codesOf(segments, row))) rowsByCode.get(code)?.push(row);
      }
      const others = listed([...rest].map((code) => tokens[code]));
      return [
        ...[...rowsByCode].map(([code, rows]) => ({
          about: tokens[code],
          message: `${withCodePoints(tokens[code])}, in ${counted(rows.length, 'form')}, is no known sound.`,
          rows,
        })),
        ...found(
          rowsHolding(segments, (code) => rest.has(code)),
          (count) => `Rarer unknown sounds stand in ${counted(count, 'form')}: ${others}.`,
        ),
      ];
    },
  },
  {
    kind: 'capital-symbol',
    level: 'warning',
    find(wordlist) {
      const segments = segmentsOf(wordlist);
      const { tokens, sounds } = segments;
      const isCapital = (code: number): boolean =>
        sounds[code].kind !== 'unknown' && /(?!Ɂ)\p{Lu}[^/]*$/u.test(tokens[code]);
      const readings = [...tokens.keys()]
        .filter(isCapital)
        .map((code) => `${tokens[code]} as ${sounds[code].symbol}`);
      return found(
        rowsHolding(segments, isCapital),
        (count) =>
          `Capitals stand for sounds in ${counted(count, 'form')}. Check that they are read rightly: ${listed(readings)}.`,
      );
    },
  },
  {
    kind: 'spelling-variants',
    level: 'note',
    find(wordlist) {
      const segments = segmentsOf(wordlist);
      const { tokens, sounds } = segments;
      const counts = countsOf(segments);
      const usual = new Map<string, string>();
      const variants = new Map<number, string>();
      for (const code of [...tokens.keys()].sort((one, other) => counts[other] - counts[one])) {
        const { symbol, kind } = sounds[code];
        if (kind === 'boundary' || /[/.ˈˌ]|\p{Lu}/u.test(tokens[code])) continue;
        const token = tokens[code].normalize('NFC');
        if (!usual.has(symbol)) usual.set(symbol, token);
        if (usual.get(symbol) === token) continue;
        variants.set(code, `${withCodePoints(token)} beside “${usual.get(symbol)}”`);
      }
      return found(
        rowsHolding(segments, (code) => variants.has(code)),
        (count) =>
          `A sound has a rarer spelling in ${counted(count, 'form')}, and counts as the same: ${listed([...variants.values()], 5)}.`,
      );
    },
  },
];

export function codesOf({ codes, starts }: Segments, row: number): Int32Array {
  return codes.subarray(starts[row], starts[row + 1]);
}

/** The rows with a segment whose code is `wanted`, which is asked once for each. */
export function rowsHolding(segments: Segments, wanted: (code: number) => boolean): number[] {
  const { tokens, codes, starts } = segments;
  const marked = Uint8Array.from(tokens, (_, code) => Number(wanted(code)));
  if (!marked.includes(1)) return [];
  return rowsWhere(starts.length - 1, (row) => {
    for (let at = starts[row]; at < starts[row + 1]; at++) if (marked[codes[at]]) return true;
    return false;
  });
}

function countsOf({ tokens, codes }: Segments): Int32Array {
  const counts = new Int32Array(tokens.length);
  for (let at = 0; at < codes.length; at++) counts[codes[at]]++;
  return counts;
}
