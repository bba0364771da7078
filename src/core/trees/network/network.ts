import { submatrix } from '../../distances/matrix.ts';
import type { Measure } from '../../distances/options.ts';
import { DataError } from '../../errors.ts';
import { during, runContext, type RunContext } from '../../run/context.ts';
import { counted, grouped, listed } from '../../wording.ts';
import { completeCore } from '../placement.ts';
import {
  distancesOf,
  namesIn,
  resolveGroups,
  type SourceOptions,
  type TreeSource,
} from '../source.ts';
import { deltaScores } from './delta.ts';
import { circularOrder } from './ordering.ts';
import { fitSplits, type Split } from './weights.ts';

export interface Network {
  /** In the order of the circle. */
  readonly names: readonly string[];
  readonly splits: readonly Split[];
  /** The share of the squared distances that the network accounts for. */
  readonly fit: number;
  /** Of each language, from 0 (tree-like) to 1. */
  readonly deltas: Float64Array;
  /** The mean over all quartets. */
  readonly delta: number;
  /** Languages that lack a distance to some other. */
  readonly leftOut: readonly string[];
  /** The measure of distance that was used, where it is known. */
  readonly measure?: Measure;
}

/** Far more than can be read in a drawing. Delta scores take n⁴ steps. */
const MAX_LANGUAGES = 1000;

/** The NeighborNet of a wordlist or a distance matrix, with split weights and delta scores. */
export async function buildNetwork(
  data: TreeSource,
  options: SourceOptions = {},
  context: RunContext = runContext(),
): Promise<Network> {
  const asked = resolveGroups(data, options);
  checkNetworkSize((asked.languages ?? namesIn(data)).length);
  const distances = await distancesOf(data, asked, during(context, 0, 0.2));
  const { core, rest } = completeCore(distances);
  if (core.length < 2) throw new DataError('A network needs two languages that have a distance.');
  const leftOut = rest.map((language) => distances.names[language]);
  if (leftOut.length > 0) {
    context.warn(`Left out of the network for want of distances: ${listed(leftOut, Infinity)}.`);
  }
  const stage = (from: number, to: number, name: string) => (share: number) =>
    context.progress(from + share * (to - from), name);
  const complete = submatrix(distances, core);
  const circle = submatrix(complete, circularOrder(complete, stage(0.2, 0.3, 'Ordering')));
  const { splits, fit } = fitSplits(circle, stage(0.3, 0.7, 'Fitting split weights'));
  const deltas = deltaScores(circle, stage(0.7, 1, 'Scoring quartets'));
  const delta = deltas.reduce((sum, each) => sum + each) / deltas.length;
  return { names: circle.names, splits, fit, deltas, delta, leftOut, measure: distances.measure };
}

export function checkNetworkSize(languages: number): void {
  if (languages <= MAX_LANGUAGES) return;
  throw new DataError(
    `A network can have ${counted(MAX_LANGUAGES, 'language')}, and these are ${grouped(languages)}. Select fewer.`,
  );
}
