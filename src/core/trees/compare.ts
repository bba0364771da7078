import { DataError } from '../errors.ts';
import { listed } from '../wording.ts';
import { isLeaf, leafNames, type FlatTree } from './flat.ts';
import { countQuartets, type QuartetCounts } from './quartets.ts';
import { keepLeaves } from './reshape.ts';
import { closestBranch, sharedSplits } from './splits.ts';

/** A group of the classification that is no branch of the tree, beside the branch most like it. */
export interface Disagreement {
  /** '' if the classification gives none. */
  readonly name: string;
  readonly members: readonly string[];
  /** Members that the tree puts elsewhere. */
  readonly missing: readonly string[];
  /** Other languages that the tree puts among them. */
  readonly extra: readonly string[];
}

export interface Comparison extends QuartetCounts {
  /** The generalized quartet distance; NaN if the classification resolves no quartet. */
  readonly distance: number;
  /** How many languages both have. The others are set aside. */
  readonly languages: number;
  readonly onlyInTree: readonly string[];
  readonly onlyInClassification: readonly string[];
  /** How many groups of the classification were looked for. */
  readonly groups: number;
  /** The largest first. */
  readonly disagreements: readonly Disagreement[];
}

/**
 * The generalized quartet distance (Pompei, Loreto and Tria 2011), over the leaves that both have:
 * the share of the quartets resolved by the classification that the tree does not resolve alike.
 */
export function quartetDistance(tree: FlatTree, classification: FlatTree): number {
  return distanceOf(countQuartets(...onSharedLeaves(tree, classification)));
}

/** The quartet distance and the groups that disagree. Neither depends on where the roots are. */
export function compareTrees(tree: FlatTree, classification: FlatTree): Comparison {
  const [own, expert] = onSharedLeaves(tree, classification);
  const shared = new Set(leafNames(own));
  const found = sharedSplits(expert, own);
  const groups = Array.from(found.keys()).filter((node) => node > 0 && !isLeaf(expert, node));
  const disagreements = groups
    .filter((node) => !found[node])
    .map((node) => {
      const members = leafNames(expert, node);
      const { missing, extra } = closestBranch(own, new Set(members));
      return { name: expert.names[node], members, missing, extra };
    });
  const counts = countQuartets(own, expert);
  return {
    distance: distanceOf(counts),
    ...counts,
    languages: shared.size,
    onlyInTree: leafNames(tree).filter((name) => !shared.has(name)),
    onlyInClassification: leafNames(classification).filter((name) => !shared.has(name)),
    groups: groups.length,
    disagreements: disagreements.sort((one, other) => other.members.length - one.members.length),
  };
}

function distanceOf({ resolved, agreeing }: QuartetCounts): number {
  return (resolved - agreeing) / resolved;
}

function onSharedLeaves(tree: FlatTree, classification: FlatTree): [FlatTree, FlatTree] {
  const [own, expert] = [distinctLeaves(tree), distinctLeaves(classification)];
  const isShared = (name: string): boolean => own.has(name) && expert.has(name);
  if (![...own].some(isShared)) {
    throw new DataError(
      `The trees have no language in common: one has ${listed([...own], 3)}, the other ${listed([...expert], 3)}.`,
    );
  }
  return [keepLeaves(tree, isShared), keepLeaves(classification, isShared)];
}

function distinctLeaves(tree: FlatTree): Set<string> {
  const names = new Set<string>();
  for (const name of leafNames(tree)) {
    if (names.has(name)) throw new DataError(`Two leaves of a tree are named ${name}.`);
    if (name !== '') names.add(name);
  }
  return names;
}
