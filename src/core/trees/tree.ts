/** A node with all that descends from it. A leaf has no children. */
export interface Tree {
  name?: string;
  /** Of the branch above the node. */
  length?: number;
  /** Of the branch above the node, from 0 to 1. */
  support?: number;
  /** BEAST's `[&key=value]` notes. */
  annotations?: Record<string, string>;
  children: Tree[];
}

/** Every node, each before all of its descendants. It takes no stack, however deep the tree. */
export function downwards<Node extends { children: Node[] }>(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}
