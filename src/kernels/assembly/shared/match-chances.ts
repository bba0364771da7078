// How likely two segments are to be matched, over all ways to align their words. Unlike a gain, this
// sees the rest of the words: it favours unbroken runs of matches, which keeps syllables together.
import { cell, get, lengthOf, pairGain, starts } from './segment-gains';

export const LONGEST_LINKED = 32;
/** Gains are in these parts of a nat. */
const SCALE = 32.0;
/** In nats: what a match gains by following another, and the part of it that the gains hold already. */
const RUN_GAIN = 1.5;
const RUN_EXPECTED = 0.8 * RUN_GAIN;
/** Keeps the product over a whole word finite. */
const MOST_NATS = 16.0;
/** A sure match adds about CHANCE_NATS to its gain, and one below EVEN_CHANCE loses a little. */
const CHANCE_NATS = 8.0;
const EVEN_CHANCE = 0.1;

const CELLS = LONGEST_LINKED * LONGEST_LINKED;
const odds = memory.data(8 * CELLS, 8);
const forward = memory.data(8 * CELLS, 8);
const backward = memory.data(8 * CELLS, 8);
const prefixes = memory.data(8 * LONGEST_LINKED, 8);

/** Writes an i16 for each pair of the words' segments: its gain, adjusted by its chance. */
export function writeLinkGains(one: i32, other: i32, into: usize): void {
  const rows = lengthOf(one);
  const columns = lengthOf(other);
  const cells = rows * columns;
  if (cells == 0) return;
  for (let at = 0; at < cells; at++) {
    const gain = pairGain(get(starts, one) + at / columns, get(starts, other) + (at % columns));
    store<i16>(into + (at << 1), gain);
    store<f64>(cell(odds, at), Math.exp(min(gain / SCALE, MOST_NATS) - RUN_EXPECTED));
  }
  const total = sumMatchings(rows, columns, 0, 1, forward);
  sumMatchings(rows, columns, cells - 1, -1, backward);
  for (let at = 0; at < cells; at++) {
    const chance =
      (load<f64>(cell(forward, at)) *
        load<f64>(cell(odds, at)) *
        load<f64>(cell(backward, cells - 1 - at))) /
      total;
    const change = <i32>nearest(SCALE * CHANCE_NATS * (chance - EVEN_CHANCE));
    store<i16>(into + (at << 1), load<i16>(into + (at << 1)) + change);
  }
}

/**
 * Walks `odds` from `first` by `step`. For each cell it writes the summed odds of all matchings that
 * lead up to a match there, and it gives the sum over all matchings. The words' edges count as matches.
 */
function sumMatchings(rows: i32, columns: i32, first: i32, step: i32, leading: usize): f64 {
  const extra = Math.exp(RUN_GAIN) - 1;
  for (let column = 0; column < columns; column++) store<f64>(cell(prefixes, column), 1);
  let last: f64 = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    let diagonal: f64 = 1;
    let inRow: f64 = 0;
    for (let column = 0; column < columns; column++, at++) {
      let run: f64 = at == 0 ? 1 : 0;
      if (row > 0 && column > 0) {
        const before = at - columns - 1;
        run = load<f64>(cell(leading, before)) * load<f64>(cell(odds, first + step * before));
      }
      const sum = diagonal + extra * run;
      store<f64>(cell(leading, at), sum);
      last = sum * load<f64>(cell(odds, first + step * at));
      inRow += last;
      diagonal = load<f64>(cell(prefixes, column));
      store<f64>(cell(prefixes, column), diagonal + inRow);
    }
  }
  return load<f64>(cell(prefixes, columns - 1)) + extra * last;
}
