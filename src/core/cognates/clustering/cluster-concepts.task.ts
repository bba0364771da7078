import { defineTask } from '../../run/context.ts';
import type { CognateSettings } from '../options.ts';
import { clusterConcept } from './cluster.ts';
import { certaintyOf, cognacyByDistance, type Certainty } from './confidence.ts';

interface Input {
  readonly settings: CognateSettings;
  readonly concepts: readonly { readonly triangle: Uint8Array; readonly fixed: Int32Array }[];
}

export default defineTask(
  'cluster-concepts',
  ({ settings, concepts }: Input, context): (Certainty & { groups: Int32Array })[] => {
    const cognacy = cognacyByDistance(settings);
    return concepts.map(({ triangle, fixed }, concept) => {
      context.progress(concept / concepts.length, '');
      const groups = clusterConcept(triangle, settings, fixed);
      return { groups, ...certaintyOf(triangle, groups, fixed, cognacy) };
    });
  },
);
