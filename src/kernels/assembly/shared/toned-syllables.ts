// Keeps tones out of other words' syllables. A list has an i32 per column. Its lowest bit says that
// the column has a tone, and the bits above count toned syllables: at first those that open there
// less those that end, and after `markInsides` those that are open just before it.
import { edges, get, OPENS, profileSize, set, TONE } from './segment-gains';

export function addSegment(list: usize, column: i32, segment: i32): void {
  add(list, column, get(edges, segment) & TONE ? 1 : 0, get(edges, segment) & OPENS ? 1 : 0);
}

export function addProfile(list: usize, column: i32, profile: usize): void {
  add(list, column, get(profile, profileSize - 4), get(profile, profileSize - 3));
}

function add(list: usize, column: i32, tones: i32, openings: i32): void {
  set(list, column, (get(list, column) + ((openings - tones) << 1)) | (tones > 0 ? TONE : 0));
}

export function markInsides(list: usize, columns: i32): void {
  for (let column = 0, open = 0; column < columns; column++) {
    const own = get(list, column);
    set(list, column, (open << 1) | (own & TONE));
    open += own >> 1;
  }
}

/** Whether a column with no partner, put before the other, would be a tone inside a syllable. */
export function splits(unmatched: i32, other: i32): bool {
  return (unmatched & TONE) != 0 && other > TONE;
}
