import {
  readConcepticon,
  type Concepticon,
  type ConceptSet,
} from '../../../src/core/concepticon/catalogue.ts';
import {
  linkConcepts,
  linkGloss,
  withLinks,
  type Link,
} from '../../../src/core/concepticon/link.ts';
import { counted } from '../../../src/core/wording.ts';
import { conceptsOf, factsOf } from '../../../src/core/wordlist/wordlist.ts';
import { cached, keepCached } from '../cache.ts';
import { inputFiles, type DroppedFile } from '../importing/files.ts';
import type { Session } from '../session.ts';

export interface ConceptLink extends Omit<Link, 'status'> {
  /** A `linked` concept has its set as the one candidate. */
  readonly status: Link['status'] | 'linked';
}

const CACHE_KEY = 'concepticon';

export async function keepConcepticon(session: Session, dropped: DroppedFile[]): Promise<void> {
  const files = await inputFiles(dropped);
  if (!(await keepCached(CACHE_KEY, readConcepticon(files)))) {
    session.tell('Concepticon could not be stored, so it lasts for this visit only.');
  }
  session.refresh();
}

/** Every concept with its link or its candidates; null while Concepticon is not here. */
export async function concepticonLinks(session: Session): Promise<ConceptLink[] | null> {
  const concepticon = await cached<Concepticon>(CACHE_KEY);
  if (!concepticon) return null;
  const { wordlist } = session;
  const proposed = new Map(linkConcepts(wordlist, concepticon).map((each) => [each.concept, each]));
  const idOf = factsOf(wordlist.concepts, 'CONCEPTICON_ID');
  const setOf = (id: string): ConceptSet =>
    concepticon.sets.get(id) ?? {
      id,
      gloss: '?',
      definition: 'This ID is retired, or not in this version of Concepticon.',
      category: '',
    };
  return conceptsOf(wordlist)
    .labels.filter(Boolean)
    .map(
      (concept) =>
        proposed.get(concept) ?? { concept, status: 'linked', candidates: [setOf(idOf(concept))] },
    );
}

/** The sets for another wording of a concept, or the one with that ID. */
export async function searchConcepticon(
  _session: Session,
  text: string,
): Promise<readonly ConceptSet[]> {
  const concepticon = (await cached<Concepticon>(CACHE_KEY)) as Concepticon;
  const byId = concepticon.sets.get(text.trim());
  return byId ? [byId] : linkGloss(text, concepticon).candidates;
}

/** Without a set, it takes the link away. */
export function link(session: Session, concept: string, set?: ConceptSet): void {
  const step = set ? `Linked ${concept} to ${set.gloss}` : `Unlinked ${concept}`;
  session.edit(step, withLinks(session.wordlist, [[concept, set]]));
}

/** Links each concept of that status to its first candidate. */
export async function linkAll(session: Session, status: 'sure' | 'doubtful'): Promise<void> {
  const concepticon = (await cached<Concepticon>(CACHE_KEY)) as Concepticon;
  const links = linkConcepts(session.wordlist, concepticon)
    .filter((each) => each.status === status)
    .map(({ concept, candidates }) => [concept, candidates[0]] as const);
  session.edit(
    `Linked ${counted(links.length, 'concept')} to Concepticon`,
    withLinks(session.wordlist, links),
  );
}
