import type { Grouping } from '../wordlist/grouping.ts';
import { judgementsOf } from '../wordlist/judgements.ts';
import { cellsOf } from '../wordlist/table.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';

/** The size of a wordlist. Languages and concepts count if they have a form. */
export interface Summary {
  readonly languages: number;
  readonly concepts: number;
  readonly forms: number;
  /** Singletons included. A loan's `-5` is a set apart from `5`. */
  readonly cognateSets: number;
}

/** Counts sets in the cognate column named, else in the one in use, else in the partial one. */
export function summarize(wordlist: Wordlist, cognates?: string): Summary {
  return {
    languages: countNamed(languagesOf(wordlist)),
    concepts: countNamed(conceptsOf(wordlist)),
    forms: wordlist.forms.size,
    cognateSets:
      judgementsOf(wordlist, cognates).labels.length + (cognates ? 0 : sharedPartialSets(wordlist)),
  };
}

function countNamed({ labels, codeOf }: Grouping): number {
  return labels.length - (codeOf('') < 0 ? 0 : 1);
}

/** CLDF has the sets of words and those of morphemes in one list, so both count there. */
function sharedPartialSets(wordlist: Wordlist): number {
  const { cognates, partial } = wordlist.roles;
  const names = cellsOf(wordlist.cognateSets, 'NAME');
  const isListed = cellsOf(wordlist.cognateSets, 'COLUMN').some(
    (column, row) => column === partial && names[row] !== '',
  );
  return cognates && isListed ? judgementsOf(wordlist, partial).labels.length : 0;
}
