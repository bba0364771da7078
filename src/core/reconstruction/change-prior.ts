import { CLASSES, CONSONANT, EDGE, GAP, type Alphabet } from './alphabet.ts';
import { SETTINGS } from './settings.ts';

/**
 * The chance on one branch that `x` becomes `y`, at `x * size + y`, before anything is learned. The
 * gap's row is of insertions between two sounds.
 */
export function changePrior({ size, costs, sounds, shares }: Alphabet): Float64Array {
  const prior = new Float64Array(size * size);
  for (let from = 0; from < size; from++) {
    const row = prior.subarray(from * size, (from + 1) * size);
    for (let to = 1; to < size; to++) {
      const ease = from === GAP ? 1 : Math.exp(-SETTINGS.steepness * costs[from * size + to]);
      if (to !== from) row[to] = ease * shares[to] ** (from === GAP ? 1 : 0.3);
    }
    const total = row.reduce((sum, weight) => sum + weight, 1e-12);
    const changed =
      from === GAP
        ? SETTINGS.insertion
        : SETTINGS.substitution * (sounds[from].sonority === 7 ? SETTINGS.vowelShift : 1);
    for (let to = 1; to < size; to++) row[to] *= changed / total;
    const { features } = sounds[from];
    const frail = features.kind === 'consonant' && features.place === 'glottal';
    if (from !== GAP) row[GAP] = SETTINGS.deletion * (frail ? SETTINGS.glottalLoss : 1);
    row[from] = Math.max(0.1, 1 - changed - row[GAP]);
  }
  return prior;
}

/** A factor on the odds that nothing is written: for a sound of that class, or for the gap. */
export function silenceIn(context: number, soundClass: number): number {
  const [left, right] = [Math.floor(context / CLASSES), context % CLASSES];
  if (left === EDGE && right === EDGE) return 1;
  if (soundClass === EDGE) return left === EDGE || right === EDGE ? 1 / SETTINGS.edgeInsertion : 1;
  return soundClass === CONSONANT && right === EDGE ? SETTINGS.finalLoss : 1;
}
