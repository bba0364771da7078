import * as z from 'zod';
import { DataError } from '../../errors.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import type { Tree } from '../../trees/tree.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { codeBinary, codingOptions, type BinaryMatrix } from './binary-coding.ts';

/** A Bayesian analysis, whatever samples it. Branch lengths are expected changes per character. */
export interface Analysis {
  /** Each block is corrected for the sets that no language has. */
  readonly data: BinaryMatrix;
  readonly substitution: Covarion;
  /** The prior of each block's rate, given that their mean is 1. Without it they share one rate. */
  readonly blockRates?: Distribution;
  readonly clock:
    { readonly kind: 'strict' } | { readonly kind: 'relaxed'; readonly spread: Parameter };
  readonly treePrior: { readonly kind: 'yule'; readonly birthRate: Parameter };
  /** Binary and ultrametric, with the languages as leaves. Without it the start is random. */
  readonly startingTree?: Tree;
  readonly chain: { readonly length: number; readonly sampleEvery: number };
}

/** Sets are gained and lost either slowly or fast, and switch between the two. */
export interface Covarion {
  readonly kind: 'covarion';
  /** The slow rate as a share of the fast one. */
  readonly alpha: Parameter;
  readonly switchRate: Parameter;
  /** The frequencies of absence and presence at equilibrium. */
  readonly frequencies: Parameter<readonly number[]>;
}

export interface Parameter<Value = number> {
  readonly start: Value;
  readonly prior: Distribution;
}

/** All are proper. */
export type Distribution =
  | { readonly kind: 'uniform'; readonly lower: number; readonly upper: number }
  | { readonly kind: 'exponential'; readonly mean: number }
  | { readonly kind: 'gamma'; readonly shape: number; readonly scale: number }
  | { readonly kind: 'logNormal'; readonly meanOfLog: number; readonly spreadOfLog: number }
  | { readonly kind: 'dirichlet'; readonly concentrations: readonly number[] };

export const analysisOptions = z.strictObject({
  ...codingOptions.shape,
  clock: z
    .enum(['relaxed', 'strict'])
    .default('relaxed')
    .meta({
      title: 'Clock',
      description: 'A relaxed clock lets some lineages replace their words faster than others',
      labels: { relaxed: 'Relaxed (lognormal)', strict: 'Strict' },
    }),
  meaningRates: z.boolean().default(false).meta({
    title: 'A rate for each meaning',
    description: 'Estimates how stable each meaning is, which needs a longer chain',
  }),
  chainLength: z.int().min(1).max(2_000_000_000).default(10_000_000).meta({
    title: 'Chain length',
    description: 'The number of steps. Up to 10,000 samples are kept, evenly spaced',
  }),
});

export type AnalysisOptions = z.input<typeof analysisOptions>;

const SAMPLES = 10_000;

/** A binary covarion analysis of a wordlist's cognate sets or a feature table's values. */
export function covarionAnalysis(
  wordlist: Wordlist,
  options: AnalysisOptions = {},
  context: RunContext = runContext(),
): Analysis {
  const { clock, meaningRates, chainLength, ...coding } = parseOptions(analysisOptions, options);
  const data = codeBinary(wordlist, coding, context);
  if (data.languages.length < 3) throw new DataError('A tree needs at least three languages.');
  return {
    data,
    substitution: {
      kind: 'covarion',
      alpha: { start: 0.5, prior: { kind: 'uniform', lower: 0.0001, upper: 1 } },
      switchRate: { start: 0.5, prior: { kind: 'exponential', mean: 1 } },
      frequencies: { start: [0.9, 0.1], prior: { kind: 'dirichlet', concentrations: [1, 1] } },
    },
    blockRates:
      meaningRates && data.blocks.length > 1 ? { kind: 'gamma', shape: 2, scale: 0.5 } : undefined,
    clock:
      clock === 'strict'
        ? { kind: clock }
        : { kind: clock, spread: { start: 0.1, prior: { kind: 'exponential', mean: 0.3 } } },
    treePrior: {
      kind: 'yule',
      birthRate: { start: 10, prior: { kind: 'logNormal', meanOfLog: 2, spreadOfLog: 1.5 } },
    },
    chain: { length: chainLength, sampleEvery: Math.ceil(chainLength / SAMPLES) },
  };
}
