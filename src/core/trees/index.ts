export { parseNewick, writeNewick } from '../formats/newick.ts';
export { buildTree } from './build.ts';
export { compareTrees, type Comparison } from './compare.ts';
export { flatten, unflatten, type FlatTree } from './flat.ts';
export { buildNetwork, type Network } from './network/network.ts';
export type { TreeOptions } from './options.ts';
export type { Tree } from './tree.ts';
