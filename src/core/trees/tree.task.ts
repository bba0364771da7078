import type { DistanceMatrix } from '../distances/matrix.ts';
import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { inferTree, type InferredTree } from './build.ts';
import type { TreeOptions } from './options.ts';

export default defineTask<{ data: Wordlist | DistanceMatrix; options: TreeOptions }, InferredTree>(
  'tree',
  ({ data, options }, context) => inferTree(data, options, context),
);
