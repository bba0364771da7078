export { buildTree, inferTree, type InferredTree } from './build.ts';
export { compareTrees, quartetDistance, type Comparison } from './compare.ts';
export { flatten, leafNames, unflatten, type FlatTree } from './flat.ts';
export { buildNetwork, type Network } from './network/network.ts';
export { treeOptions, type TreeOptions } from './options.ts';
export { keepLeaves } from './reshape.ts';
export { rootAtMidpoint, rootAtOutgroup } from './rooting.ts';
export type { Tree } from './tree.ts';
