import { defineTask } from '../../run/context.ts';
import { buildNetwork, type Network } from './network.ts';
import type { SourceOptions, TreeSource } from '../source.ts';

export default defineTask<{ data: TreeSource; options: SourceOptions }, Network>(
  'network',
  ({ data, options }, context) => buildNetwork(data, options, context),
);
