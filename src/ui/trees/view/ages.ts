// Dated trees, known by the notes that BEAST's TreeAnnotator puts on their nodes.
import { memoize } from '../../../core/memoize.ts';
import type { FlatTree } from '../../../core/trees/flat.ts';

export type Interval = readonly [youngest: number, oldest: number];

/** The 95% interval of each node's age, where it has one. Undefined if the tree is not dated. */
export const ageIntervals = memoize(
  ({ annotations }: FlatTree): readonly (Interval | undefined)[] | undefined => {
    // Moving the root drops its notes, and with them the meaning of depth as time.
    if (annotations?.[0]?.height === undefined) return undefined;
    return annotations.map((notes) => {
      // A node that stands at the age of a common ancestor has that age's interval too.
      const interval = notes?.['CAheight_95%_HPD'] ?? notes?.['height_95%_HPD'] ?? '';
      const [, ...bounds] = /^\{(.+),(.+)\}$/.exec(interval) ?? [];
      const [youngest, oldest] = bounds.map(Number);
      return oldest > youngest ? [youngest, oldest] : undefined;
    });
  },
);
