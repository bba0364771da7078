import type { TreeId } from '../../../workers/project/trees.ts';
import type { Provenance } from '../../core/project/result.ts';
import type { TreeOptions } from '../../core/trees/options.ts';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';

/** What the user has set in the form. */
export function useTreeOptions(): [TreeOptions, (options: TreeOptions) => void] {
  return usePlace<TreeOptions>('trees/options', {});
}

export function useTreeId(): [TreeId | undefined, (id: TreeId) => void] {
  return usePlace<TreeId | undefined>('trees/shown', undefined);
}

export function useBusy(): boolean {
  return useWorkbench(({ jobs }) => jobs.length > 0);
}

export async function buildTree(options: TreeOptions): Promise<void> {
  await attempt(project.trees.build(options).then(() => setPlace('trees/shown', 'built')));
}

/** The options that made a result, to make it again. */
export function optionsOf({
  options: { measureUsed: _used, ...options },
}: Provenance): TreeOptions {
  return options;
}
