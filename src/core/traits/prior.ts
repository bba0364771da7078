// The prior has the unit of the branch lengths.
import { DataError } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { median } from '../statistics/summary.ts';
import { listed } from '../wording.ts';
import type { Prior } from './models.ts';
import type { TraitSettings } from './options.ts';
import { depthOf, type TreeSample } from './samples.ts';

/** The depth of a typical family, in changes per lexical character, which a median rate of 1 suits. */
const USUAL_DEPTH = 0.05;
/** Trees of such a depth are taken to have that unit. */
const USUAL_DEPTHS = [0.01, 0.25];
/** Families that differ more than this from the typical one cannot share its unit. */
const OTHER_UNIT = 100;

export interface ScaledPrior extends Prior {
  /** The median depth of the families' trees. */
  readonly depth: number;
  /** Whether the median was fitted to that depth. */
  readonly scaled: boolean;
}

const depthOnce = memoize(depthOf);

/** 0 if no tree has any length. */
function typicalDepth(samples: readonly TreeSample[]): number {
  const depths = samples.map(depthOnce).filter((depth) => depth > 0);
  return depths.length > 0 ? median(depths) : 0;
}

export function priorFor(
  samples: readonly TreeSample[],
  { priorMedian, priorSpread: spread }: TraitSettings,
): ScaledPrior {
  const depth = typicalDepth(samples);
  const names = (some: readonly TreeSample[]): string =>
    listed(
      some.map((each) => `${each.name} (${short(depthOnce(each))})`),
      4,
    );
  if (depth === 0) {
    throw new DataError(
      `The trees of ${listed(samples.map(({ name }) => name))} have no branch lengths above 0.`,
    );
  }
  if (priorMedian !== undefined) return { median: priorMedian, spread, depth, scaled: false };
  const measured = samples
    .filter((each) => depthOnce(each) > 0)
    .sort((one, other) => depthOnce(one) - depthOnce(other));
  const [shallowest, deepest] = [measured[0], measured[measured.length - 1]].map(depthOnce);
  // A family of near-identical dialects is shallow in any unit, so one below must be much further off.
  if (
    deepest > OTHER_UNIT * depthOnce(measured[(measured.length - 1) >> 1]) ||
    shallowest * OTHER_UNIT * 10 < depth
  ) {
    const middle = Math.sqrt(shallowest * deepest);
    const [shallow, deep] = [false, true].map((side) =>
      measured.filter((each) => depthOnce(each) > middle === side),
    );
    throw new DataError(
      `The trees seem to have different units of length. Compare the depths of ${names(deep)} with those of ${names(shallow)}. Bring them to one unit, or set the prior median to use them as they are.`,
    );
  }
  const scaled = depth < USUAL_DEPTHS[0] || depth > USUAL_DEPTHS[1];
  return { median: scaled ? short(USUAL_DEPTH / depth) : 1, spread, depth, scaled };
}

export function scalingNote({ depth, median: rate }: ScaledPrior): string {
  return `A typical family's tree is ${short(depth)} deep, so its lengths are in years or another unit than changes per character. The prior was scaled to them: its median is ${rate} changes per unit of length, and not 1.`;
}

function short(value: number): number {
  return Number(value.toPrecision(3));
}
