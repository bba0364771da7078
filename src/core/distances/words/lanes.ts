import { SYMBOL_COUNT } from '../pmi/matrix.ts';
import type { CodedLists } from './code.ts';

export const LANES = 8;

export interface LaneBuffers {
  /** For each symbol and each position of each vector, its score against the lanes' sounds. */
  readonly profile: Int16Array;
  /** The longest and the shortest word of each vector. */
  readonly spans: Int32Array;
  readonly lengths: Int16Array;
  /** Triples of slots: two to combine, and the one that gets the result. */
  readonly merges: Int32Array;
  /** Where each concept's score is once synonyms are merged, or -1. */
  readonly slots: Int32Array;
}

export interface Lanes {
  readonly vectors: number;
  /** The positions of all vectors together. */
  readonly width: number;
  readonly mergeCount: number;
  /** The concepts that the list has. After the merges, their scores fill the first slots. */
  readonly attested: number;
}

/** Lays one list's words out for the kernel, longest first so that a vector's words end together. */
export function fillLanes(
  lists: CodedLists,
  list: number,
  scores: Int16Array,
  buffers: LaneBuffers,
): Lanes {
  const { conceptCount, starts, words, offsets, sounds } = lists;
  const { profile, spans, lengths } = buffers;
  const forms: { concept: number; offset: number; length: number }[] = [];
  for (let concept = 0, cell = list * conceptCount; concept < conceptCount; concept++, cell++) {
    for (let form = starts[cell]; form < starts[cell + 1]; form++) {
      const offset = offsets[words[form]];
      forms.push({ concept, offset, length: offsets[words[form] + 1] - offset });
    }
  }
  forms.sort((first, second) => second.length - first.length);

  const vectors = Math.ceil(forms.length / LANES);
  let width = 0;
  for (let vector = 0; vector < vectors; vector++) {
    width += spans[2 * vector] = forms[vector * LANES].length;
    spans[2 * vector + 1] = forms[Math.min(forms.length, (vector + 1) * LANES) - 1].length;
  }
  for (let slot = 0, start = 0; slot < forms.length; slot++) {
    const { offset, length } = forms[slot];
    lengths[slot] = length;
    for (let position = 0; position < length; position++) {
      const row = sounds[offset + position] * SYMBOL_COUNT;
      let at = (start + position) * LANES + (slot % LANES);
      for (let symbol = 0; symbol < SYMBOL_COUNT; symbol++, at += width * LANES) {
        profile[at] = scores[row + symbol];
      }
    }
    if (slot % LANES === LANES - 1) start += forms[slot - LANES + 1].length;
  }
  return {
    vectors,
    width,
    ...planMerges(
      forms.map(({ concept }) => concept),
      buffers,
    ),
  };
}

function planMerges(
  concepts: readonly number[],
  { merges, slots }: LaneBuffers,
): Pick<Lanes, 'mergeCount' | 'attested'> {
  const plan: number[] = [];
  const freed: number[] = [];
  slots.fill(-1);
  concepts.forEach((concept, slot) => {
    if (slots[concept] < 0) return void (slots[concept] = slot);
    plan.push(slots[concept], slot, slots[concept]);
    freed.push(slot);
  });
  const attested = concepts.length - freed.length;
  for (let slot = attested, hole = 0; slot < concepts.length; slot++) {
    if (slots[concepts[slot]] !== slot) continue;
    slots[concepts[slot]] = freed[hole++];
    plan.push(slot, slot, slots[concepts[slot]]);
  }
  merges.set(plan);
  return { mergeCount: plan.length / 3, attested };
}
