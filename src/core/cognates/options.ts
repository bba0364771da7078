import * as z from 'zod';
import { parseOptions, seedOption } from '../run/options.ts';
import type { ClusterSettings, Clustering } from './clustering/cluster.ts';

export const cognateOptions = z.strictObject({
  method: z
    .enum(['auto', 'lexstat', 'sca', 'edit', 'turchin'])
    .default('auto')
    .meta({
      title: 'Method',
      description: 'How words are compared; auto is the most accurate',
      labels: {
        auto: 'Auto',
        lexstat: 'LexStat',
        sca: 'Sound classes (SCA)',
        edit: 'Edit distance',
        turchin: 'First two consonants (Turchin)',
      },
    }),
  threshold: z.number().min(0).max(1).optional().meta({
    title: 'Threshold',
    description: 'The greatest distance within a set: higher lumps more. Each method has a default',
  }),
  cluster: z
    .enum(['upgma', 'infomap'])
    .optional()
    .meta({
      title: 'Clustering',
      description: 'How similar words become sets: Infomap for LexStat, else UPGMA, unless chosen',
      labels: { upgma: 'UPGMA (average linkage)', infomap: 'Infomap' },
    }),
  partial: z.boolean().default(false).meta({
    title: 'Partial cognates',
    description: 'Give each morpheme its own set. Morphemes end at +, _ and tones',
  }),
  confirmed: z.string().optional().meta({
    title: 'Confirmed column',
    description: 'A column of judgements to keep as they are, and to learn from',
    column: true,
  }),
  seed: seedOption,
});

export type CognateOptions = z.input<typeof cognateOptions> & {
  /** Keeps each concept's distances in the result, one byte for each pair of words. */
  readonly keepDistances?: boolean;
};

/** The options with every default filled in. */
export type CognateSettings = z.output<typeof cognateOptions> & ClusterSettings;

export type Method = CognateSettings['method'];

const THRESHOLDS: Readonly<Record<Method, Record<Clustering, number>>> = {
  auto: { upgma: 0.52, infomap: 0.45 },
  lexstat: { upgma: 0.65, infomap: 0.55 },
  sca: { upgma: 0.45, infomap: 0.4 },
  edit: { upgma: 0.75, infomap: 0.6 },
  turchin: { upgma: 0.5, infomap: 0.5 },
};

/** Checks the options, and fills in the method's own clustering and threshold. */
export function cognateSettings(options: z.input<typeof cognateOptions> = {}): CognateSettings {
  const parsed = parseOptions(cognateOptions, options);
  const { method, cluster = method === 'lexstat' ? 'infomap' : 'upgma' } = parsed;
  return { ...parsed, cluster, threshold: parsed.threshold ?? THRESHOLDS[method][cluster] };
}
