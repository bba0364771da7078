import * as z from 'zod';
import { cognatesOption } from '../run/options.ts';
import type { PmiMatrix } from './pmi/matrix.ts';

export const MEASURE_NAMES = {
  cognates: 'Shared cognates',
  derc: 'dERC/PMI',
  ldn: 'LDN',
  ldnd: 'LDND',
};

/** Which words are compared. */
export const selectionOptions = z.strictObject({
  concepts: z
    .enum(['usual', 'all'])
    .default('usual')
    .meta({
      title: 'Concepts',
      description: 'The usual concepts are the 40 standard ones in an ASJP file, and otherwise all',
      labels: { usual: 'The usual ones', all: 'All' },
    }),
  excludeLoans: z.boolean().default(false).meta({
    title: 'Leave out loans',
    description: 'Treat words that are marked as borrowed as missing',
  }),
  minShared: z.int().min(1).optional().meta({
    title: 'Fewest shared concepts',
    description:
      'A pair with fewer concepts in common gets no distance (default: a quarter of the concepts, at most 10)',
  }),
});

export const gapOptions = z.strictObject({
  gapOpen: z.number().min(-1000).max(0).optional().meta({
    title: 'Gap opening',
    description: 'The score of the first sound of a gap in PMI alignment (default: -2.493)',
  }),
  gapExtend: z.number().min(-1000).max(0).optional().meta({
    title: 'Gap extension',
    description: 'The score of each further sound of a gap (default: -1.706)',
  }),
});

/** The options of `languageDistances`. */
export const distanceOptions = z.strictObject({
  measure: z
    .enum(['auto', 'cognates', 'derc', 'ldn', 'ldnd'])
    .default('auto')
    .meta({
      title: 'Measure',
      description: 'By default shared cognates if most words are judged, and else dERC/PMI',
      labels: { auto: 'Automatic', ...MEASURE_NAMES },
    }),
  cognates: cognatesOption,
  ...selectionOptions.shape,
  ...gapOptions.shape,
});

/** What the command line reads from files. These go beside the options, and are no part of a form. */
export interface DistanceInputs {
  /** Only these languages, in this order. */
  readonly languages?: readonly string[];
  /** Instead of the matrix that comes with Etymon. */
  readonly pmi?: PmiMatrix;
}

export type DistanceOptions = z.input<typeof distanceOptions> & DistanceInputs;
export type Measure = Exclude<z.output<typeof distanceOptions>['measure'], 'auto'>;
