import {
  companionColumn,
  labelsIn,
  PERSON,
  withoutLoanSign,
  type Companion,
} from '../wordlist/judgements.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { cellsOf, findColumn, freeColumnName, withColumn } from '../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';
import { numberOf } from './numbering.ts';
import type { CognateSettings } from './options.ts';

/** What detection found: plain data that can be stored and cloned. */
export interface Detection {
  readonly settings: CognateSettings;
  /** The forms' IDs, in table order. */
  readonly ids: readonly string[];
  /** Each form's confirmed cell as it was written, or ''. */
  readonly confirmed: readonly string[];
  /**
   * A form's entries in the three arrays below are those from `starts[form]` up to the next form's:
   * one entry, or for partial cognates one for each morpheme.
   */
  readonly starts: Int32Array;
  /** Indices into `labels`. */
  readonly sets: Int32Array;
  /** From 0 to 1: the mean of the expected B-cubed precision and recall. */
  readonly confidence: Float32Array;
  /** The set that came second, or -1 if the concept has no other. */
  readonly runnersUp: Int32Array;
  /** Each set's confirmed label, or '' if it is new. */
  readonly labels: readonly string[];
  /** With `keepDistances`. */
  readonly concepts?: readonly ConceptDistances[];
}

export interface ConceptDistances {
  readonly concept: string;
  /** The form of each word. For partial cognates an ID is repeated, once for each morpheme in order. */
  readonly ids: readonly string[];
  /**
   * The lower triangle without its diagonal, in `DISTANCE_STEPS` to the unit. With `auto`, a
   * distance is 1 less the probability that the two are cognate.
   */
  readonly triangle: Uint8Array;
}

/** `COGID`, or `COGIDS` for partial cognates; if the list has that column, a free one after `AUTO_`. */
export function detectionColumn({ forms }: Wordlist, partial: boolean): string {
  const usual = partial ? 'COGIDS' : 'COGID';
  return findColumn(forms, usual) ? freeColumnName(forms, `AUTO_${usual}`) : usual;
}

/**
 * Writes the sets into `column`, and with `details` its companions too. Forms are found by ID.
 * Confirmed forms keep their cells and companions, and so do those that the column marks as a
 * person's. New sets are numbered from `firstSet`, and above every number that is kept.
 */
export function withDetection(
  wordlist: Wordlist,
  detection: Detection,
  column: string = detectionColumn(wordlist, detection.settings.partial),
  details = false,
  firstSet: number = wordlist.highestSet + 1,
): Wordlist {
  const { settings, starts, sets, confidence, runnersUp, labels } = detection;
  const ids = cellsIn(wordlist, 'id');
  const formOf = ids === detection.ids ? undefined : groupCells(detection.ids).codeOf;
  const by = cellsOf(wordlist.forms, companionColumn(column, 'BY'));
  const before = cellsOf(wordlist.forms, column);
  // For each row, the form whose suggestion it takes, or -1 if its cell is kept.
  const suggested = new Int32Array(ids.length).fill(-1);
  const kept = ids.map((id, row) => {
    const form = formOf ? formOf(id) : row;
    if (form < 0 || by[row] === PERSON) return before[row];
    if (!detection.confirmed[form]) suggested[row] = form;
    return detection.confirmed[form];
  });
  const first = kept
    .flatMap((cell) => (cell ? labelsIn(cell) : []))
    .reduce((least, label) => {
      const number = Number(withoutLoanSign(label));
      return Number.isSafeInteger(2 * number) ? Math.max(least, number + 1) : least;
    }, firstSet);
  const numbers = new Map<number, number>();
  const labelOf = (set: number): string =>
    set < 0 ? '0' : labels[set] || String(first + numberOf(numbers, set));
  const labelsOf = (of: Int32Array, form: number): string => {
    let cell = labelOf(of[starts[form]]);
    for (let at = starts[form] + 1; at < starts[form + 1]; at++) cell += ` ${labelOf(of[at])}`;
    return cell;
  };
  const cells = kept.map((cell, row) =>
    suggested[row] < 0 ? cell : labelsOf(sets, suggested[row]),
  );
  let forms = withColumn(wordlist.forms, column, cells);

  const companions: [Companion, (form: number) => string][] = [
    ['BY', () => settings.method],
    [
      'CONFIDENCE',
      (form) => Math.min(...confidence.subarray(starts[form], starts[form + 1])).toFixed(3),
    ],
    ['RUNNER_UP', (form) => labelsOf(runnersUp, form).replace(/^0( 0)*$/, '')],
  ];
  for (const [companion, cellOf] of companions) {
    const name = companionColumn(column, companion);
    // A companion that is there already must not go on describing an earlier run.
    if (!details && !findColumn(forms, name)) continue;
    const written = cellsOf(forms, name).map((cell, row) => {
      if (suggested[row] >= 0) return cellOf(suggested[row]);
      return cells[row] === before[row] ? cell : '';
    });
    forms = withColumn(forms, name, written);
  }
  const role = settings.partial ? 'partial' : 'cognates';
  return {
    ...wordlist,
    forms,
    roles: { ...wordlist.roles, [role]: wordlist.roles[role] ?? column },
  };
}
