import { DataError } from '../errors.ts';
import { during, runContext, type RunContext } from '../run/context.ts';
import { judgementsOf, UNJUDGED } from '../wordlist/judgements.ts';
import { cellsOf } from '../wordlist/table.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../wordlist/wordlist.ts';
import clusterConcepts from './clustering/cluster-concepts.task.ts';
import { corpusOf, membersOf, type Corpus, type Spellings } from './corpus.ts';
import type { Detection } from './detection.ts';
import { numberOf } from './numbering.ts';
import { cognateSettings, type CognateOptions, type CognateSettings } from './options.ts';
import { settlePlainPairs } from './plain-pairs.ts';
import { conceptShares, itemsOf, runShares } from './shares.ts';

/** Sorts each concept's words into cognate sets. `withDetection` writes them into the wordlist. */
export async function detectCognates(
  wordlist: Wordlist,
  { keepDistances, ...options }: CognateOptions = {},
  context: RunContext = runContext(),
): Promise<Detection> {
  const settings = cognateSettings(options);
  if (wordlist.kind !== 'words') {
    throw new DataError('Cognates are found among words, and this is a table of features.');
  }
  const confirmed =
    settings.confirmed === undefined ? undefined : judgementsOf(wordlist, settings.confirmed);
  const { corpus, spellings } = corpusOf(wordlist, { partial: settings.partial, confirmed });
  if (spellings.codes.length === 0) throw new DataError('No form has any sounds to compare.');
  const triangles = await distancesOf(corpus, spellings, settings, during(context, 0, 0.9));
  triangles.forEach((triangle, concept) =>
    settlePlainPairs(triangle, membersOf(corpus, concept), corpus, spellings),
  );

  const { starts, entries } = entriesOf(corpus, wordlist.forms.size);
  const [sets, runnersUp] = [entries.slice(), entries.slice()];
  const confidence = new Float32Array(entries.length);
  const fixedIn = (concept: number): Int32Array =>
    membersOf(corpus, concept).map((word) => corpus.confirmed[word]);
  await runShares(
    clusterConcepts,
    conceptShares(corpus),
    (share) => ({
      settings,
      concepts: itemsOf(share).map((concept) => ({
        triangle: triangles[concept],
        fixed: fixedIn(concept),
      })),
    }),
    (found, share) =>
      found.forEach(({ groups, ...certainty }, index) => {
        // For now a set goes by its place among all concepts' words, which no other set has.
        const base = corpus.conceptStarts[share.from + index];
        membersOf(corpus, share.from + index).forEach((word, rank) => {
          const runnerUp = certainty.runnersUp[rank];
          sets[entries[word]] = base + groups[rank];
          runnersUp[entries[word]] = runnerUp < 0 ? -1 : base + runnerUp;
          confidence[entries[word]] = certainty.confidence[rank];
        });
      }),
    during(context, 0.9, 1),
    'Forming sets',
  );

  const numbers = new Map<number, number>();
  const numbered = sets.map((set) => numberOf(numbers, set));
  const labels = Array<string>(numbers.size).fill('');
  corpus.confirmed.forEach((set, word) => {
    if (confirmed && set !== UNJUDGED) labels[numbered[entries[word]]] = confirmed.labels[set];
  });
  const ids = cellsIn(wordlist, 'id');
  return {
    settings,
    ids,
    confirmed: cellsOf(wordlist.forms, settings.confirmed).map((cell, row) =>
      confirmed?.main[row] === UNJUDGED ? '' : cell,
    ),
    starts,
    sets: numbered,
    confidence,
    runnersUp: runnersUp.map((set) => numbers.get(set) ?? -1),
    labels,
    ...(keepDistances && {
      concepts: conceptsOf(wordlist).labels.map((concept, code) => ({
        concept,
        ids: Array.from(membersOf(corpus, code), (word) => ids[corpus.rows[word]]),
        triangle: triangles[code],
      })),
    }),
  };
}

async function distancesOf(
  corpus: Corpus,
  spellings: Spellings,
  { method, seed }: CognateSettings,
  context: RunContext,
): Promise<Uint8Array[]> {
  if (method === 'auto') {
    const { autoDistances } = await import('./auto/distances.ts');
    return autoDistances(corpus, spellings, context);
  }
  const { classicDistances } = await import('./classic/distances.ts');
  return classicDistances(corpus, spellings, method, seed, context);
}

/** Where each form's entries start in a detection, and the entry of each word of the corpus. */
function entriesOf({ rows }: Corpus, forms: number): { starts: Int32Array; entries: Int32Array } {
  const starts = new Int32Array(forms + 1);
  for (const row of rows) starts[row + 1]++;
  for (let form = 0; form < forms; form++) starts[form + 1] += starts[form];
  const next = starts.slice();
  return { starts, entries: rows.map((row) => next[row]++) };
}
