// What the project keeps of trait studies.
import { UsageError } from '../../../src/core/errors.ts';
import { memoize } from '../../../src/core/memoize.ts';
import { fingerprint, wordsBasis } from '../../../src/core/project/result.ts';
import { parseOptions } from '../../../src/core/run/options.ts';
import type { FeaturePairs, PriorScale } from '../../../src/core/traits/batches.ts';
import { traitData, type TraitData } from '../../../src/core/traits/data.ts';
import { traitOptions, type TraitOptions } from '../../../src/core/traits/options.ts';
import type { TreeSample } from '../../../src/core/traits/samples.ts';
import type { TraitStudy } from '../../../src/core/traits/study.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Current, ResultKind, Session } from '../session.ts';

/** Tells one set of trees from the next, so that a result knows whether its own are still there. */
interface Stamped {
  readonly stamp: string;
}

export interface KeptTrees extends Stamped {
  readonly samples: readonly TreeSample[];
}

export interface KeptStudy extends Stamped {
  readonly keys: readonly [string, string];
  readonly study: TraitStudy;
  readonly scales?: readonly PriorScale[];
}

export const TREES: ResultKind<KeptTrees> = { name: 'trait-trees', basis: () => '' };
export const STUDY: ResultKind<KeptStudy> = { name: 'trait-study', basis: featuresBasis };
export const BATCH: ResultKind<FeaturePairs & Stamped> = {
  name: 'trait-pairs',
  basis: featuresBasis,
};

/** Families and codes decide which languages count, so the language table is part of it. */
export function featuresBasis(table: Wordlist): string {
  const columns = [cellsIn(table, 'value'), ...table.languages.columns.map(({ cells }) => cells)];
  return [wordsBasis(table), ...columns.map(fingerprint)].join();
}

export function requireTrees(session: Session): KeptTrees {
  const trees = session.result(TREES)?.value;
  if (!trees?.samples.length) throw new UsageError('The models need trees. Add them in step 1.');
  return trees;
}

/** Out of date also if the trees have changed. */
export function resultOn<Value extends Stamped>(
  session: Session,
  kind: ResultKind<Value>,
): Current<Value> | undefined {
  const result = session.result(kind);
  return (
    result && {
      ...result,
      stale: result.stale || result.value.stamp !== session.result(TREES)?.value.stamp,
    }
  );
}

const lastPrepared = memoize((_table: Wordlist) =>
  memoize((_trees: KeptTrees): { key?: string; data?: TraitData } => ({})),
);

export function prepared(
  session: Session,
  features: readonly [string, string],
  options: TraitOptions,
): TraitData {
  const trees = requireTrees(session);
  const settings = parseOptions(traitOptions, options);
  const last = lastPrepared(session.wordlist)(trees);
  const key = JSON.stringify([features, settings]);
  if (last.key === key && last.data) return last.data;
  const data = traitData(session.wordlist, trees.samples, features, settings);
  Object.assign(last, { key, data });
  return data;
}
