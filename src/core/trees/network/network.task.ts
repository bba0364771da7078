import type { DistanceMatrix } from '../../distances/matrix.ts';
import type { DistanceOptions } from '../../distances/options.ts';
import { defineTask } from '../../run/context.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { buildNetwork, type Network } from './network.ts';

export default defineTask<{ data: Wordlist | DistanceMatrix; options: DistanceOptions }, Network>(
  'network',
  ({ data, options }, context) => buildNetwork(data, options, context),
);
