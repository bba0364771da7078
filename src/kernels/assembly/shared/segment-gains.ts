// What two segments gain by sharing a column: their biases and one table entry per trait. A column's
// profile is the sum of its segments' table rows, so scoring against it costs the same at any size.

// The model. A value is an index into a profile; the last four entries count the tones and the
// toned syllables that open, sum the biases, and count all segments.
let traitCount = 0;
export let profileSize = 0;
let tableRows: usize = 0; // i32 per value: its table row, addressed so that values index it
let traitStarts: usize = 0; // i32 per trait, and one more: its first value, a multiple of 4

export const TONE = 1;
/** Of a segment that begins a syllable with a tone. */
export const OPENS = 2;

// The words.
export let starts: usize = 0; // i32 per word, and one more
let values: usize = 0; // u16 per segment and trait
let biases: usize = 0; // i32 per segment
export let edges: usize = 0; // i32 per segment: TONE and OPENS
export let slots: usize = 0; // i32 per segment: its column, by a number that stays when others are added

export function get(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function set(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}

export function cell(matrix: usize, index: i32): usize {
  return matrix + ((<usize>index) << 3);
}

export function useModel(traits: i32, traitStartsAt: usize, tableRowsAt: usize): void {
  traitCount = traits;
  traitStarts = traitStartsAt;
  tableRows = tableRowsAt;
  profileSize = get(traitStarts, traits) + 4;
}

export function useWords(
  startsAt: usize,
  valuesAt: usize,
  biasesAt: usize,
  edgesAt: usize,
  slotsAt: usize,
): void {
  starts = startsAt;
  values = valuesAt;
  biases = biasesAt;
  edges = edgesAt;
  slots = slotsAt;
}

export function lengthOf(word: i32): i32 {
  return get(starts, word + 1) - get(starts, word);
}

export function pairGain(one: i32, other: i32): i32 {
  const first = values + ((<usize>(one * traitCount)) << 1);
  const second = values + ((<usize>(other * traitCount)) << 1);
  let gain = get(biases, one) + get(biases, other);
  for (let at: usize = 0; at < (<usize>traitCount) << 1; at += 2) {
    gain += get(<usize>get(tableRows, load<u16>(first + at)), load<u16>(second + at));
  }
  return gain;
}

/** The sum of `pairGain` over the segments of a profile. */
export function profileGain(segment: i32, profile: usize): i32 {
  const own = values + ((<usize>(segment * traitCount)) << 1);
  let gain = get(profile, profileSize - 2) + get(biases, segment) * get(profile, profileSize - 1);
  for (let at: usize = 0; at < (<usize>traitCount) << 1; at += 2) {
    gain += get(profile, load<u16>(own + at));
  }
  return gain;
}

/** Adds a word to the profiles of its columns, or with `sign` -1 takes it out. */
export function count(profiles: usize, word: i32, sign: i32): void {
  for (let at = get(starts, word), end = get(starts, word + 1); at < end; at++) {
    const profile = profiles + ((<usize>(get(slots, at) * profileSize)) << 2);
    const own = values + ((<usize>(at * traitCount)) << 1);
    let into = profile;
    for (let trait = 0; trait < traitCount; trait++) {
      const row = <usize>get(tableRows, load<u16>(own + ((<usize>trait) << 1)));
      let from = row + (into - profile);
      const stop = profile + ((<usize>get(traitStarts, trait + 1)) << 2);
      if (sign > 0) {
        for (; into < stop; into += 16, from += 16) {
          v128.store(into, i32x4.add(v128.load(into), v128.load(from)));
        }
      } else {
        for (; into < stop; into += 16, from += 16) {
          v128.store(into, i32x4.sub(v128.load(into), v128.load(from)));
        }
      }
    }
    if (get(edges, at) & TONE) set(into, 0, get(into, 0) + sign);
    if (get(edges, at) & OPENS) set(into, 1, get(into, 1) + sign);
    set(into, 2, get(into, 2) + sign * get(biases, at));
    set(into, 3, get(into, 3) + sign);
  }
}
