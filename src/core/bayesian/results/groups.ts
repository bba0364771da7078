// The support and age of groups that the user or a classification names.
import { UsageError } from '../../errors.ts';
import { summarizeChains, type ChainSummary } from '../../statistics/mcmc.ts';
import { compareTrees } from '../../trees/compare.ts';
import { fromLinks, isLeaf, leafNames, type FlatTree } from '../../trees/flat.ts';
import { listed } from '../../wording.ts';
import { foldName } from '../../wordlist/names.ts';
import { ancestorsIn } from './ancestors.ts';
import type { TreeSample } from './sample.ts';

export interface GroupSummary {
  /** The share of the trees in which the group is a clade. */
  readonly support: number;
  /** Of its common ancestor, in all trees. */
  readonly age?: ChainSummary;
}

export interface ClassifiedGroup {
  readonly name: string;
  readonly tips: readonly string[];
  readonly support: number;
}

export interface ClassificationAgreement {
  /** The generalized quartet distance of the summary tree. */
  readonly distance: number;
  readonly unclassified: readonly string[];
  /** The least supported first. */
  readonly groups: readonly ClassifiedGroup[];
}

/** The tips that names stand for, whatever their letter case and spacing. */
export function tipsNamed({ tips }: TreeSample, names: readonly string[]): string[] {
  const folded = Map.groupBy(tips, foldName);
  const found = names.map((name) => {
    const alike = folded.get(foldName(name)) ?? [];
    return alike.length === 1 ? alike[0] : alike.find((tip) => tip === name.trim());
  });
  const unknown = names.filter((_, at) => found[at] === undefined);
  if (unknown.length > 0 || names.length === 0) {
    throw new UsageError(
      `The trees have no language ${listed(unknown) || 'without a name'}. They have ${listed(tips)}.`,
    );
  }
  return [...new Set(found as string[])].sort();
}

export function groupIn(
  sample: TreeSample,
  tips: readonly string[],
): GroupSummary & { readonly ages?: Float64Array } {
  const star = starOf(sideOf(sample, tips, sample.tips));
  const { supports, measures } = ancestorsIn(sample, star);
  if (!sample.isDated) return { support: supports[0] };
  const ages = new Float64Array(measures[0]);
  return { support: supports[0], age: summarizeChains(sample.byRun(ages)), ages };
}

/** Languages that the classification lacks are set aside. */
export function classificationAgreement(
  sample: TreeSample,
  summary: FlatTree,
  classification: FlatTree,
): ClassificationAgreement {
  const classified = leafNames(classification);
  const counted = new Set(classified);
  const rooted = sample.runs[0].outgroup === undefined;
  const { supports } = ancestorsIn(sample, classification, counted);
  const groups = classification.names.flatMap((name, node) => {
    if (node === 0 || isLeaf(classification, node)) return [];
    const tips = leafNames(classification, node);
    // Without a root, a group also holds together where all the others do.
    const others = rooted ? undefined : classified.filter((tip) => !tips.includes(tip));
    const support = others ? eitherSide(sample, tips, others, counted) : supports[node];
    return { name, tips, support };
  });
  const { distance, onlyInTree } = compareTrees(summary, classification);
  groups.sort((one, other) => one.support - other.support || other.tips.length - one.tips.length);
  return { distance, unclassified: onlyInTree, groups };
}

function eitherSide(
  sample: TreeSample,
  tips: readonly string[],
  others: readonly string[],
  counted: ReadonlySet<string>,
): number {
  const [one, other] = [tips, others].map(
    (side) => ancestorsIn(sample, starOf(side), counted).nodes[0],
  );
  return one.filter((node, tree) => node > 0 || other[tree] > 0).length / sample.count;
}

/** Unrooted trees hang from an outgroup, so a split is known by its other side. */
function sideOf(
  { runs: [{ outgroup }] }: TreeSample,
  tips: readonly string[],
  all: readonly string[],
): readonly string[] {
  const isFlipped = outgroup !== undefined && tips.includes(all[outgroup]);
  const side = isFlipped ? all.filter((tip) => !tips.includes(tip)) : tips;
  const isTrivial = outgroup !== undefined && [0, all.length - 1].includes(side.length);
  return isTrivial ? all : side;
}

function starOf(tips: readonly string[]): FlatTree {
  return fromLinks({ parents: [-1, ...tips.map(() => 0)], names: ['', ...tips] }, 0);
}
