import { coverageOf } from '../../src/core/quality/coverage.ts';
import { summarize, type Summary } from '../../src/core/quality/summary.ts';
import { treeOptions } from '../../src/core/trees/options.ts';
import { cognateColumn } from '../../src/core/wordlist/judgements.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { lastDetection } from './detection-result.ts';
import { detect, judgedShare } from './detection.ts';
import { conceptView, type SetView } from './review/concept-view.ts';
import type { Session } from './session.ts';
import { languageNames } from './tree-sources.ts';
import * as trees from './trees.ts';

export interface Overview extends Summary {
  readonly conceptNames: readonly string[];
  readonly column?: string;
  /** The method that proposed the sets in use, if they are detection's. */
  readonly method?: string;
  readonly judgedShare: number;
}

/** With fewer judgements than this, sets and a tree would say next to nothing. */
const ENOUGH_JUDGED = 0.2;
/** Past this many pairs of words, as in a list of all the world's languages, detection waits to be asked. */
const MOST_PAIRS = 100_000_000;
/** Up to this many languages, a tree is rebuilt in a moment. */
const FOLLOWED_LANGUAGES = 1000;

let preparing: { id?: string; done: Promise<void> } | undefined;

export function summary(session: Session): Overview {
  const { wordlist } = session;
  const column = cognateColumn(wordlist);
  const detected = lastDetection(session, false)?.value;
  return {
    ...summarize(wordlist),
    conceptNames: conceptsOf(wordlist).labels,
    column,
    method: detected && detected.column === column ? detected.settings.method : undefined,
    judgedShare: judgedShare(wordlist),
  };
}

/** The first languages, each with the number of concepts that it has a word for. */
export function languages({ wordlist }: Session, most: number): { name: string; count: number }[] {
  const covered = coverageOf(wordlist);
  return covered.languages
    .slice(0, most)
    .map((name, language) => ({ name, count: covered.conceptsPerLanguage[language] }));
}

/** The first features of a feature table, each with its values, the commonest first. */
export function features(
  { wordlist }: Session,
  most: number,
): { name: string; values: [value: string, count: number][] }[] {
  const { labels, rowsOf } = conceptsOf(wordlist);
  const values = cellsIn(wordlist, 'form');
  return labels.slice(0, most).map((name, feature) => {
    const counts = new Map<string, number>();
    for (const row of rowsOf(feature)) counts.set(values[row], (counts.get(values[row]) ?? 0) + 1);
    return { name, values: [...counts].sort(([, one], [, other]) => other - one) };
  });
}

/** The main job: cognates if there are none, then a tree if there is none or the edits have outdated it. */
export function prepare(session: Session): Promise<void> {
  if (!preparing || preparing.id !== session.id) {
    const started = {
      id: session.id,
      done: run(session).finally(() => (preparing = preparing === started ? undefined : preparing)),
    };
    preparing = started;
  }
  return preparing.done;
}

/** A concept's sets, each with its first words only. */
export function sets(
  session: Session,
  concept: string,
  mostWords: number,
): (SetView & { size: number })[] {
  const view = conceptView(session, {
    concept,
    partial: false,
    against: '',
    order: 'tree',
    setOrder: [],
  });
  return view.sets.map((set) => {
    const shown = set.words.slice(0, mostWords);
    const isFilled = (_: string, column: number): boolean =>
      shown.some(({ tokens }) => tokens[column] !== '-');
    const words = shown.map((word) => ({ ...word, tokens: word.tokens.filter(isFilled) }));
    return { ...set, size: set.words.length, words };
  });
}

async function run(session: Session): Promise<void> {
  const { wordlist, steps } = session.project;
  if (wordlist.kind === 'features') return;
  // Once there is a history, detection that was undone or cancelled stays so.
  if (steps.length === 0 && wantsDetection(wordlist)) {
    const confirmed = judgedShare(wordlist) > 0 ? wordlist.roles.cognates : undefined;
    await detect(session, { confirmed }, true);
  }
  const shown = trees.shown(session);
  const leaves = languageNames(session).length;
  if (!shown) return leaves < 2 ? undefined : trees.build(session);
  const { stale, options } = shown.provenance ?? {};
  if (stale && !options?.bootstrap && leaves <= FOLLOWED_LANGUAGES) {
    await trees.build(session, treeOptions.strip().parse(options));
  }
}

function wantsDetection(wordlist: Wordlist): boolean {
  const { labels, rowsOf } = conceptsOf(wordlist);
  const pairs = labels.reduce((sum, _, concept) => sum + rowsOf(concept).length ** 2 / 2, 0);
  return pairs > 0 && pairs <= MOST_PAIRS && judgedShare(wordlist) < ENOUGH_JUDGED;
}
