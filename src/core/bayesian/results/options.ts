import * as z from 'zod';

export const summaryOptions = z.strictObject({
  burnin: z
    .number()
    .min(0)
    .lt(1, 'It is a share of the run, so 10% is 0.1')
    .default(0.1)
    .meta({ title: 'Burn-in', description: 'The share of each run to leave out at its start' }),
  summary: z
    .enum(['mcc', 'consensus'])
    .default('mcc')
    .meta({
      title: 'Summary tree',
      description: 'The best sampled tree, or the majority’s clades',
      labels: { mcc: 'Maximum clade credibility', consensus: 'Majority consensus' },
    }),
  heights: z
    .enum(['ancestor', 'median', 'mean'])
    .default('ancestor')
    .meta({
      title: 'Node ages',
      description: 'From all trees, or only those with the clade',
      labels: { ancestor: 'Common ancestor', median: 'Median', mean: 'Mean' },
    }),
  clades: z.int().min(0).default(20_000).meta({
    title: 'Clades',
    description: 'How many of the best supported clades to list',
  }),
  group: z.array(z.string()).optional().meta({
    title: 'Group',
    description: 'Languages, parted by commas, whose support and age to give',
  }),
});

export const readingOptions = z.strictObject({
  thin: z.int().min(1).default(1).meta({ description: 'Use only one tree in this many' }),
});

export type SummaryOptions = z.input<typeof summaryOptions>;
export type SummarySettings = z.output<typeof summaryOptions>;
