// Where a family's sounds stand on the IPA chart. Rows and columns that it does not use are left out.
import { BACKNESSES, HEIGHTS, PLACES, type Consonant } from '../../core/phonetics/features.ts';
import { soundOf } from '../../core/phonetics/sound.ts';
import type { Point } from '../trees/view/scene.ts';

export interface ChartLayout {
  readonly height: number;
  readonly points: ReadonlyMap<string, Point>;
  readonly headings: readonly { text: string; at: Point; anchor: 'start' | 'middle' }[];
  readonly lines: readonly (readonly [Point, Point])[];
}

const ROWS = `click, lateral click, implosive, stop, affricate, lateral affricate, fricative,
  lateral fricative, nasal, trill, tap, lateral tap, approximant, lateral approximant`.split(
  /,\s+/,
);
const [LEFT, TOP, ROW, VOWEL_ROW] = [112, 50, 36, 22];

const rowName = ({ manner, lateral }: Consonant): string =>
  lateral && ROWS.includes(`lateral ${manner}`) ? `lateral ${manner}` : manner;

export function layOutChart(tokens: readonly string[], width: number): ChartLayout {
  const sounds = tokens.map((token) => ({ token, features: soundOf(token).features }));
  const consonants = sounds.flatMap(({ features }) =>
    features.kind === 'consonant' ? features : [],
  );
  const places = PLACES.filter((place) => consonants.some((each) => each.place === place));
  const rows = ROWS.filter((row) => consonants.some((each) => rowName(each) === row));
  const column = (width - LEFT) / Math.max(1, places.length);
  const bottom = TOP + rows.length * ROW;
  const [vowelTop, vowelWidth] = [bottom + 34, Math.min(340, (width - LEFT) * 0.6)];
  const vowelAt = (backness: number, height: number): Point => {
    const indent = (0.3 * vowelWidth * height) / (HEIGHTS.length - 1);
    return [
      LEFT + 30 + indent + ((vowelWidth - indent) * backness) / 2,
      vowelTop + height * VOWEL_ROW,
    ];
  };
  const points = new Map<string, Point>([
    ['-', [width - column / 2 - 20, vowelTop + 2 * VOWEL_ROW]],
  ]);
  for (const { token, features } of sounds) {
    if (features.kind === 'consonant') {
      const across = places.indexOf(features.place) + (features.voiced ? 0.73 : 0.27);
      points.set(token, [
        LEFT + across * column,
        TOP + (rows.indexOf(rowName(features)) + 0.5) * ROW,
      ]);
    } else if (features.kind === 'vowel') {
      const [x, y] = vowelAt(
        BACKNESSES.indexOf(features.backness),
        HEIGHTS.indexOf(features.height),
      );
      points.set(token, [x + (features.rounded ? 16 : -16), y]);
    }
  }
  const lowest = HEIGHTS.length - 1;
  return {
    height: vowelTop + HEIGHTS.length * VOWEL_ROW,
    points,
    headings: [
      ...places.map((text, at) => ({
        text,
        // Staggered where the columns are narrower than their names.
        at: [LEFT + (at + 0.5) * column, TOP - (column < 80 && at % 2 === 1 ? 40 : 27)] as const,
        anchor: 'middle' as const,
      })),
      ...rows.map((text, at) => ({
        text,
        at: [0, TOP + (at + 0.5) * ROW] as const,
        anchor: 'start' as const,
      })),
      ...[0, 3, 6].map((at) => ({
        text: HEIGHTS[at],
        at: [0, vowelAt(0, at)[1]] as const,
        anchor: 'start' as const,
      })),
    ],
    lines: [
      ...[...rows, ''].map(
        (_, at) =>
          [
            [0, TOP + at * ROW],
            [width, TOP + at * ROW],
          ] as const,
      ),
      ...places.map(
        (_, at) =>
          [
            [LEFT + at * column, TOP],
            [LEFT + at * column, bottom],
          ] as const,
      ),
      ...[0, 1, 2].map((at) => [vowelAt(at, 0), vowelAt(at, lowest)] as const),
      ...[0, 2, 4, 6].map((at) => [vowelAt(0, at), vowelAt(2, at)] as const),
    ],
  };
}
