import type { TreeChoice } from '../../../../workers/project/results.ts';
import { summaryOptions } from '../../../core/bayesian/results/options.ts';
import { parseOptions } from '../../../core/run/options.ts';
import { setPlace, usePlace } from '../../shell/place.ts';

export interface ViewProps {
  readonly choice: TreeChoice;
}

const { burnin, summary, heights } = parseOptions(summaryOptions);

export function useChoice(): [TreeChoice, (choice: Partial<TreeChoice>) => void] {
  const [set, change] = usePlace<Partial<TreeChoice>>('results/choice', {});
  const choice = {
    burnin: set.burnin ?? burnin,
    summary: set.summary ?? summary,
    heights: set.heights ?? heights,
  };
  return [choice, (next) => change({ ...choice, ...next })];
}

export function useGroup(): [readonly string[], (tips: readonly string[]) => void] {
  return usePlace<readonly string[]>('results/group', []);
}

/** Leads to the tree, with a group's support and age beside it. */
export function showGroup(tips: readonly string[]): void {
  setPlace('results/group', tips);
  setPlace('results/view', 'tree');
}

/** For a legend, which needs no folder. */
export function runName(file: string): string {
  return file.replace(/^.*\/(?=[^/]*\/)/, '');
}
