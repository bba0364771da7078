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
