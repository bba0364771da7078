import * as z from 'zod';
import { seedOption } from '../../run/options.ts';
import { gapOptions, selectionOptions, type DistanceInputs } from '../options.ts';

/** The options of `familyPairs`. */
export const familyOptions = z.strictObject({
  rate: z.number().min(0.001).max(0.5).default(0.05).meta({
    title: 'False discovery rate',
    description: 'The share of the pairs found that may be due to chance',
  }),
  lists: z.int().min(1).max(100).default(5).meta({
    title: 'Lists per family',
    description: 'How many languages, drawn at random, stand for a family',
  }),
  groupBy: z.string().optional().meta({
    title: 'Group by',
    description: 'A column of the language table to use instead of the classification’s families',
    column: true,
  }),
  permutations: z.int().min(100).max(100_000_000).optional().meta({
    title: 'Permutations',
    description: 'The most that one pair gets (default: from 10,000 to 200,000, by the pairs)',
  }),
  seed: seedOption,
  ...selectionOptions.shape,
  ...gapOptions.shape,
});

export type FamilyOptions = z.input<typeof familyOptions> & DistanceInputs;
