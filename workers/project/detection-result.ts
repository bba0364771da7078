import type { Detection } from '../../src/core/cognates/detection.ts';
import { pairIndex } from '../../src/core/distances/matrix.ts';
import { memoize } from '../../src/core/memoize.ts';
import { wordsBasis } from '../../src/core/project/result.ts';
import type { Member } from '../../src/core/review/members.ts';
import { findColumn } from '../../src/core/wordlist/table.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import type { Current, ResultKind, Session } from './session.ts';

/** What outlasts a detection, whose sets are in the wordlist. */
export interface Detected extends Pick<Detection, 'settings' | 'concepts'> {
  /** The column that it wrote, and that a re-run writes again. */
  readonly column: string;
}

export function detectionKind(partial: boolean): ResultKind<Detected> {
  return { name: partial ? 'partial-detection' : 'detection', basis: wordsBasis };
}

/** Undefined too if the detection has been undone. */
export function lastDetection(session: Session, partial: boolean): Current<Detected> | undefined {
  const result = session.result(detectionKind(partial));
  return findColumn(session.wordlist.forms, result?.value.column) && result;
}

/** One concept's distances as detection measured them, with each member's place; -1 for a newcomer. */
export function detectedDistances(
  session: Session,
  partial: boolean,
  concept: string,
  members: readonly Member[],
):
  | {
      detected: Detected;
      triangle: Uint8Array;
      size: number;
      places: number[];
      between: (one: number, other: number) => number;
    }
  | undefined {
  const detected = lastDetection(session, partial)?.value;
  const found = detected?.concepts?.find((each) => each.concept === concept);
  if (!detected || !found) return undefined;
  const ids = cellsIn(session.wordlist, 'id');
  const firsts = firstPlaces(found.ids);
  const places = members.map(({ row, morpheme = 0 }) => {
    const place = (firsts.get(ids[row]) ?? NaN) + morpheme;
    return found.ids[place] === ids[row] ? place : -1;
  });
  const between = (one: number, other: number): number =>
    places[one] < 0 || places[other] < 0
      ? NaN
      : found.triangle[pairIndex(places[one], places[other])];
  return { detected, triangle: found.triangle, size: found.ids.length, places, between };
}

const firstPlaces = memoize(
  (ids: readonly string[]) => new Map(ids.map((id, place) => [id, place] as const).toReversed()),
);
