// Each column is decided by all its cues together: first whether the root had a sound there, then
// which. The few weights come from `training/reconstruction`.
import type { ColumnCues, Cues } from './cues.ts';
import type { Chances } from './grid.ts';
import { normalize } from './root-model.ts';

export interface CueWeights {
  readonly gap: Cues;
  readonly sound: Cues;
}

/** The chances of a column's states, the gap first. */
function weigh({ gap, sounds, permitted }: ColumnCues, weights: CueWeights): Float64Array {
  const sum = (cues: Cues, own: Cues): number => {
    let total = 0;
    for (const name in own) total += own[name] * cues[name];
    return total;
  };
  const chances = Float64Array.from([
    0,
    ...sounds.map((cues, at) => (permitted[at] ? Math.exp(sum(cues, weights.sound)) : 0)),
  ]);
  normalize(chances);
  chances[0] = Math.exp(sum(gap, weights.gap));
  normalize(chances);
  return chances;
}

export function combine(cues: readonly ColumnCues[], weights: CueWeights): Chances {
  return Float64Array.from(cues.flatMap((column) => [...weigh(column, weights)]));
}
