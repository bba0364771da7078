// Monte Carlo EM for the transducers (Bouchard-Côté, Griffiths and Klein 2009).
import type { RunContext } from '../../run/context.ts';
import type { Family } from '../family.ts';
import { isModern, topRow, wordAt, type Chances } from '../grid.ts';
import type { Features } from '../options.ts';
import { fitRoot } from '../root-model.ts';
import { SETTINGS } from '../settings.ts';
import { outcomesOf, type Chain } from './chain.ts';
import { maximize } from './maximize.ts';
import { SliceSampler } from './slices.ts';
import { Transducer } from './transducer.ts';
import { Weights } from './weights.ts';

/** Learns from `chains`, which carry on from round to round. */
export function fitTransducers(
  family: Family,
  chains: readonly Chain[],
  features: Features,
  { progress }: RunContext,
): SliceSampler {
  const outcomes = outcomesOf(chains, family.tree.parents.length);
  const weights = new Weights(family.alphabet, outcomes, features);
  const telling = chains.filter((chain) => !isModern(chain, topRow(chain)));
  const rounds = SETTINGS.sampledRounds + 1;
  let sampler: SliceSampler | undefined;
  for (let round = 0; round < rounds; round++) {
    const noter = new Transducer(weights);
    const choices = (noter.choices = []);
    for (const [index, chain] of telling.entries()) {
      if (index % 64 === 0)
        progress((round + index / telling.length) / rounds, 'Sampling ancestors');
      // The first round learns from the fast stage's ancestors.
      for (let sweep = 0; sweep < SETTINGS.roundSweeps; sweep++) {
        if (sweep === 0) sampler?.realign(chain);
        sampler?.sweep(chain);
      }
      const { nodes, parents, cells, width } = chain;
      for (let row = topRow(chain) + 1; row < nodes.length; row++) {
        noter.stretch(nodes[row], cells, parents[row] * width, row * width, width);
      }
    }
    maximize(weights, choices);
    const root = fitRoot(telling, family, features.markedness);
    sampler = new SliceSampler(new Transducer(weights), root);
  }
  return sampler as SliceSampler;
}

/** Samples of the root's word, and the mean chance of each of its states. */
export interface Samples {
  readonly words: readonly number[][];
  readonly chances: Chances;
}

export function sampleRoots(sampler: SliceSampler, chain: Chain): Samples {
  // One word says little of the root, and nothing is asked of its samples but a best guess.
  const samples = chain.leaves.length > 1 ? SETTINGS.samples : 2;
  const chances = new Float64Array(chain.states.length);
  const words = Array.from({ length: samples }, (_, sample) => {
    if (sample % 8 === 0) sampler.realign(chain);
    sampler.sweep(chain, chances);
    return wordAt(chain, 0);
  });
  return { words, chances: chances.map((sum) => sum / samples) };
}
