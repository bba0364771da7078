import { isPartial } from '../../../src/core/alignment/sets.ts';
import { detectionColumn } from '../../../src/core/cognates/detection.ts';
import { memoize } from '../../../src/core/memoize.ts';
import { emptiedSets } from '../../../src/core/review/set-notes.ts';
import { isCompanionColumn } from '../../../src/core/wordlist/judgements.ts';
import { findColumn, withColumn, cellsOf, type Cells } from '../../../src/core/wordlist/table.ts';
import type { Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import { lastDetection } from '../detection-result.ts';
import type { Session } from '../session.ts';
import { againstIn, reviewedIn, type Scope } from './scope.ts';

export interface Columns {
  /** Those that can be reviewed, with one of each sort even if it has yet to be made. */
  readonly all: readonly { name: string; partial: boolean }[];
  readonly reviewed: string;
  readonly comparable: readonly string[];
  readonly against?: string;
  /** Whether words have changed since the detection that is shown. */
  readonly stale: boolean;
  readonly emptied: number;
}

/** Numbers that are not judgements, and what a source says about its judgements. */
const NOT_COGNATES =
  /CONCEPT|GLOSS|PARAMETER|LANGUAGE|DOCULECT|PATTERN|LOAN|^(LOCAL_?)?ID$|_(METHOD|SOURCE|COMMENT)$/i;

export function columns(session: Session, scope: Scope): Columns {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const present = cognateColumns(wordlist).map((name) => ({
    name,
    partial: isPartial(wordlist, name),
  }));
  const toMake = [false, true]
    .filter((partial) => wordlist.roles[partial ? 'partial' : 'cognates'] === undefined)
    .map((partial) => ({ name: detectionColumn(wordlist, partial), partial }));
  const against = againstIn(session, scope);
  const detection = lastDetection(session, reviewed.partial);
  return {
    all: [...present, ...toMake],
    reviewed: reviewed.column,
    comparable: present
      .filter(({ name, partial }) => name !== reviewed.column && partial === reviewed.partial)
      .map(({ name }) => name),
    against,
    stale: Boolean(detection?.stale && [reviewed.column, against].includes(detection.value.column)),
    emptied: emptiedSets(wordlist, reviewed).length,
  };
}

/** Makes it the column in use, adding it if need be, and says whether it is a partial one. */
export function reviewColumn(session: Session, name: string): boolean {
  const { wordlist } = session;
  const partial = isPartial(wordlist, name);
  const isNew = !findColumn(wordlist.forms, name);
  session.edit(isNew ? `Added the column ${name}` : `Put ${name} in use`, {
    ...wordlist,
    forms: isNew ? withColumn(wordlist.forms, name, cellsOf(wordlist.forms, name)) : wordlist.forms,
    roles: { ...wordlist.roles, [partial ? 'partial' : 'cognates']: name },
  });
  return partial;
}

function cognateColumns({ forms, roles }: Wordlist): string[] {
  const taken = Object.values(roles);
  const couldBe = (name: string, cells: Cells): boolean =>
    !taken.includes(name) &&
    !isCompanionColumn(name) &&
    !NOT_COGNATES.test(name) &&
    (/COG/i.test(name) || holdsIntegers(cells));
  return forms.columns
    .filter(
      ({ name, cells }) =>
        name === roles.cognates || name === roles.partial || couldBe(name, cells),
    )
    .map(({ name }) => name);
}

const holdsIntegers = memoize(
  (cells: Cells) => cells.some(Boolean) && cells.every((cell) => /^[\d !+?-]*$/.test(cell)),
);
