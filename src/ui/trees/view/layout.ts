import { isLeaf, shapeOf, type FlatTree } from '../../../core/trees/flat.ts';
import { ageIntervals } from './ages.ts';

/** Where the nodes lie, whatever the shape of the drawing: along it by depth, across it by row. */
export interface Layout {
  readonly tree: FlatTree;
  readonly collapsed: ReadonlySet<number>;
  /** The nodes that are not inside a collapsed clade, in preorder. */
  readonly shown: readonly number[];
  /** The leaves and collapsed clades among them, one to a row. */
  readonly tips: readonly number[];
  /** From the root, or in a dated tree from the oldest end of any interval. */
  readonly depths: Float64Array;
  /** The depth of the deepest leaf under each node. */
  readonly reaches: Float64Array;
  /** The middle of row n is n + 0.5. */
  readonly rows: Float64Array;
  /** How many rows each clade takes. */
  readonly spans: Int32Array;
  /** Without lengths the tips are lined up, and depth means nothing. */
  readonly isToScale: boolean;
}

export function layOutTree(tree: FlatTree, collapsed: ReadonlySet<number>): Layout {
  const { parents, lengths } = tree;
  const { ends } = shapeOf(tree);
  const isToScale = lengths.some((length, node) => node > 0 && length > 0);
  const depths = isToScale ? depthsByLength(tree) : depthsByLevel(tree);
  if (isToScale) makeRoomForIntervals(tree, depths);
  const reaches = depths.slice();
  for (let node = parents.length - 1; node > 0; node--) {
    reaches[parents[node]] = Math.max(reaches[parents[node]], reaches[node]);
  }
  const shown: number[] = [];
  const tips: number[] = [];
  const rows = new Float64Array(parents.length);
  const spans = new Int32Array(parents.length);
  for (let node = 0; node < parents.length; node = collapsed.has(node) ? ends[node] : node + 1) {
    shown.push(node);
    if (!isLeaf(tree, node) && !collapsed.has(node)) continue;
    rows[node] = tips.push(node) - 0.5;
    spans[node] = 1;
  }
  // Backwards, a parent meets its last child first and its first child last.
  for (let at = shown.length - 1; at > 0; at--) {
    const node = shown[at];
    const parent = parents[node];
    if (spans[parent] === 0) rows[parent] = rows[node];
    if (node === parent + 1) rows[parent] = (rows[parent] + rows[node]) / 2;
    spans[parent] += spans[node];
  }
  return { tree, collapsed, shown, tips, depths, reaches, rows, spans, isToScale };
}

/** A negative length is drawn as 0. */
function depthsByLength({ parents, lengths }: FlatTree): Float64Array {
  const depths = new Float64Array(parents.length);
  for (let node = 1; node < parents.length; node++) {
    depths[node] = depths[parents[node]] + (lengths[node] > 0 ? lengths[node] : 0);
  }
  return depths;
}

function makeRoomForIntervals(tree: FlatTree, depths: Float64Array): void {
  const oldest = ageIntervals(tree)?.reduce((most, each) => Math.max(most, each?.[1] ?? 0), 0) ?? 0;
  const overhang = oldest - depths.reduce((most, each) => Math.max(most, each));
  if (overhang > 0) depths.forEach((depth, node) => (depths[node] = depth + overhang));
}

function depthsByLevel({ parents }: FlatTree): Float64Array {
  const heights = new Float64Array(parents.length);
  for (let node = parents.length - 1; node > 0; node--) {
    heights[parents[node]] = Math.max(heights[parents[node]], heights[node] + 1);
  }
  return heights.map((height) => heights[0] - height);
}

/** The node itself, or the collapsed clade that hides it. */
export function shownAs({ tree, spans }: Layout, node: number): number {
  let shown = node;
  while (spans[shown] === 0) shown = tree.parents[shown];
  return shown;
}
