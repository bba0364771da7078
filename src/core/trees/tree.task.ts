import { defineTask } from '../run/context.ts';
import { inferTree, type InferredTree } from './build.ts';
import type { TreeOptions } from './options.ts';
import type { TreeSource } from './source.ts';

export default defineTask<{ data: TreeSource; options: TreeOptions }, InferredTree>(
  'tree',
  ({ data, options }, context) => inferTree(data, options, context),
);
