import * as z from 'zod';
import { cognatesOption, seedOption } from '../run/options.ts';
import type { FlatTree } from '../trees/flat.ts';
import type { Tree } from '../trees/tree.ts';

export const reconstructOptions = z.strictObject({
  method: z
    .enum(['combined', 'transducer', 'fast', 'centroid'])
    .default('combined')
    .meta({
      title: 'Method',
      description:
        'Combined is the most accurate; the transducers are several times slower. The centroid is a baseline that ignores the tree',
      labels: {
        combined: 'Combined',
        transducer: 'Transducers',
        fast: 'Fast stage',
        centroid: 'Centroid',
      },
    }),
  inventory: z.string().optional().meta({
    title: 'Inventory',
    description: "The protolanguage's sounds, if you know them, with spaces between",
  }),
  universals: z.boolean().default(true).meta({
    title: 'Universals',
    description: 'A change seen on one branch is more likely on the others',
  }),
  markedness: z.boolean().default(true).meta({
    title: 'Markedness',
    description: 'Each language favours some sounds and sequences of sounds',
  }),
  context: z.boolean().default(true).meta({
    title: 'Context',
    description: 'A change may depend on the neighbouring sounds',
  }),
  cognates: cognatesOption,
  seed: seedOption,
});

/** A form that the linguist has settled. */
export interface KnownForm {
  readonly tokens: readonly string[];
  /** It is that of the last common ancestor of the set's words, and not of the root. */
  readonly ofSubgroup?: boolean;
}

export type ReconstructOptions = z.input<typeof reconstructOptions> & {
  /** Rooted. By default the data's own tree or classification, else one built from the words. */
  readonly tree?: Tree | FlatTree;
  /** By the set's label. They join those that the wordlist holds, and win over them. */
  readonly known?: ReadonlyMap<string, KnownForm>;
};

/** The families of features that a model may use. */
export type Features = Pick<
  z.output<typeof reconstructOptions>,
  'universals' | 'markedness' | 'context'
>;
