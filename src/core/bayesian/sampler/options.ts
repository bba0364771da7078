import * as z from 'zod';
import { seedOption } from '../../run/options.ts';

export const inferOptions = z.strictObject({
  chains: z.int().min(1).max(32).default(2).meta({
    title: 'Chains',
    description: 'Independent runs, whose agreement shows that they have converged',
  }),
  seconds: z.number().positive().optional().meta({
    title: 'Seconds',
    description: 'Run for this long, and not until the chains agree and every ESS is over 200',
  }),
  seed: seedOption,
});

export type InferOptions = z.input<typeof inferOptions>;
export type InferSettings = z.output<typeof inferOptions>;
