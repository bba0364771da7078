import { clusterConcept } from '../../../src/core/cognates/clustering/cluster.ts';
import { matchSets } from '../../../src/core/review/matching.ts';
import { highestSet, setOf, type Member, type Reviewed } from '../../../src/core/review/members.ts';
import { wordStates } from '../../../src/core/review/states.ts';
import { PERSON } from '../../../src/core/wordlist/judgements.ts';
import { detectedDistances } from '../detection-result.ts';
import type { Session } from '../session.ts';

/**
 * The set of each of a concept's members at another threshold, named as it would be if taken.
 * Confirmed words stay as they are, and so do words that detection has not seen.
 */
export function previewSets(
  session: Session,
  reviewed: Reviewed,
  concept: string,
  members: readonly Member[],
  threshold: number,
): string[] {
  const { wordlist } = session;
  const own = members.map((member) => setOf(wordlist, reviewed, member));
  const distances = detectedDistances(session, reviewed.partial, concept, members);
  if (!distances) return own;
  const { triangle, size, places, detected } = distances;
  const stateOf = wordStates(wordlist, reviewed);
  const stays = members.map((member, at) => places[at] < 0 || stateOf(member).by === PERSON);
  const fixed = new Int32Array(size).fill(-1);
  places.forEach((place, at) => {
    if (place >= 0 && stays[at] && own[at] !== '') fixed[place] = own.indexOf(own[at]);
  });
  const groups = clusterConcept(triangle, { ...detected.settings, threshold }, fixed);
  const found = places.map((place) => String(groups[place] ?? ''));

  const confirmed = new Map(
    places.flatMap((place, at) => (fixed[place] >= 0 ? [[found[at], own[at]]] : [])),
  );
  const taken = new Set(confirmed.values());
  const free = matchSets(
    own.map((set, at) => (taken.has(set) || confirmed.has(found[at]) ? '' : set)),
    found,
  );
  const labels = new Map([...free, ...confirmed]);
  let highest = highestSet(wordlist, reviewed);
  return found.map((group, at) => {
    if (stays[at]) return own[at];
    if (!labels.has(group)) labels.set(group, String(++highest));
    return labels.get(group) as string;
  });
}
