import {
  lineageOf,
  searchLanguoids,
  type Glottolog,
  type Languoid,
} from '../../src/core/glottolog/catalogue.ts';
import { UsageError } from '../../src/core/errors.ts';
import { withMatches, withSettled } from '../../src/core/glottolog/facts.ts';
import { matchLanguages, type Match } from '../../src/core/glottolog/match.ts';
import { looseName } from '../../src/core/glottolog/names.ts';
import { memoize } from '../../src/core/memoize.ts';
import { counted } from '../../src/core/wording.ts';
import type { Table } from '../../src/core/wordlist/table.ts';
import { cached, GLOTTOLOG_KEY, keepCached } from './cache.ts';
import { inputFiles, type DroppedFile } from './importing/files.ts';
import type { Session } from './session.ts';
import { languageNames } from './tree-sources.ts';

interface Release extends Glottolog {
  readonly title: string;
}

export interface ShownLanguoid extends Languoid {
  /** The groups above it, the largest first. */
  readonly groups: readonly string[];
}

export interface MatchRow extends Pick<Match, 'language' | 'by'> {
  readonly languoid?: ShownLanguoid;
  readonly candidates: number;
}

export interface MatchReport {
  readonly release: string;
  readonly languages: number;
  readonly matched: number;
  readonly unsettled: number;
  /** Whether the language table already holds all that the matches give. */
  readonly isWritten: boolean;
  /** How many rows fit the filter, of which `rows` are the first. */
  readonly fitting: number;
  readonly rows: readonly MatchRow[];
}

const MOST_FOUND = 30;

/** Reads and keeps a release, and writes its matches into the project that is open. */
export async function loadGlottolog(
  session: Session,
  dropped: DroppedFile[],
  title = 'from your files',
): Promise<void> {
  const { isGlottologFile, readGlottolog } = await import('../../src/core/glottolog/read.ts');
  const files = await inputFiles(dropped.filter(({ name }) => isGlottologFile(name)));
  const release: Release = { ...readGlottolog(files), title };
  if (!(await keepCached(GLOTTOLOG_KEY, release))) {
    session.tell('The browser would not store Glottolog, so it lasts until you close the page.');
  }
  if (session.id) await writeMatches(session);
  session.refresh();
}

/** Undefined until Glottolog is loaded. The languages that are not settled come first. */
export async function matches(
  session: Session,
  text: string,
  most: number,
): Promise<MatchReport | undefined> {
  const release = await cached<Release>(GLOTTOLOG_KEY);
  if (!release) return undefined;
  const { found, table } = matchedIn(session, release);
  const wanted = looseName(text);
  const fitting = found.filter(
    ({ language }) => wanted === '' || looseName(language).includes(wanted),
  );
  const order = [undefined, 'name', 'person', 'iso', 'glottocode'];
  fitting.sort((one, other) => order.indexOf(one.by) - order.indexOf(other.by));
  return {
    release: release.title,
    languages: found.length,
    matched: found.filter(({ languoid }) => languoid).length,
    unsettled: found.filter(({ by }) => !by).length,
    isWritten: table === session.wordlist.languages,
    fitting: fitting.length,
    rows: fitting.slice(0, most).map(({ language, by, languoid, candidates }) => ({
      language,
      by,
      languoid: languoid && withGroups(release, languoid),
      candidates: candidates.length,
    })),
  };
}

export async function writeMatches(session: Session): Promise<void> {
  const { found, table } = matchedIn(session, await requireRelease());
  const count = counted(found.filter(({ languoid }) => languoid).length, 'language');
  session.edit(`Matched ${count} to Glottolog`, { ...session.wordlist, languages: table });
}

/** '' says that Glottolog does not have the language. */
export async function settleMatch(
  session: Session,
  language: string,
  glottocode: string,
): Promise<void> {
  const release = await requireRelease();
  const { wordlist } = session;
  const languages = withSettled(languageNames(session), wordlist.languages, release, [
    language,
    glottocode,
  ]);
  session.edit(`Matched ${language} to ${glottocode || 'nothing in Glottolog'}`, {
    ...wordlist,
    languages,
  });
}

export async function searchGlottolog(_session: Session, text: string): Promise<ShownLanguoid[]> {
  const release = await requireRelease();
  // A doculect's name often adds a place or a number to the language's, so its words are tried too.
  const texts = [text, ...text.split(/[\s_()-]+/).filter((word) => word.length > 2)];
  const found = new Set(texts.flatMap((each) => searchLanguoids(release, each, MOST_FOUND / 3)));
  return [...found].slice(0, MOST_FOUND).map((languoid) => withGroups(release, languoid));
}

const matchesOf = memoize((release: Release) =>
  memoize((names: readonly string[]) =>
    memoize((languages: Table) => {
      const found = matchLanguages(names, languages, release);
      return { found, table: withMatches(languages, found, release) };
    }),
  ),
);

function matchedIn(session: Session, release: Release): { found: Match[]; table: Table } {
  return matchesOf(release)(languageNames(session))(session.wordlist.languages);
}

function withGroups(release: Release, languoid: Languoid): ShownLanguoid {
  return {
    ...languoid,
    groups: lineageOf(release, languoid)
      .slice(0, -1)
      .map(({ name }) => name),
  };
}

async function requireRelease(): Promise<Release> {
  const release = await cached<Release>(GLOTTOLOG_KEY);
  if (!release) throw new UsageError('Glottolog is not loaded.');
  return release;
}
