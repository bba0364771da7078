// The ways to choose each set's form at the root.
import type * as z from 'zod';
import { during, type RunContext } from '../run/context.ts';
import { centroidOf } from './centroid.ts';
import weights from './combination.json' with { type: 'json' };
import { combine } from './combination.ts';
import { cuesOf } from './cues.ts';
import { centralWord } from './edit-distance.ts';
import { onStar, sampled, type FastStage } from './evidence.ts';
import type { Family } from './family.ts';
import type { Chances } from './grid.ts';
import { candidatesOf, likeliest, type Choice } from './history.ts';
import type { reconstructOptions } from './options.ts';
import { placeWord } from './placing.ts';
import { respell } from './respelling.ts';

type Settings = z.output<typeof reconstructOptions>;
type Method = (
  family: Family,
  fast: FastStage,
  settings: Settings,
  context: RunContext,
) => Choice[];

export const METHODS: Readonly<Record<Settings['method'], Method>> = {
  combined(family, fast, settings, context) {
    const star = onStar(family, settings, during(context, 0, 0.5));
    const candidates = family.sets.map((set, index) => {
      const cues = cuesOf(set, { onTree: fast.atRoot[index], onStar: star[index] }, family);
      return candidatesOf(set, combine(cues, weights));
    });
    return respell(family, candidates, during(context, 0.5, 1));
  },
  transducer(family, fast, settings, context) {
    const samples = sampled(family, fast, settings, context);
    return bestOf(
      family,
      samples.map(({ chances }) => chances),
    ).map((choice, set) => {
      const word = centralWord(samples[set].words);
      if (word.length === 0 || String(choice.sounds.filter(Boolean)) === String(word))
        return choice;
      return { ...choice, ...placeWord(word, family.sets[set], family.alphabet) };
    });
  },
  fast: (family, { atRoot }) => bestOf(family, atRoot),
  centroid: (family) => family.sets.map((set) => centroidOf(set, family)),
};

function bestOf(family: Family, chances: readonly Chances[]): Choice[] {
  return likeliest(
    family.sets.map((set, index) => candidatesOf(set, chances[index])),
    family,
  );
}
