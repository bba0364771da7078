import * as z from 'zod';
import { parseOptions, seedOption } from '../run/options.ts';
import { sourceOptions, type SourceOptions } from './source.ts';

/** How distances become a tree. */
export const buildingOptions = z.strictObject({
  method: z
    .enum(['bionj', 'nj', 'upgma', 'ols', 'bme'])
    .default('bionj')
    .meta({
      title: 'Method',
      description:
        'How the tree is built. BIONJ is fast and comes close to expert classifications; UPGMA assumes that all languages change equally fast',
      labels: {
        bionj: 'BIONJ',
        nj: 'Neighbour joining',
        upgma: 'UPGMA',
        ols: 'Minimum evolution (OLS)',
        bme: 'Balanced minimum evolution',
      },
    }),
  bootstrap: z.int().min(0).max(100_000).default(0).meta({
    title: 'Bootstrap replicates',
    description: 'How often to redraw the concepts, to give each branch a support',
  }),
  rooting: z
    .enum(['midpoint', 'none'])
    .default('midpoint')
    .meta({
      title: 'Rooting',
      description: 'Where the root goes if there is no outgroup. UPGMA keeps its own root',
      labels: { midpoint: 'At the midpoint', none: 'Unrooted' },
    }),
  outgroup: z.array(z.string()).optional().meta({
    title: 'Outgroup',
    description: 'A language known to have split off first',
  }),
  zeroNegative: z.boolean().default(false).meta({
    title: 'Set negative lengths to 0',
    description: 'Distances that fit no tree can give a branch a length below 0',
  }),
  seed: seedOption,
});

/** The options of `buildTree`. Those of the distances apply only to a wordlist. */
export const treeOptions = z.strictObject({ ...buildingOptions.shape, ...sourceOptions.shape });

export type TreeOptions = z.input<typeof buildingOptions> & SourceOptions;
export type Settings = z.output<typeof buildingOptions>;
export type TreeMethod = Settings['method'];

/** Checks the options, and parts those of the building from those of the distances. */
export function splitOptions({
  languages,
  pmi,
  ...options
}: TreeOptions): [Settings, SourceOptions] {
  const { method, bootstrap, rooting, outgroup, zeroNegative, seed, ...measuring } = parseOptions(
    treeOptions,
    options,
  );
  return [
    { method, bootstrap, rooting, outgroup, zeroNegative, seed },
    { ...measuring, languages, pmi },
  ];
}
