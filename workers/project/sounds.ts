import {
  correspondenceOptions,
  findCorrespondences,
  type Correspondence,
  type CorrespondenceOptions,
} from '../../src/core/alignment/correspondences/pairwise.ts';
import {
  correspondenceReport,
  type Report,
} from '../../src/core/alignment/correspondences/reports.ts';
import { membersIn } from '../../src/core/alignment/correspondences/word-pairs.ts';
import { memoize } from '../../src/core/memoize.ts';
import type { Provenance } from '../../src/core/project/result.ts';
import { parseOptions } from '../../src/core/run/options.ts';
import { VERSION } from '../../src/core/version.ts';
import { judgementsOf, UNJUDGED } from '../../src/core/wordlist/judgements.ts';
import { cellsIn, languagesOf, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { commandFor } from './command.ts';
import type { Session } from './session.ts';
import type { ShownWord } from './sound-patterns.ts';

export * from './sound-patterns.ts';

export interface Scope {
  readonly languages: readonly string[];
  /** The whole-word and the partial cognate column in use, where there are such. */
  readonly columns: readonly string[];
}

export interface ShownCorrespondence extends Omit<Correspondence, 'examples'> {
  readonly examples: readonly { words: readonly ShownWord[]; columns: readonly number[] }[];
}

export function scope({ wordlist }: Session): Scope {
  const { cognates, partial } = wordlist.roles;
  return {
    languages: languagesOf(wordlist).labels,
    columns: [...new Set([cognates, partial])].filter((column) => column !== undefined),
  };
}

/** The language that shares most cognate sets with `language`: the one to compare it with first. */
export function nearest({ wordlist }: Session, language: string, cognates: string): string {
  const { codes, labels, codeOf } = languagesOf(wordlist);
  const { rowsOf } = judgementsOf(wordlist, cognates);
  const shared = labels.map(() => 0);
  for (const set of new Set(membersIn(wordlist, cognates, language).map(([, own]) => own))) {
    if (set !== UNJUDGED)
      for (const code of new Set(rowsOf(set).map((row) => codes[row]))) shared[code]++;
  }
  shared[codeOf(language)] = -1;
  return labels[shared.indexOf(Math.max(...shared))];
}

export function correspondences(
  session: Session,
  asked: CorrespondenceOptions,
): { rows: ShownCorrespondence[]; sets: number; provenance: Provenance & { stale: boolean } } {
  const { wordlist } = session;
  const options = parseOptions(correspondenceOptions, asked);
  const [ids, concepts] = [cellsIn(wordlist, 'id'), cellsIn(wordlist, 'concept')];
  const found = latest(wordlist, options);
  const rows = found.map((each) => ({
    ...each,
    examples: each.examples.map(({ pair, columns }) => ({
      columns,
      words: pair.members.map(({ row }, side) => ({
        id: ids[row],
        concept: concepts[row],
        row: pair.rows[side],
      })),
    })),
  }));
  const sets = new Set(found.flatMap(({ examples }) => examples.map(({ pair }) => pair.set))).size;
  const command = commandFor(session, 'correspondences', correspondenceOptions, options);
  return {
    rows,
    sets,
    provenance: { options, command, version: VERSION, warnings: [], stale: false },
  };
}

export function correspondenceTable({ wordlist }: Session, asked: CorrespondenceOptions): Report {
  return correspondenceReport(
    wordlist,
    latest(wordlist, parseOptions(correspondenceOptions, asked)),
  );
}

// The page asks again at every change of the project, most of which leave the words alone.
const remembered = memoize<Wordlist, { key?: string; found?: Correspondence[] }>(() => ({}));

function latest(wordlist: Wordlist, options: CorrespondenceOptions): Correspondence[] {
  const last = remembered(wordlist);
  const key = JSON.stringify(options);
  if (last.key !== key || !last.found) {
    last.found = findCorrespondences(wordlist, options);
    last.key = key;
  }
  return last.found;
}
