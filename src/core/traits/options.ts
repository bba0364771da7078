import * as z from 'zod';
import { seedOption } from '../run/options.ts';

/** The options of `studyTraits` and `compareFeaturePairs`. */
export const traitOptions = z.strictObject({
  group: z.array(z.string()).optional().meta({
    title: 'Grouping',
    description:
      'The values that make the two states of a feature, as in 81A=1,6/2,3. Any other value counts as missing',
  }),
  isolates: z.boolean().default(true).meta({
    title: 'Count isolates',
    description: 'A language that is alone in its lineage counts without a tree',
  }),
  burnin: z.number().min(0).max(0.99).default(0).meta({
    title: 'Burn-in',
    description:
      'The share of each lineage’s trees to leave out at the start, as for a raw MCMC sample',
  }),
  priorMedian: z.number().min(1e-12).max(1e12).optional().meta({
    title: 'Prior median of a rate',
    description:
      'Changes per unit of branch length (default: 1, or scaled to trees in other units)',
  }),
  priorSpread: z.number().min(0.05).max(3).default(1).meta({
    title: 'Prior spread',
    description: 'The standard deviation of the logarithm of a rate',
  }),
  draws: z.int().min(200).max(100_000).default(2000).meta({
    title: 'Effective draws',
    description: 'Four times as many halve the Monte Carlo errors',
  }),
  seed: seedOption,
});

export type TraitOptions = z.input<typeof traitOptions>;
export type TraitSettings = z.output<typeof traitOptions>;

/** The options of `buildFamilyTrees`. */
export const familyTreeOptions = z.strictObject({
  replicates: z.int().min(1).max(1000).default(100).meta({
    title: 'Trees per family',
    description: 'How often to redraw the concepts',
  }),
  seed: seedOption,
});

export type FamilyTreeOptions = z.input<typeof familyTreeOptions>;
