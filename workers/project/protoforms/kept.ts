import { UsageError } from '../../../src/core/errors.ts';
import { memoize } from '../../../src/core/memoize.ts';
import { cognatesBasis, fingerprint, wordsBasis } from '../../../src/core/project/result.ts';
import { fixedForms } from '../../../src/core/reconstruction/known.ts';
import type {
  Reconstruction,
  SetHistory,
} from '../../../src/core/reconstruction/reconstruction.ts';
import { cognateColumn } from '../../../src/core/wordlist/judgements.ts';
import { LOAN_COLUMN } from '../../../src/core/wordlist/loans.ts';
import { cellsOf } from '../../../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { ResultKind, Session } from '../session.ts';

export const RECONSTRUCTION: ResultKind<Reconstruction> = {
  name: 'reconstruction',
  basis(wordlist, options) {
    const column = (options.cognates as string | undefined) ?? cognateColumn(wordlist) ?? '';
    return [
      wordsBasis(wordlist),
      cognatesBasis(wordlist, column),
      fingerprint(cellsOf(wordlist.forms, LOAN_COLUMN)),
      fingerprint(cellsIn(wordlist, 'alignment')),
      fixedIn(wordlist, column).basis,
    ].join();
  },
};

interface Fixed {
  readonly forms: ReturnType<typeof fixedForms>;
  readonly basis: string;
}

const fixedByColumn = memoize<Wordlist['cognateSets'], Map<string, Fixed>>(() => new Map());

/** The forms that are fixed now, which may be newer than the reconstruction. */
export function fixedIn(wordlist: Wordlist, column: string): Fixed {
  const kept = fixedByColumn(wordlist.cognateSets);
  if (!kept.has(column)) {
    const forms = fixedForms(wordlist, column);
    kept.set(column, {
      forms,
      basis: fingerprint(Array.from(forms, (each) => JSON.stringify(each))),
    });
  }
  return kept.get(column) as Fixed;
}

export function requireResult(session: Session): Reconstruction {
  const result = session.result(RECONSTRUCTION);
  if (!result) throw new UsageError('Nothing has been reconstructed yet.');
  return result.value;
}

export const setsByLabel = memoize(
  ({ sets }: Reconstruction) => new Map<string, SetHistory>(sets.map((set) => [set.label, set])),
);
