import { defineTask } from '../../run/context.ts';
import type { Analysis } from '../model/analysis.ts';
import { Chain, type Checkpoint, type Sample } from './chain.ts';

interface Stint {
  /** Tells one run's analysis from another's. */
  readonly id: string;
  readonly analysis: Analysis;
  readonly seed: number;
  readonly chain: number;
  readonly checkpoint?: Checkpoint;
  /** These three are in sweeps. */
  readonly warmUp: number;
  readonly every: number;
  readonly until: number;
  readonly seconds: number;
}

/** Building a chain takes as long as a few sweeps, so a thread keeps its last while memory allows. */
let last: { id: string; chain: WeakRef<Chain> } | undefined;

export default defineTask('sweep-chain', (stint: Stint) => {
  const { id, analysis, seed, warmUp, every, until, seconds } = stint;
  const end = performance.now() + 1000 * seconds;
  const chain = (last?.id === id && last.chain.deref()) || new Chain(analysis);
  last = { id, chain: new WeakRef(chain) };
  chain.load(stint.checkpoint);
  const samples: Sample[] = [];
  while (chain.sweeps < until) {
    chain.sweep(seed, stint.chain, chain.sweeps < warmUp);
    if (chain.sweeps > warmUp && chain.sweeps % every === 0) samples.push(chain.sample());
    if (performance.now() > end) break;
  }
  return { checkpoint: chain.checkpoint(), samples, columns: chain.columns.map((each) => each.id) };
});
