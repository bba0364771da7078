import { memoize } from '../memoize.ts';
import { withFacts } from '../wordlist/facts.ts';
import { conceptsOf, factsOf, type Wordlist } from '../wordlist/wordlist.ts';
import type { ConceptSet, Concepticon } from './catalogue.ts';
import { parseGloss, type Gloss, type WordClass } from './gloss.ts';

/** What Concepticon offers for one concept. */
export interface Link {
  readonly concept: string;
  /** If `sure`, the first candidate can be taken unseen. With `none` there is no candidate. */
  readonly status: 'sure' | 'doubtful' | 'none';
  /** The likeliest first. */
  readonly candidates: readonly ConceptSet[];
}

/** How many lists chose each set. */
type Votes = Map<string, number>;

/** A gloss is sure if this share of the lists that have it agree. */
const SURE_SHARE = 0.9;
const MOST_CANDIDATES = 6;
const CATEGORIES: Readonly<Record<WordClass, string>> = {
  noun: 'Person/Thing',
  verb: 'Action/Process',
  adjective: 'Property',
};

/** Proposes a concept set for each concept that has no `CONCEPTICON_ID` yet. */
export function linkConcepts(wordlist: Wordlist, concepticon: Concepticon): Link[] {
  const linked = factsOf(wordlist.concepts, 'CONCEPTICON_ID');
  const concepts = conceptsOf(wordlist).labels.filter(Boolean);
  const links = concepts
    .filter((name) => !linked(name))
    .map((name) => linkGloss(name, concepticon));
  const sure = links.filter(({ status }) => status === 'sure');
  const claims: Votes = new Map();
  for (const id of concepts.map(linked)) addVote(claims, id, 1);
  for (const { candidates } of sure) addVote(claims, candidates[0].id, 1);
  // Two concepts of one list differ in meaning, so at most one of them is right.
  return links.map((link) =>
    link.status === 'sure' && claims.get(link.candidates[0].id) !== 1
      ? { ...link, status: 'doubtful' }
      : link,
  );
}

export function linkGloss(concept: string, concepticon: Concepticon): Link {
  const index = indexOf(concepticon);
  const gloss = parseGloss(concept);
  const setOf = (id: string): ConceptSet => concepticon.sets.get(id) as ConceptSet;
  const fits = (id: string): boolean =>
    !gloss.wordClass || setOf(id).category === CATEGORIES[gloss.wordClass];
  const [whole, unclassed, bare] = keysOf(gloss).map((key) => index.get(key) ?? new Map());
  const scores: Votes = new Map();
  const weigh = (votes: Votes | undefined, weight: number): void => {
    const total = totalOf(votes);
    for (const [id, lists] of votes ?? []) {
      addVote(scores, id, (weight * lists * (fits(id) ? 1 : 0.02)) / (total + 1));
    }
  };
  for (const [id, lists] of whole) addVote(scores, id, (8 * lists) / (totalOf(whole) + 1));
  weigh(unclassed, 4);
  weigh(bare, 2);
  gloss.senses.forEach((sense, place) => weigh(index.get(bareKey([sense])), 1 / (place + 1)));
  if (scores.size === 0) {
    for (const word of gloss.senses.join(' ').split(' ')) {
      if (word.length > 2) weigh(index.get(bareKey([word])) ?? index.get(bareKey([stem(word)])), 1);
    }
  }
  const ranked = [...scores.keys()].sort((one, other) => scores.get(other)! - scores.get(one)!);
  if (ranked.length === 0) return { concept, status: 'none', candidates: [] };

  // A remark can change the meaning, so only lists with the same remark make a link sure.
  const witnesses: Votes =
    totalOf(whole) > 1 ? whole : new Map([...unclassed].filter(([id]) => fits(id)));
  const sure = (witnesses.get(ranked[0]) ?? 0) > SURE_SHARE * totalOf(witnesses);
  const candidates = ranked.slice(0, MOST_CANDIDATES).map(setOf);
  return { concept, status: sure ? 'sure' : 'doubtful', candidates };
}

/** Writes `CONCEPTICON_ID` and `CONCEPTICON_GLOSS` of concepts. No set takes a link away. */
export function withLinks(
  wordlist: Wordlist,
  links: readonly (readonly [concept: string, set: ConceptSet | undefined])[],
): Wordlist {
  const ids = links.map(([concept, set]) => [concept, set?.id ?? ''] as const);
  const glosses = links.map(([concept, set]) => [concept, set?.gloss ?? ''] as const);
  const concepts = withFacts(wordlist.concepts, 'CONCEPTICON_ID', ids);
  return { ...wordlist, concepts: withFacts(concepts, 'CONCEPTICON_GLOSS', glosses) };
}

const indexOf = memoize(({ sets, usages }: Concepticon): ReadonlyMap<string, Votes> => {
  const index = new Map<string, Votes>();
  const own = [...sets.values()].map(({ id, gloss }) => ({ id, gloss, lists: 1 }));
  for (const { id, gloss, lists } of [...usages, ...own]) {
    const parsed = parseGloss(gloss);
    if (parsed.senses.length === 0) continue;
    for (const key of keysOf(parsed)) {
      if (!index.has(key)) index.set(key, new Map());
      addVote(index.get(key) as Votes, id, lists);
    }
  }
  return index;
});

/** The whole gloss, the gloss without its word class, and its senses alone. */
function keysOf({ senses, remark, wordClass }: Gloss): string[] {
  const bare = bareKey(senses);
  return [`${bare}|${remark}|${wordClass ?? ''}`, `${bare}|${remark}`, bare];
}

function bareKey(senses: readonly string[]): string {
  return senses.toSorted().join(',').replaceAll(' ', '');
}

function stem(word: string): string {
  return word.replace(/(?:ing|ed|s)$/, '');
}

function addVote(votes: Votes, id: string, lists: number): void {
  votes.set(id, (votes.get(id) ?? 0) + lists);
}

function totalOf(votes: Votes | undefined): number {
  return [...(votes?.values() ?? [])].reduce((sum, lists) => sum + lists, 0);
}
