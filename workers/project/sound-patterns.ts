import { symbolOf } from '../../src/core/alignment/correspondences/columns.ts';
import { correspondenceOptions } from '../../src/core/alignment/correspondences/pairwise.ts';
import task from '../../src/core/alignment/correspondences/patterns.task.ts';
import type { Pattern } from '../../src/core/alignment/correspondences/patterns.ts';
import { patternReport, type Report } from '../../src/core/alignment/correspondences/reports.ts';
import type { Word } from '../../src/core/alignment/marks.ts';
import { alignmentOf, membersOf } from '../../src/core/alignment/sets.ts';
import { soundOf } from '../../src/core/phonetics/sound.ts';
import {
  cognatesBasis,
  fingerprint,
  wordsBasis,
  type Provenance,
} from '../../src/core/project/result.ts';
import { judgementsOf } from '../../src/core/wordlist/judgements.ts';
import { cellsIn, languagesOf } from '../../src/core/wordlist/wordlist.ts';
import { commandFor } from './command.ts';
import { provenanceOf, type Current, type ResultKind, type Session } from './session.ts';

const PATTERNS: ResultKind<Pattern[]> = {
  name: 'patterns',
  transient: true,
  basis: (wordlist, { cognates }) =>
    [
      wordsBasis(wordlist),
      cognatesBasis(wordlist, String(cognates)),
      fingerprint(cellsIn(wordlist, 'alignment')),
    ].join(),
};

export interface ShownWord {
  readonly id: string;
  readonly concept: string;
  readonly row: Word;
}

export interface PatternFilter {
  /** Some language must have this sound. */
  readonly sound: string;
  readonly irregularOnly: boolean;
  /** Whether to list the patterns that one site alone attests. */
  readonly single: boolean;
}

export interface PatternLine {
  /** From 1, as in the download. */
  readonly number: number;
  readonly sites: number;
  readonly irregular: number;
  /** Each language's sound, in the order of the list; '' for none. */
  readonly reflexes: readonly string[];
}

export interface PatternWords {
  readonly sites: readonly { set: string; concept: string; column: number }[];
  readonly languages: readonly {
    name: string;
    reflex: string;
    /** For each site. */
    words: (ShownWord & { irregular: boolean })[][];
  }[];
}

export async function findPatterns(
  session: Session,
  label: string,
  cognates: string,
): Promise<void> {
  const options = { cognates };
  await session.analyse(
    PATTERNS,
    { label, task, input: { wordlist: session.wordlist, cognates } },
    { options, command: commandFor(session, 'correspondences', correspondenceOptions, options) },
  );
}

/** Null until the patterns of the data as it is now have been found. */
export function patterns(
  session: Session,
  cognates: string,
  filter: PatternFilter,
  [from, to]: readonly [number, number],
): { lines: PatternLine[]; count: number; provenance: Provenance & { stale: boolean } } | null {
  const result = fresh(session, cognates);
  if (!result) return null;
  const { labels } = languagesOf(session.wordlist);
  const wanted = filter.sound.trim() && soundOf(filter.sound.trim()).symbol;
  const irregularIn = ({ sites }: Pattern): number =>
    sites.reduce((sum, site) => sum + site.irregular.length, 0);
  const matching = [...result.value.entries()].filter(
    ([, pattern]) =>
      (filter.single || pattern.sites.length > 1) &&
      (!filter.irregularOnly || irregularIn(pattern) > 0) &&
      (!wanted || [...pattern.reflexes.values()].includes(wanted)),
  );
  const lines = matching.slice(from, to).map(([index, pattern]) => ({
    number: index + 1,
    sites: pattern.sites.length,
    irregular: irregularIn(pattern),
    reflexes: labels.map((language) => pattern.reflexes.get(language) ?? ''),
  }));
  return { lines, count: matching.length, provenance: provenanceOf(result) };
}

/** The words of some of a pattern's sites, those with irregular words first. */
export function patternWords(
  session: Session,
  cognates: string,
  number: number,
  [from, to]: readonly [number, number],
): PatternWords | null {
  const pattern = fresh(session, cognates)?.value[number - 1];
  if (!pattern) return null;
  const { wordlist } = session;
  const [ids, concepts, names] = (['id', 'concept', 'language'] as const).map((role) =>
    cellsIn(wordlist, role),
  );
  const sites = pattern.sites
    .toSorted((one, other) => Math.sign(other.irregular.length) - Math.sign(one.irregular.length))
    .slice(from, to);
  const languages = new Map<string, PatternWords['languages'][number]>();
  for (const name of languagesOf(wordlist).labels) {
    const reflex = pattern.reflexes.get(name);
    if (reflex) languages.set(name, { name, reflex, words: sites.map(() => []) });
  }
  sites.forEach(({ set, column, rows, sounds, irregular }, site) => {
    const members = membersOf(wordlist, cognates, judgementsOf(wordlist, cognates).setOf(set));
    alignmentOf(wordlist, members, cognates).forEach((aligned, index) => {
      const { row } = members[index];
      const isOdd = irregular.some(
        (form) => rows[form] === row && sounds[form] === symbolOf(aligned[column]),
      );
      languages.get(names[row])?.words[site].push({
        id: ids[row],
        concept: concepts[row],
        row: aligned,
        irregular: isOdd,
      });
    });
  });
  return {
    sites: sites.map(({ set, column, rows }) => ({ set, column, concept: concepts[rows[0]] })),
    languages: [...languages.values()].filter(({ words }) => words.some((some) => some.length > 0)),
  };
}

export function patternTable(session: Session, cognates: string): Report {
  return patternReport(session.wordlist, fresh(session, cognates)?.value ?? []);
}

/** Patterns name forms by their rows, so those of other data cannot be shown. */
function fresh(session: Session, cognates: string): Current<Pattern[]> | undefined {
  const result = session.result(PATTERNS);
  return result && !result.stale && result.options.cognates === cognates ? result : undefined;
}
