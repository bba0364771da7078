import type { DistanceMatrix } from '../../../src/core/distances/matrix.ts';
import type { DistanceOptions, Measure } from '../../../src/core/distances/options.ts';
import { UsageError } from '../../../src/core/errors.ts';
import type { SourceOptions } from '../../../src/core/trees/source.ts';
import type { Session } from '../session.ts';
import { MEASURED, sourceOf } from '../tree-sources.ts';

export type ShownMatrix = DistanceMatrix & { readonly measure?: Measure };

/** The distances that were last measured, or those that the project was opened with. */
export function shownMatrix(session: Session): ShownMatrix | undefined {
  return session.wordlist.forms.size > 0
    ? session.result(MEASURED)?.value
    : (sourceOf(session) as DistanceMatrix | undefined);
}

export function requireMatrix(session: Session): ShownMatrix {
  const matrix = shownMatrix(session);
  if (!matrix) throw new UsageError('No distances have been measured.');
  return matrix;
}

/** The options that compare two languages as the shown matrix did. */
export function optionsUsed(session: Session): DistanceOptions {
  const used = (session.result(MEASURED)?.options ?? {}) as SourceOptions;
  const { family: _family, area: _area, ...options } = used;
  return { ...options, measure: requireMatrix(session).measure };
}
