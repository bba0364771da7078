import type { RunContext } from '../../run/context.ts';
import { triangleOf, type Corpus, type Spellings } from '../corpus.ts';
import { languageShares, pairRange, runShares } from '../shares.ts';
import compareWords, { type ClassicMethod } from './compare-words.task.ts';

/** Each concept's triangle of stored distances, by one of the four methods of List (2012). */
export async function classicDistances(
  corpus: Corpus,
  spellings: Spellings,
  method: ClassicMethod,
  seed: number,
  context: RunContext,
): Promise<Uint8Array[]> {
  const distances = new Uint8Array(corpus.pairStarts[corpus.rows.length]);
  await runShares(
    compareWords,
    languageShares(corpus),
    (share) => ({ corpus, spellings, method, seed, share }),
    (found, share) => distances.set(found, pairRange(corpus, share)[0]),
    context,
    'Comparing words',
  );
  return Array.from({ length: corpus.conceptStarts.length - 1 }, (_, concept) =>
    triangleOf(corpus, distances, concept),
  );
}
