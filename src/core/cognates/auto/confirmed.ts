import { pairIndex } from '../../distances/matrix.ts';
import { UNJUDGED } from '../../wordlist/judgements.ts';
import { membersOf, type Corpus } from '../corpus.ts';
import { NEVER, SURELY } from './beliefs.ts';

/** The beliefs with no doubt left between two confirmed words. */
export function withJudgements(corpus: Corpus, beliefs: Uint8Array): Uint8Array {
  const { confirmed, concepts, pairStarts, ranks } = corpus;
  if (confirmed.every((set) => set === UNJUDGED)) return beliefs;
  const informed = beliefs.slice();
  confirmed.forEach((set, word) => {
    const others = membersOf(corpus, concepts[word]);
    for (let rank = 0; set !== UNJUDGED && rank < ranks[word]; rank++) {
      const other = confirmed[others[rank]];
      if (other !== UNJUDGED) informed[pairStarts[word] + rank] = other === set ? SURELY : NEVER;
    }
  });
  return informed;
}

/**
 * What the confirmed judgements are worth. The words of one concept repeat one another, so it
 * counts by the root of how many are confirmed beyond the first.
 */
export function weightOfJudgements(corpus: Corpus): number {
  let weight = 0;
  for (let concept = 0; concept + 1 < corpus.conceptStarts.length; concept++) {
    const judged = membersOf(corpus, concept).filter((word) => corpus.confirmed[word] !== UNJUDGED);
    weight += Math.sqrt(Math.max(0, judged.length - 1));
  }
  return weight;
}

/**
 * A word that is cognate with one member of a confirmed set is cognate with all, however unlike
 * they look. So in a concept's triangle of beliefs, it gets its best member's belief with each.
 */
export function extendSets(triangle: Uint8Array, sets: Int32Array): void {
  const members = Map.groupBy(sets.keys(), (word) => sets[word]);
  const free = members.get(UNJUDGED) ?? [];
  members.delete(UNJUDGED);
  for (const set of members.values()) {
    for (const word of free) {
      let best = NEVER;
      for (const member of set) best = Math.max(best, triangle[pairIndex(word, member)]);
      for (const member of set) triangle[pairIndex(word, member)] = best;
    }
  }
}
